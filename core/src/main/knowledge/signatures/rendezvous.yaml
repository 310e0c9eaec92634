version: 1
tool: PyTorch rendezvous
origin: job
symptoms:
  - {id: bootstrap.store-failed, title: The rendezvous or its store failed, stage: library}
signatures:
  # The store listens. Agents that share a host race for the port and the losers become clients, so the warning alone is weak
  - id: store-port-in-use
    anchor: 'The server socket has failed to'
    pattern: 'Error: The server socket.{0,400}(?:ddress already in use|EADDRINUSE)'
    cause: bootstrap.port-in-use
    confidence: confirmed
    symptom: bootstrap.store-failed
    summary: The store's port is already in use
    example: 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 29500, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-port-in-use-warning
    anchor: 'The server socket has failed to'
    pattern: 'ddress already in use|EADDRINUSE'
    except: 'Error: The server socket'
    cause: bootstrap.port-in-use
    confidence: likely
    weak: true
    summary: The store's port is already in use
    unless: [success]
    otherwise: noise
    example: '[W socket.cpp:464] [c10d] The server socket has failed to bind to [::]:29400 (errno: 98 - Address already in use).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-listen-failed
    anchor: 'The server socket has failed to listen on any'
    pattern: 'Error: '
    symptom: bootstrap.store-failed
    summary: The store could not listen on its port
    example: 'RuntimeError: The server socket has failed to listen on any local network address.'
    source: PyTorch, c10d socket.cpp and TCPStore

  # Clients connect
  - id: store-connect-timeout
    anchor: 'The client socket has timed out after'
    cause: bootstrap.unreachable
    confidence: likely
    weak: true
    symptom: bootstrap.store-failed
    summary: The store could not be reached before the timeout
    sets: [connect-failure, store-unreachable]
    example: 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (head-3, 29500).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-connect-failed
    anchor: ['The client socket has failed to connect to any', 'TCP client failed to connect/validate to host']
    except: 'retrying'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: The store could not be reached
    sets: [connect-failure, store-unreachable]
    example: 'RuntimeError: The client socket has failed to connect to any network address of (head-3, 29500).'
    nearMiss: '[c10d] TCP client failed to connect/validate to host head-3:29500 - retrying (try=0, timeout=60000ms, delay=4210ms)'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-no-route
    anchor: 'The client socket has failed to connect to'
    pattern: 'No route to host|errno: 110'
    cause: bootstrap.unreachable
    confidence: likely
    summary: There is no route to the store
    needs: [store-unreachable]
    example: '[c10d] The client socket has failed to connect to [head-3]:29500 (errno: 113 - No route to host).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-name-unresolved
    anchor: 'cannot be retrieved (gai error'
    pattern: 'addresses of \((?<name>[^,]{0,255}),'
    cause: bootstrap.unreachable
    confidence: likely
    summary: The store's host name {name} does not resolve
    needs: [store-unreachable]
    example: '[c10d] The IPv6 network addresses of (head-3.cluster.local, 29500) cannot be retrieved (gai error: -2 - Name or service not known).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-name-never-resolves
    anchor: cannot be retrieved (gai error
    pattern: 'addresses of \((?<name>[^,]{0,255}),'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    summary: 'The store''s host name {name} keeps failing to resolve'
    needs: [failure]
    unless: [store-unreachable, ranks-connected, collective-failure, app.exception]
    otherwise: nothing
    example: '[c10d] The IPv6 network addresses of (head-3.cluster.local, 29500) cannot be retrieved (gai error: -2 - Name or service not known).'
    source: PyTorch, c10d socket.cpp

  - id: store-loopback-address
    anchor: ['while trying to connect to (127.', 'while trying to connect to (localhost']
    pattern: 'timed out after'
    cause: launcher.misconfigured
    confidence: likely
    summary: A job on several nodes looked for its store on the loopback address
    needs: [multi-node]
    otherwise: nothing
    example: '[c10d] The client socket has timed out after 900s while trying to connect to (127.0.0.1, 29500).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-ipv6-unavailable
    anchor: ['Address family not supported by protocol', 'Cannot assign requested address']
    pattern: '\[c10d\] The (?:client socket|server socket cannot be initialized)'
    except: 'Error: |any network address'
    noise: bootstrap.ipv6-unavailable
    summary: The store tried IPv6 first and fell back to IPv4
    example: '[c10d] The client socket cannot be initialized to connect to [localhost]:29500 (errno: 97 - Address family not supported by protocol).'
    source: PyTorch, c10d socket.cpp and TCPStore

  - id: store-reverse-lookup
    anchor: 'The hostname of the client socket cannot be retrieved'
    noise: bootstrap.no-reverse-dns
    summary: A client's address has no reverse DNS entry, which only affects log lines
    example: '[c10d] The hostname of the client socket cannot be retrieved. err=-3'
    source: PyTorch, c10d socket.cpp and TCPStore

  # Waiting for other ranks, or losing them
  - id: store-clients-missing
    anchor: 'seconds waiting for clients'
    pattern: 'clients\. (?<joined>\d+)/(?<size>\d+)'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: Only {joined} of {size} processes joined the store
    example: 'torch.distributed.DistStoreError: Timed out after 901 seconds waiting for clients. 3/4 clients joined.'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-barrier-timeout
    anchor: 'Timed out initializing process group in store based barrier'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: Not all ranks joined the process group in time
    example: 'RuntimeError: Timed out initializing process group in store based barrier on rank: 2, for key: store_based_barrier_key:1 (world_size=16, worker_count=8, timeout=0:30:00)'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-unique-id-wait
    anchor: ['is setting up NCCL communicator']
    symptom: bootstrap.store-failed
    summary: 'A rank did not get NCCL''s unique id: the first rank of its group died or never arrived'
    example: 'torch.distributed.DistBackendError: [5] is setting up NCCL communicator and retrieving ncclUniqueId from [0] via c10d key-value store by key ''0'', but store->get(''0'') got error: wait timeout after 600000ms'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-wait-timeout
    anchor:
      - 'Socket Timeout'
      - 'wait timeout after'
      - 'Timeout waiting for key'
      - 'waitForInput: socket'
      - 'waitForInput: poll for socket'
    pattern: '(?:Error|error|what\(\)): +Socket Timeout|wait timeout after \d|Timeout waiting for key|waitForInput'
    symptom: bootstrap.store-failed
    summary: A wait on the store timed out
    example:
      - 'RuntimeError: Socket Timeout'
      - 'torch.distributed.DistStoreError: wait timeout after 300000ms, keys: /default_pg/0//cuda//0'
    nearMiss: 'Socket Timeout: 30'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-connection-lost
    anchor:
      - 'to recv, got 0 bytes'
      - 'recvValue failed on'
      - 'sendBytes failed on'
      - 'recvVector failed on'
      - 'Failed to check the "should dump" flag'
    symptom: nccl.peer-gone
    summary: 'The connection to the store closed: its host process had ended'
    example: '[c10d] recvValue failed on SocketImpl(fd=31, addr=[gpu052]:41822, remote=[gpu049]:29500): Failed to recv, got 0 bytes.'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-error
    anchor: ['DistNetworkError', 'DistStoreError']
    pattern: 'Dist(?:Network|Store)Error(?::|\x27)'
    symptom: bootstrap.store-failed
    summary: A call to the store failed
    example: 'torch.distributed.DistNetworkError: Connection reset by peer'
    nearMiss: 'except DistStoreError as e:'
    source: PyTorch, c10d TCPStore and distributed_c10d.py

  - id: store-old-connect-timeout
    anchor: 'connect() timed out'
    pattern: 'Error: connect\(\) timed out'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: The store could not be reached before the timeout
    sets: [connect-failure, store-unreachable]
    example: 'RuntimeError: connect() timed out. Original timeout was 1800000 ms.'
    source: PyTorch, libtorch_cpu

  - id: store-old-unreachable
    anchor:
      - 'RuntimeError: No route to host'
      - 'RuntimeError: Network is unreachable'
      - 'ValueError: host not found'
      - 'RuntimeError: Name or service not known'
    cause: bootstrap.unreachable
    confidence: likely
    symptom: bootstrap.store-failed
    summary: The store's host cannot be found or reached
    sets: [connect-failure, store-unreachable]
    example: 'ValueError: host not found: Name or service not known'
    source: Older PyTorch

  # Elastic rendezvous
  - id: elastic-store-unreachable
    anchor: ['The connection to the C10d store has failed', 'The connection to etcd has failed']
    pattern: 'ConnectionError: '
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: The agent has no connection to the rendezvous store
    unless: [rank-failed, collective-failure, nccl.peer-gone]
    otherwise: nothing
    example: 'torch.distributed.elastic.rendezvous.api.RendezvousConnectionError: The connection to the C10d store has failed. See inner exception for details.'
    nearMiss: '"The connection to the C10d store has failed. See inner exception for details."'
    source: PyTorch, distributed/elastic/rendezvous

  - id: elastic-rendezvous-timeout
    anchor: 'RendezvousTimeoutError'
    pattern: '\.RendezvousTimeout(?:Error)(?::|\s*$)'
    except: '\braise '
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: bootstrap.store-failed
    summary: Too few nodes joined the rendezvous in time
    example: 'torch.distributed.elastic.rendezvous.api.RendezvousTimeoutError'
    nearMiss: 'raise RendezvousTimeoutError'
    source: PyTorch, distributed/elastic/rendezvous

  - id: elastic-rendezvous-error
    anchor:
      - 'RendezvousConnectionError'
      - 'RendezvousClosedError'
      - 'RendezvousStateError'
      - 'RendezvousGracefulExitError'
    pattern: '\.Rendezvous\w+Error(?::|\s*$)'
    except: '\braise '
    symptom: bootstrap.store-failed
    summary: The rendezvous ended with an error
    example: 'torch.distributed.elastic.rendezvous.api.RendezvousClosedError'
    source: PyTorch, distributed/elastic/rendezvous

  - id: elastic-heartbeat-failed
    anchor:
      - 'has failed to send a keep-alive heartbeat'
      - 'has failed to shutdown the rendezvous'
      - 'Error waiting on exit barrier'
    warning: bootstrap.agent-lost-store
    summary: An agent lost touch with the rendezvous store
    example: 'The node ''gpu052_3310_0'' has failed to send a keep-alive heartbeat to the rendezvous ''run7'' due to an error of type RendezvousConnectionError.'
    source: PyTorch, distributed/elastic/rendezvous

  - id: rendezvous-variable-unset
    anchor: 'expected, but not set'
    pattern: 'environment variable (?<name>\w+) expected'
    cause: launcher.misconfigured
    confidence: likely
    summary: '{name} is not set: the program was not started by a launcher that sets it'
    example: 'ValueError: Error initializing torch.distributed using env:// rendezvous: environment variable MASTER_ADDR expected, but not set'
    source: PyTorch, distributed/rendezvous.py

  - id: rendezvous-variable-missing
    anchor:
      - 'KeyError: ''LOCAL_RANK'''
      - 'KeyError: ''RANK'''
      - 'KeyError: ''WORLD_SIZE'''
      - 'KeyError: ''MASTER_ADDR'''
      - 'KeyError: ''MASTER_PORT'''
      - 'KeyError: ''SLURM_'
    pattern: 'KeyError: .(?<name>\w+)'
    cause: launcher.misconfigured
    confidence: likely
    summary: '{name} is not set: the program was not started by a launcher that sets it'
    example: 'KeyError: ''LOCAL_RANK'''
    source: CPython, os.environ

  # Gloo
  - id: gloo-loopback-fallback
    anchor: 'Unable to resolve hostname to a (local) address'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: Gloo could not resolve this host's name and offered its peers the loopback address
    needs: [gloo-connect-failure]
    example: 'Warning: Unable to resolve hostname to a (local) address. Using the loopback address as fallback.'
    source: PyTorch, ProcessGroupGloo

  - id: gloo-loopback-peer
    anchor: ['remote=[127.', 'connect [127.', 'remote=[::1]']
    pattern: 'refused.{0,40}remote=\[(?:127\.|::1)|connect \[127\.|^\s*remote=\[127\.'
    except: 'SocketImpl'
    cause: bootstrap.wrong-interface
    confidence: likely
    weak: true
    summary: Gloo tried to reach a peer at a loopback address
    needs: [gloo-connect-failure]
    otherwise: nothing
    example: 'RuntimeError: [gloo/transport/tcp/pair.cc:144] connect [127.0.1.1]:7421: Connection refused'
    nearMiss: 'recvValue failed on SocketImpl(fd=3, addr=[localhost]:4100, remote=[127.0.0.1]:29500): Connection reset by peer'
    source: Gloo, transport/tcp

  - id: gloo-connect-failed
    anchor: ['Gloo connectFullMesh failed', 'timed out connecting: ', 'gloo/transport/tcp/pair.cc']
    pattern: 'connectFullMesh failed|timed out connecting: SO_ERROR|\] (?:connect \[|Connect timeout)'
    symptom: bootstrap.store-failed
    summary: Gloo could not connect the ranks to each other
    sets: [connect-failure, gloo-connect-failure]
    example:
      - 'RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error'
      - 'RuntimeError: [gloo/transport/tcp/pair.cc:799] connect [10.4.0.9]:2210: Connection refused'
    source: Gloo, transport/tcp

  - id: gloo-connect-no-error
    anchor: 'Gloo connectFullMesh failed'
    except: 'closed by peer|reset by peer|No route to host|wait timeout|Socket Timeout'
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    summary: Gloo could not connect, most often because it chose the wrong interface
    example: 'RuntimeError: Gloo connectFullMesh failed with [gloo/transport/tcp/pair.cc:144] no error'
    source: PyTorch, ProcessGroupGloo

  - id: gloo-no-route
    anchor: 'gloo/transport/tcp'
    pattern: 'No route to host|Network is unreachable'
    cause: bootstrap.unreachable
    confidence: likely
    weak: true
    summary: Gloo has no route to a peer
    example: 'RuntimeError: [gloo/transport/tcp/pair.cc:799] connect [10.4.0.9]:2210: No route to host'
    source: Gloo, transport/tcp

  - id: gloo-interface-missing
    anchor: ['Unable to find address for: ', 'Unable to find interface for: ']
    pattern: 'for: (?<name>\S+)'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: Gloo found no address for {name}
    example: 'RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:83] ifa != nullptr. Unable to find address for: ib7'
    source: Gloo, transport/tcp

  - id: gloo-address-family
    anchor: 'ss1.ss_family == ss2.ss_family'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: Some ranks chose an IPv4 address for Gloo and others an IPv6 address
    example: 'RuntimeError: [enforce fail at gloo/transport/tcp/device.cc:276] ss1.ss_family == ss2.ss_family. 2 vs 10'
    source: Gloo, transport/tcp

  - id: gloo-size-mismatch
    anchor: 'op.preamble.length <= op.nbytes'
    cause: nccl.collective-mismatch
    confidence: likely
    summary: A rank received more data than its collective expected
    example: 'what():  [enforce fail at gloo/transport/tcp/pair.cc:446] op.preamble.length <= op.nbytes. 4096 vs 8'
    source: Gloo, transport/tcp

  - id: gloo-peer-closed
    anchor: ['Connection closed by peer', 'Read error [', 'Socket closed [', 'writev [', 'Socket unexpectedly closed']
    pattern: 'gloo|Connection closed by peer \['
    symptom: nccl.peer-gone
    summary: A Gloo peer closed its connection
    sets: [collective-failure]
    example: 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.4.0.9]:31877'
    nearMiss: 'sshd: Connection closed by peer'
    source: Gloo, transport/tcp

  - id: gloo-timeout
    anchor:
      - 'ms for recv operation to complete'
      - 'ms for send operation to complete'
      - 'Application timeout caused pair closure'
    cause: nccl.timeout
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: A Gloo collective did not finish before the timeout
    sets: [collective-failure, collective-timeout]
    example: 'RuntimeError: [gloo/transport/tcp/unbound_buffer.cc:81] Timed out waiting 1800000ms for recv operation to complete'
    source: Gloo, transport/tcp

  # JAX and TensorFlow
  - id: jax-peer-lost
    anchor: ['stopped sending heartbeats', 'JAX distributed service detected fatal errors']
    symptom: nccl.peer-gone
    summary: The coordination service lost a task
    tool: JAX
    example: 'UNAVAILABLE: The following tasks are unhealthy (stopped sending heartbeats):'
    source: XLA coordination service

  - id: jax-barrier-timeout
    anchor: 'DEADLINE_EXCEEDED: Barrier timed out'
    symptom: bootstrap.store-failed
    summary: Not all tasks reached the coordination barrier
    tool: JAX
    example: 'XlaRuntimeError: DEADLINE_EXCEEDED: Barrier timed out. Barrier_id: PjRT_Client_Connect'
    source: XLA coordination service

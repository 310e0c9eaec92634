# NCCL's TCP side: the choice of interface, connections between ranks, and the rendezvous.
version: 1
tool: NCCL
origin: job
signatures:

  # Which interface was chosen
  - id: nccl-no-socket-interface
    anchor:
      - no socket interface found
      - 'NET/Socket : no interface found'
      - 'NET/IB : No IP interface found'
    cause: bootstrap.wrong-interface
    confidence: confirmed
    summary: NCCL found no usable IP interface
    sets: [no-interface]
    example:
      - 'bootstrap.cc:45 NCCL WARN Bootstrap : no socket interface found'
      - 'NET/IB : No IP interface found.'
    source: NCCL src/bootstrap.cc

  - id: nccl-no-listening-interface
    anchor: No usable listening interface found
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: No interface is on the subnet of the address in NCCL_COMM_ID
    sets: [no-interface]
    example: 'bootstrap.cc:40 NCCL WARN NET/Socket : No usable listening interface found'
    source: NCCL src/bootstrap.cc

  - id: nccl-no-interface-in-subnet
    anchor: No interface found in the same subnet as remote address
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: No interface is on the subnet of the address in NCCL_COMM_ID
    needs: [failure]
    example: 'misc/socket.cc:231 NCCL WARN Net : No interface found in the same subnet as remote address 10.8.1.4<23000>'
    source: NCCL src/misc/socket.cc

  - id: nccl-ifname-is-rdma-device
    anchor: NCCL_SOCKET_IFNAME
    pattern: 'NCCL_SOCKET_IFNAME(?: set by environment to | set to |=)["'']?=?(?<name>(?:mlx[45]|bnxt_re|irdma|erdma|hfi1|rocep|rdmap)\w*)'
    cause: bootstrap.wrong-interface
    confidence: confirmed
    summary: 'NCCL_SOCKET_IFNAME names the RDMA device {name}; it takes IP interfaces'
    needs: [no-interface]
    example:
      - NCCL INFO NCCL_SOCKET_IFNAME set by environment to mlx5_2
      - 'export NCCL_SOCKET_IFNAME="mlx5_bond_0"'
    nearMiss: NCCL INFO NCCL_SOCKET_IFNAME set by environment to ibp24s0
    source: NCCL src/misc/socket.cc

  - id: nccl-oob-ifname-unmatched
    anchor: verify NCCL_OOB_NET_IFNAME
    cause: nccl.bad-setting
    confidence: confirmed
    summary: NCCL_OOB_NET_IFNAME selects no device
    example: 'bootstrap.cc:497 NCCL WARN no device found matching mlx5_9, verify NCCL_OOB_NET_IFNAME'
    source: NCCL src/bootstrap.cc

  - id: nccl-loopback-connect-failed
    anchor:
      - 'Bootstrap : Using'
      - 'Bootstrap: Using'
      - 'NET : Using interface'
      - 'NET/Socket : Using'
    pattern: 'Using (?:interface |\[0\])?lo:127\.'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: NCCL chose the loopback interface in a job that spans hosts
    needs: [multi-node, connect-failure]
    otherwise: nothing
    example:
      - 'NCCL INFO Bootstrap : Using lo:127.0.0.1<0>'
      - 'NCCL INFO NET/Socket : Using [0]lo:127.0.0.1<0> [1]eno1:10.8.1.4<0>'
    nearMiss: 'NCCL INFO Bootstrap: Using lom1:10.8.1.4<0>'
    source: NCCL src/bootstrap.cc

  - id: nccl-local-interface-connect-failed
    anchor:
      - 'Bootstrap : Using'
      - 'Bootstrap: Using'
      - 'NET : Using interface'
      - 'NET/Socket : Using'
    pattern: 'Using (?:interface |\[0\])?(?<name>(?:docker|virbr|br-|veth|cni|lxcbr|lxdbr|podman|flannel|nodelocaldns|kube-ipvs|idrac|usb)[\w.-]*):'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: 'NCCL chose {name}, which other hosts usually cannot reach'
    needs: [connect-failure]
    unless: [single-node]
    otherwise: nothing
    example:
      - 'NCCL INFO Bootstrap: Using docker0:172.17.0.1<0>'
      - 'NCCL INFO Bootstrap : Using [0]br-5c1f20aa91e3:172.19.0.1<0>'
    nearMiss: 'NCCL INFO Bootstrap: Using bond0:10.8.1.4<0>'
    source: NCCL src/bootstrap.cc

  - id: nccl-local-interface-never-connected
    anchor:
      - 'Bootstrap : Using'
      - 'Bootstrap: Using'
      - 'NET : Using interface'
      - 'NET/Socket : Using'
    pattern: 'Using (?:interface |\[0\])?(?<name>lo|docker\d+|virbr\d+|br-[0-9a-f]{12}):'
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    summary: 'NCCL chose {name} in a job that spans hosts, and the ranks are not seen to connect'
    needs: [multi-node]
    unless: [connect-failure, ranks-connected, success, app.exception]
    otherwise: nothing
    example: 'NCCL INFO Bootstrap: Using lo:127.0.0.1<0>'
    source: NCCL src/bootstrap.cc

  - id: nccl-container-bridge-address
    anchor:
      - 'Bootstrap : Using'
      - 'Bootstrap: Using'
      - 'NET : Using interface'
      - 'NET/Socket : Using'
    pattern: 'Using (?:interface |\[0\])?eth0:(?<address>172\.17\.0\.\d+)'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: 'NCCL advertised {address}, an address on Docker''s default bridge, to other hosts'
    needs: [multi-node, connect-failure]
    unless: [ranks-connected]
    otherwise: nothing
    example: 'NCCL INFO Bootstrap : Using eth0:172.17.0.6<0>'
    nearMiss: 'NCCL INFO Bootstrap : Using eth0:172.31.0.6<0>'
    source: NCCL src/bootstrap.cc

  - id: nccl-socket-list-has-bridge
    anchor: 'NET/Socket : Using'
    pattern: '\[[1-9]\d?\](?<name>(?:docker|virbr|br-|veth|cni|cali|lxcbr|lxdbr|flannel|idrac|usb)[\w.-]*):'
    cause: bootstrap.wrong-interface
    confidence: likely
    weak: true
    summary: 'NCCL also sends data through {name}, which other hosts usually cannot reach'
    needs: [connect-failure]
    otherwise: nothing
    example: 'NCCL INFO NET/Socket : Using [0]eno1:10.8.1.4<0> [1]veth31c9e07:fe80::4c1:7ff:fe3a:11%veth31c9e07<0>'
    nearMiss: 'NCCL INFO NET/Socket : Using [0]eno1:10.8.1.4<0> [1]eno2:10.9.1.4<0>'
    source: NCCL src/transport/net_socket.cc

  - id: nccl-socket-list-has-bridge-never-connected
    anchor: 'NET/Socket : Using'
    pattern: '\[[1-9]\d?\](?<name>(?:docker|virbr|br-|veth|cni|cali|lxcbr|lxdbr|flannel|idrac|usb)[\w.-]*):'
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    summary: 'NCCL also uses {name}, which other hosts cannot reach, and the ranks never connected'
    needs: [multi-node, failure]
    unless: [connect-failure, ranks-connected, success, app.exception]
    otherwise: nothing
    example: 'NCCL INFO NET/Socket : Using [0]eno1:10.8.1.4<0> [1]veth31c9e07:fe80::4c1:7ff:fe3a:11%veth31c9e07<0>'
    source: NCCL src/transport/net_socket.cc

  # Facts that other signatures depend on
  - id: nccl-socket-transport
    anchor:
      - Using network Socket
      - 'NET/Socket : Using'
      - Using internal Network Socket
    sets: [socket-fallback]
    example: NCCL INFO Using network Socket
    nearMiss: NCCL INFO Using network IB
    source: NCCL src/transport/net_socket.cc

  - id: nccl-rdma-transport
    anchor:
      - Using network IB
      - Using network AWS Libfabric
      - Using network Libfabric
      - Using network UCX
      - Using network gIB
    sets: [rdma-transport]
    example: NCCL INFO Using network IB
    source: NCCL src/init.cc

  - id: nccl-sockets-over-ipoib
    anchor: 'NET/Socket : Using'
    pattern: '\]ib(?:\d|[ps]\d)\w*:'
    sets: [sockets-over-ipoib]
    example: 'NCCL INFO NET/Socket : Using [0]ib0:10.9.0.12<0>'
    nearMiss: 'NCCL INFO NET/Socket : Using [0]eth0:10.9.0.12<0>'
    source: NCCL src/transport/net_socket.cc

  - id: nccl-several-nodes
    anchor: ' localRanks '
    pattern: 'nRanks \d+ nNodes (?:[2-9]|[1-9]\d+) localRanks'
    sets: [multi-node, ranks-connected]
    example: NCCL INFO comm 0x5591a0 rank 9 nRanks 32 nNodes 4 localRanks 8 localRank 1 MNNVL 0
    nearMiss: NCCL INFO comm 0x5591a0 rank 1 nRanks 8 nNodes 1 localRanks 8 localRank 1 MNNVL 0
    source: NCCL src/init.cc

  - id: nccl-one-node
    anchor: ' nNodes 1 localRanks '
    sets: [single-node, ranks-connected]
    example: NCCL INFO comm 0x5591a0 rank 1 nRanks 8 nNodes 1 localRanks 8 localRank 1 MNNVL 0
    source: NCCL src/init.cc

  - id: nccl-ranks-connected
    anchor:
      - Connected all rings
      - '- Init COMPLETE'
    sets: [ranks-connected]
    example: NCCL INFO Connected all rings, use ring PXN 0 GDR 1
    source: NCCL src/init.cc

  - id: nccl-address-family-unsupported
    anchor: 'Socket creation failed'
    pattern: 'Address family not supported'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: NCCL chose an interface whose kind of address, usually IPv6, this host or container cannot use
    example: 'NCCL WARN Net : Socket creation failed : Address family not supported by protocol'
    source: NCCL, src/misc/socket.cc

  - id: nccl-rank-starting
    anchor:
      - INFO comm 0x
    pattern: 'comm 0x[\da-f]+ rank \d+ nranks \d+\s*$'
    sets: [rank-starting]
    example: NCCL INFO comm 0x7f21c0001aa0 rank 9 nranks 16
    source: NCCL 2.3 and 2.4 src/init.cu; the line shows which hosts are in the job

  # Connections that could not be made. A peer that died early leaves the same lines, so most are weak
  - id: nccl-connect-failed
    anchor:
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
      - SocketStartConnect
      - 'Net : Connect to'
      - WARN Connect to
      - Call to connect failed
      - Call to connect timeout
      - exceeded error retry count
    except: retrying|TryAccept|pass NULL
    symptom: nccl.error
    summary: NCCL could not open a TCP connection to another rank
    sets: [connect-failure]
    example:
      - 'misc/socket.cc:567 NCCL WARN socketPollConnect poll() returned 1, no POLLOUT events'
      - 'Net : Connect to 10.8.1.5<40123> failed : Connection refused'
    nearMiss: 'NCCL INFO socketPollConnect: connect returned Connection refused, retrying (1/34) after sleep for 100 msec'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-no-route
    anchor:
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
      - SocketStartConnect
      - 'Net : Connect to'
      - WARN Connect to
      - Call to connect failed
      - Call to connect timeout
      - exceeded error retry count
    pattern: '(?<reason>No route to host|Network is unreachable)'
    except: 'retrying|to (?:127\.|172\.17\.0\.1<|192\.168\.122\.1<|169\.254\.|fe80:)'
    cause: bootstrap.unreachable
    confidence: likely
    summary: 'A TCP connection to another rank failed: {reason}'
    example:
      - 'misc/socket.cc:540 NCCL WARN socketPollConnect: Connect to 10.8.1.5<40123> returned 113(No route to host) errno 115(Operation now in progress)'
      - 'socketStartConnect: connect returned Network is unreachable, exceeded error retry count (35)'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-timed-out
    anchor:
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
      - SocketStartConnect
      - 'Net : Connect to'
      - WARN Connect to
      - Call to connect failed
      - Call to connect timeout
      - exceeded error retry count
    pattern: Connection timed out|exceeded timeouts
    except: retrying
    cause: bootstrap.unreachable
    confidence: likely
    weak: true
    summary: A TCP connection to another rank timed out
    example:
      - 'include/socket.h:409 NCCL WARN Net : Connect to 10.8.1.5<40123> failed : Connection timed out'
      - 'socketStartConnect: exceeded timeouts (3)'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-refused
    anchor:
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
      - SocketStartConnect
      - 'Net : Connect to'
      - WARN Connect to
      - Call to connect failed
      - Call to connect timeout
      - exceeded error retry count
    pattern: Connection refused|Software caused connection abort|exceeded retries
    except: 'retrying|TryAccept|to 127\.'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    summary: 'Another rank did not accept a TCP connection: it is blocked, at another address, or gone'
    example:
      - 'socketStartConnect: Connect to 10.8.1.5<40123> failed : Software caused connection abort'
      - 'socketPollConnect: connect to 10.8.1.5<40123> returned Connection refused, exceeded error retry count after 35 attempts'
      - 'socketStartConnect: exceeded retries (20000)'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-to-loopback
    anchor:
      - onnect to 127.
    pattern: 'onnect to (?<address>127\.[\d.]+)<'
    except: retrying
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: 'A rank was told to reach its peer at the loopback address {address}'
    needs: [multi-node]
    otherwise: nothing
    example: 'socketStartConnect: Connect to 127.0.1.1<40123> failed : Connection refused'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-to-loopback-excerpt
    anchor: 'onnect to 127.'
    pattern: 'onnect to (?<address>127\.[\d.]+)<'
    except: retrying
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    summary: 'A rank tried to reach its peer at the loopback address {address}, which cannot work across hosts'
    unless: [multi-node, single-node, ranks-connected, app.exception]
    otherwise: nothing
    example: 'socketStartConnect: Connect to 127.0.1.1<40123> failed : Connection refused'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-to-local-address
    anchor:
      - 'onnect to 172.17.0.1<'
      - 'onnect to 192.168.122.1<'
      - onnect to 169.254.
      - 'onnect to fe80:'
    pattern: 'onnect to (?<address>[\w.:%-]+)<\d+> (?:failed|returned)'
    except: retrying
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: 'A rank advertised {address}, a bridge or link-local address'
    example:
      - 'socketStartConnect: Connect to 172.17.0.1<40123> failed : Connection refused'
      - 'Net : Connect to fe80::4c1:7ff:fe3a:11%eno2<40123> failed : Network is unreachable'
    nearMiss: 'socketStartConnect: Connect to 172.17.0.14<40123> failed : Connection refused'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-to-bridge
    anchor: 'onnect to 172.'
    pattern: 'onnect to (?<address>172\.(?:1[89]|2\d|3[01])\.0\.1)<\d+> (?:failed|returned)'
    except: retrying
    cause: bootstrap.wrong-interface
    confidence: likely
    weak: true
    summary: 'NCCL tried {address}, the usual address of a Docker bridge'
    example: 'NCCL WARN socketStartConnect: Connect to 172.19.0.1<41233> failed : Software caused connection abort'
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-retry-unanswered
    anchor:
      - Call to connect returned
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
    pattern: 'returned (?<reason>Connection timed out|No route to host|Network is unreachable), retrying'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    summary: 'NCCL keeps retrying a TCP connection: {reason}'
    unless: [success]
    example: NCCL INFO Call to connect returned Connection timed out, retrying
    source: NCCL src/misc/socket.cc

  - id: nccl-connect-retry-refused
    anchor:
      - Call to connect returned
      - socketStartConnect
      - socketPollConnect
      - SocketPollConnect
    pattern: returned Connection refused, retrying
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    summary: NCCL keeps retrying a TCP connection that is refused
    unless: [success, ranks-connected]
    atLeast: 3
    example: 'NCCL INFO socketPollConnect: connect returned Connection refused, retrying (7/34) after sleep for 700 msec'
    source: NCCL src/misc/socket.cc

  - id: nccl-bind-foreign-address
    anchor: Call to bind failed
    pattern: Cannot assign requested address
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: NCCL was told to listen on an address that this host does not have
    example: 'misc/socket.cc:393 NCCL WARN Call to bind failed: Cannot assign requested address'
    nearMiss: 'misc/socket.cc:393 NCCL WARN Call to bind failed: Address already in use'
    source: NCCL src/misc/socket.cc

  - id: nccl-bind-port-taken
    anchor: Call to bind failed
    pattern: Address already in use
    except: 'ras/|NCCL INFO'
    cause: bootstrap.port-in-use
    confidence: likely
    weak: true
    symptom: nccl.error
    summary: NCCL could not listen on a port that is taken
    example: 'misc/socket.cc:402 NCCL WARN Call to bind failed : Address already in use'
    source: NCCL src/misc/socket.cc

  - id: nccl-name-unresolved
    anchor: error encountered when getting address info
    cause: bootstrap.unreachable
    confidence: likely
    summary: NCCL could not resolve the host name it was given
    example: 'misc/socket.cc:275 NCCL WARN Net : error encountered when getting address info : Name or service not known'
    source: NCCL src/misc/socket.cc

  - id: nccl-bad-comm-id
    anchor:
      - Invalid NCCL_COMM_ID
      - 'No valid <IPv4_or_hostname>:<port> pair'
      - 'No valid [IPv6]:port pair'
    cause: nccl.bad-setting
    confidence: likely
    weak: true
    summary: NCCL_COMM_ID is not a usable address and port
    example: 'bootstrap.cc:36 NCCL WARN Invalid NCCL_COMM_ID, please use format: <ipv4>:<port> or [<ipv6>]:<port> or <hostname>:<port>'
    source: NCCL src/misc/socket.cc

  - id: nccl-bad-address-family
    anchor: ' is neither AF_INET('
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: NCCL has an empty or damaged address, as when NCCL_SOCKET_IFNAME matches no interface
    example: 'misc/socket.cc:690 NCCL WARN ncclSocketInit: connecting to address  with family 0 is neither AF_INET(2) nor AF_INET6(10)'
    source: NCCL src/misc/socket.cc

  # Connections that broke
  - id: nccl-peer-closed
    anchor: Connection closed by remote peer
    except: NCCL INFO
    symptom: nccl.peer-gone
    summary: A peer closed its connection to NCCL
    example: 'misc/socket.cc:50 NCCL WARN socketProgress: Connection closed by remote peer gpu031<51877>'
    nearMiss: 'NCCL INFO [Service thread] Connection closed by localRank 3'
    source: NCCL src/misc/socket.cc

  - id: nccl-socket-broken
    anchor:
      - Call to recv from
      - Call to send to
      - Call to recv failed
      - Call to send failed
      - Call to write failed
      - 'NET/Socket : socket progress error'
    except: NCCL INFO
    symptom: nccl.peer-gone
    summary: A TCP connection to another rank broke
    example:
      - 'socketProgressOpt: Call to recv from 10.8.1.5<40123> failed : Connection reset by peer'
      - 'include/socket.h:423 NCCL WARN Call to recv failed : Broken pipe'
    source: NCCL src/misc/socket.cc

  - id: nccl-accept-failed
    anchor:
      - 'ocketTryAccept: '
      - Call to accept failed
      - 'Socket creation failed : '
    except: NCCL INFO|retrying
    symptom: nccl.error
    summary: NCCL could not create or accept a socket
    example: 'misc/socket.cc:441 NCCL WARN socketTryAccept: Accept failed: Bad file descriptor'
    source: NCCL src/misc/socket.cc

  - id: nccl-stray-connection
    anchor:
      - 'socketFinalizeAccept: wrong magic'
    warning: nccl.stray-connection
    summary: Something other than a rank of this job connected to an NCCL port
    example: 'misc/socket.cc:466 NCCL WARN socketFinalizeAccept: wrong magic 20544547 != 7c1e55d09a3b'
    source: NCCL src/misc/socket.cc

  - id: nccl-wrong-socket-type
    anchor: socketFinalizeAccept
    pattern: 'wrong type \d+ != '
    cause: nccl.version-mismatch
    confidence: possible
    symptom: nccl.error
    summary: A peer opened a socket of an unexpected type, as when ranks differ in NCCL release or network
    unless: [socket-fallback]
    otherwise: nothing
    example: 'misc/socket.cc:474 NCCL WARN socketFinalizeAccept: wrong type 3 != 4'
    source: NCCL src/misc/socket.cc

  - id: nccl-transports-differ
    anchor: socketFinalizeAccept
    pattern: 'wrong type \d+ != '
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: Some ranks use TCP while others use RDMA
    needs: [socket-fallback]
    otherwise: nothing
    example: 'misc/socket.cc:474 NCCL WARN socketFinalizeAccept: wrong type 4 != 3'
    source: NCCL src/misc/socket.cc

  - id: nccl-unix-socket-failed
    anchor:
      - 'UDS: Binding to socket'
      - 'UDS: Sending data over'
      - 'UDS: Receiving data over'
      - 'UDS: Socket creation error'
      - ncclProxyClientGetFd call to
      - ncclProxyCallBlockingUDS call
    symptom: nccl.error
    summary: Ranks on one host could not pass a memory handle
    example: 'misc/ipcsocket.cc:221 NCCL WARN UDS: Sending data over socket /tmp/nccl-socket-2-9c01 failed : Connection refused (111)'
    source: NCCL src/misc/ipcsocket.cc

  # The rendezvous
  - id: nccl-rank-count-differs
    anchor:
      - mismatch in rank count from procs
      - mismatch in info from procs
    cause: launcher.misconfigured
    confidence: likely
    summary: Ranks disagree about the size of the job
    example: 'bootstrap.cc:130 NCCL WARN Bootstrap Root : mismatch in rank count from procs 16 : 8'
    source: NCCL src/bootstrap.cc

  - id: nccl-rank-twice
    anchor: ranks has already checked in
    pattern: 'rank (?<number>\d+) of'
    cause: launcher.misconfigured
    confidence: likely
    summary: 'Two processes joined as rank {number}'
    example: 'bootstrap.cc:136 NCCL WARN Bootstrap Root : rank 3 of 16 ranks has already checked in'
    source: NCCL src/bootstrap.cc

  - id: nccl-bootstrap-truncated
    anchor: 'Message truncated : received'
    cause: nccl.version-mismatch
    confidence: possible
    symptom: nccl.error
    summary: Ranks exchanged set-up messages of different sizes, as when their NCCL releases or settings differ
    example: 'bootstrap.cc:77 NCCL WARN Message truncated : received 176 bytes instead of 168'
    source: NCCL src/bootstrap.cc

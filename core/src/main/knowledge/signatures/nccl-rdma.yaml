# NCCL's verbs transport, and the plugins that copy its messages (IBext, gIB, RCCL).
version: 1
tool: NCCL
origin: job
signatures:

  # No usable device. A fall-back to TCP matters only between hosts, so each message has three readings:
  # several hosts, an excerpt that does not say, and one host
  - id: nccl-ib-open-failed
    anchor:
      - 'NET/IB : Unable to open device'
      - Call to ibv_open_device failed
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: NCCL could not open an RDMA device and has no RDMA transport
    needs: [multi-node, socket-fallback|network-missing]
    unless: [ib-disabled, app.exception]
    otherwise: nothing
    example:
      - 'transport/net_ib.cc:201 NCCL WARN NET/IB : Unable to open device mlx5_3'
      - 'misc/ibvwrap.cc:115 NCCL WARN Call to ibv_open_device failed'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-open-failed-excerpt
    anchor:
      - 'NET/IB : Unable to open device'
      - Call to ibv_open_device failed
    cause: host.verbs-unavailable
    confidence: likely
    summary: NCCL could not open an RDMA device and has no RDMA transport
    needs: [socket-fallback]
    unless: [ib-disabled, multi-node, single-node, success, failure]
    otherwise: nothing
    example: 'transport/net_ib.cc:201 NCCL WARN NET/IB : Unable to open device mlx5_3'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-open-failed-then-error
    anchor:
      - 'NET/IB : Unable to open device'
      - Call to ibv_open_device failed
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    summary: NCCL could not open an RDMA device, and then failed
    needs: [nccl.error]
    unless: [ib-disabled, single-node, success, ranks-connected, rdma-transport, roce, infiniband, collective-timeout, app.exception]
    otherwise: nothing
    example:
      - 'transport/net_ib.cc:201 NCCL WARN NET/IB : Unable to open device mlx5_3'
      - 'misc/ibvwrap.cc:115 NCCL WARN Call to ibv_open_device failed'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-open-failed-one-node
    anchor:
      - 'NET/IB : Unable to open device'
      - Call to ibv_open_device failed
    warning: nic.device-unusable
    summary: NCCL could not open an RDMA device; a job on one host does not need it
    needs: [single-node|success|failure|rdma-transport]
    unless: [multi-node]
    otherwise: nothing
    example: 'transport/net_ib.cc:201 NCCL WARN NET/IB : Unable to open device mlx5_3'
    source: NCCL src/transport/net_ib

  - id: verbs-provider-missing
    anchor:
      - no userspace device-specific driver found
      - couldn't load driver
      - does not support the kernel ABI
      - couldn't open config directory '/etc/libibverbs.d
    pattern: 'no userspace|kernel ABI|config directory|load driver ''[\w/.-]{0,80}(?:mlx5|efa|bnxt_re)'
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: libibverbs has no working provider for the adapter, so NCCL has no RDMA transport
    needs: [multi-node, socket-fallback|network-missing]
    unless: [ib-disabled, app.exception]
    otherwise: nothing
    tool: libibverbs
    example:
      - 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs2'
      - 'libibverbs: Warning: couldn''t load driver ''libmlx5-rdmav34.so'': libmlx5-rdmav34.so: cannot open shared object file'
    nearMiss: 'libibverbs: Warning: couldn''t load driver ''libcxgb4-rdmav34.so'''
    source: rdma-core libibverbs/init.c, dynamic_driver.c

  - id: verbs-provider-missing-excerpt
    anchor:
      - no userspace device-specific driver found
      - couldn't load driver
      - does not support the kernel ABI
      - couldn't open config directory '/etc/libibverbs.d
    pattern: 'no userspace|kernel ABI|config directory|load driver ''[\w/.-]{0,80}(?:mlx5|efa|bnxt_re)'
    cause: host.verbs-unavailable
    confidence: likely
    summary: libibverbs has no working provider for the adapter, so NCCL has no RDMA transport
    needs: [socket-fallback]
    unless: [ib-disabled, multi-node, single-node, success, failure]
    otherwise: nothing
    tool: libibverbs
    example: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs2'
    source: rdma-core libibverbs/init.c, dynamic_driver.c

  - id: verbs-provider-missing-one-node
    anchor:
      - no userspace device-specific driver found
      - couldn't load driver
      - does not support the kernel ABI
      - couldn't open config directory '/etc/libibverbs.d
    pattern: 'no userspace|kernel ABI|config directory|load driver ''[\w/.-]{0,80}(?:mlx5|efa|bnxt_re)'
    noise: mpi.openfabrics-warning
    summary: libibverbs could not load a provider; a job on one host does not need it
    needs: [single-node|success|failure]
    unless: [multi-node]
    otherwise: nothing
    tool: libibverbs
    example: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs2'
    source: rdma-core libibverbs/init.c, dynamic_driver.c

  - id: nccl-libibverbs-missing
    anchor: Failed to open libibverbs.so
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    summary: libibverbs is not installed, so NCCL can only use TCP between hosts
    needs: [multi-node, socket-fallback]
    unless: [ib-disabled, failure]
    otherwise: noise
    example: 'NCCL INFO Failed to open libibverbs.so[.1]'
    source: NCCL src/misc/ibvsymbols.cc

  - id: nccl-ib-no-device-on-rdma-host
    anchor: 'NET/IB : No device found'
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    summary: NCCL found no RDMA device and uses TCP, though the cluster has RDMA ports
    needs: [multi-node, socket-fallback, roce|infiniband|sockets-over-ipoib]
    unless: [ib-disabled, app.exception]
    otherwise: nothing
    example: 'NCCL INFO NET/IB : No device found.'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-no-device
    anchor: 'NET/IB : No device found'
    warning: nccl.socket-fallback
    summary: NCCL found no RDMA device and uses TCP between hosts
    needs: [multi-node, socket-fallback]
    unless: [ib-disabled, roce, infiniband, sockets-over-ipoib]
    otherwise: nothing
    example: 'NCCL INFO NET/IB : No device found.'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-required
    anchor: 'Error: network '
    pattern: 'network (?:IB|ib) not found'
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: NCCL_NET=IB is set and NCCL found no usable RDMA port
    sets: [network-missing]
    example: 'net.cc:579 NCCL WARN Error: network IB not found.'
    nearMiss: 'net.cc:579 NCCL WARN Error: network gIB not found.'
    source: NCCL src/net.cc

  - id: nccl-ib-query-failed
    anchor:
      - 'NET/IB : Unable to query device'
      - 'NET/IB : Unable to query port'
      - Call to ibv_get_device_list failed
    warning: nic.device-unusable
    summary: NCCL could not query an RDMA device and skipped it
    example: 'transport/net_ib.cc:208 NCCL WARN NET/IB : Unable to query device mlx5_3'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-optional-symbols
    anchor:
      - dlvsym failed on mlx5dv_
      - Failed to open libmlx5.so
      - Failed to open mlx5dv symbols
      - dlvsym failed on ibv_reg_dmabuf_mr
      - dlvsym failed on ibv_reg_mr_iova2
      - dlvsym failed on ibv_query_ece
      - dlvsym failed on ibv_set_ece
    except: NCCL WARN
    noise: nccl.optional-feature
    summary: The verbs library lacks an optional feature
    example: 'NCCL INFO Failed to open libmlx5.so[.1]'
    source: NCCL src/misc/mlx5dvsymbols.cc

  # Memory registration and queues
  - id: nccl-reg-mr-no-memory
    anchor:
      - Call to ibv_reg_mr
      - Call to ibv_reg_dmabuf_mr
      - Call to mlx5dv_reg_dmabuf_mr
    pattern: 'failed with error (?:Cannot allocate memory|Resource temporarily unavailable)'
    except: NCCL INFO
    cause: host.memlock-limit
    confidence: likely
    symptom: nic.rdma-error
    summary: NCCL could not pin memory for RDMA
    example:
      - 'misc/ibvwrap.cc:278 NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory'
      - Call to ibv_reg_mr failed with error Resource temporarily unavailable
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-reg-mr-no-reason
    anchor: Call to ibv_reg_mr failed
    except: failed with
    cause: host.memlock-limit
    confidence: possible
    symptom: nic.rdma-error
    summary: NCCL could not register memory for RDMA, and this release does not say why
    example: 'misc/ibvwrap.cc:252 NCCL WARN Call to ibv_reg_mr failed'
    nearMiss: Call to ibv_reg_mr failed with error Bad address
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-reg-mr-bad-address
    anchor:
      - Call to ibv_reg_mr
      - Call to ibv_reg_dmabuf_mr
      - Call to mlx5dv_reg_dmabuf_mr
    pattern: failed with error Bad address
    except: NCCL INFO
    cause: driver.peermem-missing
    confidence: likely
    symptom: nic.rdma-error
    summary: The adapter could not map a buffer, as happens with GPU memory when GPUDirect RDMA does not work
    example: 'misc/ibvwrap.cc:278 NCCL WARN Call to ibv_reg_mr_iova2 failed with error Bad address'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-reg-mr-refused
    anchor:
      - Call to ibv_reg_mr
      - Call to ibv_reg_dmabuf_mr
      - Call to mlx5dv_reg_dmabuf_mr
    pattern: 'failed with error (?<reason>Invalid argument|Operation not supported|Protocol not supported)'
    except: NCCL INFO
    cause: driver.peermem-missing
    confidence: possible
    symptom: nic.rdma-error
    summary: 'The adapter refused to register a buffer: {reason}'
    example: Call to ibv_reg_dmabuf_mr failed with error Invalid argument
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-create-queue-no-memory
    anchor:
      - Call to ibv_create_cq failed
      - Call to ibv_create_qp failed
    pattern: with error Cannot allocate memory
    cause: host.memlock-limit
    confidence: likely
    symptom: nic.rdma-error
    summary: NCCL could not pin memory for an RDMA queue
    example: 'misc/ibvwrap.cc:190 NCCL WARN Call to ibv_create_qp failed with error Cannot allocate memory'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-create-queue-no-reason
    anchor:
      - Call to ibv_create_cq failed
      - Call to ibv_create_qp failed
    except: failed with
    cause: host.memlock-limit
    confidence: possible
    symptom: nic.rdma-error
    summary: NCCL could not create an RDMA queue, and this release does not say why
    example: 'misc/ibvwrap.cc:262 NCCL WARN Call to ibv_create_qp failed'
    nearMiss: Call to ibv_create_qp failed with error Invalid argument
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-verbs-call-failed
    anchor:
      - Call to ibv_
      - ibv_post_send() failed
      - ibv_post_recv() failed
      - mlx5dv_create_qp failed
    pattern: 'ibv_(?:alloc_pd|create_cq|create_qp|reg_\w+|modify_qp|query_gid) failed|ibv_poll_cq|ibv_post_|mlx5dv_create_qp'
    except: NCCL INFO|retrying
    symptom: nic.rdma-error
    summary: An RDMA call failed in NCCL
    example:
      - Call to ibv_create_qp failed with error Invalid argument
      - ibv_post_send() failed with error Cannot allocate memory, Bad WR 0x7f10, First WR 0x7f10
    nearMiss: Call to ibv_open_device failed
    source: NCCL src/misc/ibvwrap.cc

  - id: verbs-memlock-low
    anchor: 'Warning: RLIMIT_MEMLOCK is'
    pattern: 'is (?<bytes>\d+) bytes'
    cause: host.memlock-limit
    confidence: likely
    summary: 'Locked memory is limited to {bytes} bytes'
    needs: [nic.rdma-error]
    tool: libibverbs
    example: 'libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.'
    source: rdma-core libibverbs/init.c

  - id: verbs-memlock-low-then-error
    anchor: 'Warning: RLIMIT_MEMLOCK is'
    pattern: 'is (?<bytes>\d+) bytes'
    cause: host.memlock-limit
    confidence: possible
    weak: true
    summary: 'The locked-memory limit is {bytes} bytes, and then a library failed'
    needs: [nccl.error|mpi.error|app.test-failed]
    unless: [nic.rdma-error, ib-disabled, collective-timeout, app.exception]
    otherwise: nothing
    example: 'libibverbs: Warning: RLIMIT_MEMLOCK is 32768 bytes.'
    source: rdma-core libibverbs/init.c

  # Connecting a queue pair
  - id: nccl-modify-qp-failed
    anchor: Call to ibv_modify_qp failed
    except: retrying
    sets: [rdma-failure]
    example: 'misc/ibvwrap.cc:206 NCCL WARN Call to ibv_modify_qp failed with error Protocol not supported'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-timed-out
    anchor: Call to ibv_modify_qp failed
    pattern: Connection timed out
    except: retrying
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    summary: The peer's RoCE address did not resolve while NCCL connected a queue pair
    example:
      - Call to ibv_modify_qp failed with error Connection timed out errno 110
      - 'Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_1:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.20.1.4, remote GID ::ffff:10.20.2.5'
    nearMiss: 'NCCL INFO Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_1:1, retrying 1/35 after 100 msec of sleep'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-no-route
    anchor: Call to ibv_modify_qp failed
    pattern: 'No route to host|Network is unreachable.{0,200}local GID ::ffff:[\d.]+, remote GID ::ffff:'
    except: 'retrying|local GID (?:::,|fe80:)|remote GID fe80:'
    cause: fabric.peer-unreachable
    confidence: likely
    summary: The RoCE port has no route to the peer's address
    example: 'Call to ibv_modify_qp failed with 101 Network is unreachable, on dev mlx5_2:1, curr state INIT, next state RTR, local GID index 3, local GID ::ffff:10.8.1.4, remote GID ::ffff:10.9.1.5'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-gid-unroutable
    anchor: Call to ibv_modify_qp failed
    pattern: Network is unreachable
    except: 'retrying|GID (?:::,|fe80:)|local GID ::ffff:[\d.]+, remote GID ::ffff:'
    cause: nic.wrong-gid
    confidence: likely
    summary: The kernel has no route to the peer from the address of the chosen GID
    example: Call to ibv_modify_qp failed with error Network is unreachable errno 101
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-no-gid
    anchor: Call to ibv_modify_qp failed
    pattern: '(?<reason>No such device|No data available|Cannot assign requested address)'
    except: retrying
    cause: nic.wrong-gid
    confidence: likely
    summary: 'The GID that NCCL chose has no usable address or interface: {reason}'
    example: Call to ibv_modify_qp failed with error No data available errno 61
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-invalid
    anchor: Call to ibv_modify_qp failed
    pattern: Invalid argument
    except: retrying
    cause: nic.wrong-gid
    confidence: possible
    weak: true
    summary: The adapter rejected the peer's address, as with a wrong GID index or link type
    example: Call to ibv_modify_qp failed with error Invalid argument errno 22
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-empty-gid
    anchor: Call to ibv_modify_qp failed
    pattern: 'local GID ::,|remote GID ::\s*$'
    except: retrying
    cause: nic.wrong-gid
    confidence: likely
    summary: One end of a queue pair has an empty GID
    example: 'Call to ibv_modify_qp failed with 61 No data available, on dev mlx5_1:1, curr state INIT, next state RTR, local GID index 3, local GID ::, remote GID ::ffff:10.20.2.5'
    nearMiss: 'Call to ibv_modify_qp failed with 110 Connection timed out, local GID ::ffff:10.20.1.4, remote GID ::ffff:10.20.2.5'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-link-local
    anchor: Call to ibv_modify_qp failed
    pattern: '(?:Network is unreachable|No route to host).{0,200}GID fe80:|local GID fe80:[0-9a-f:]+, remote GID ::ffff:|local GID ::ffff:[\d.]+, remote GID fe80:'
    except: retrying
    cause: nic.wrong-gid
    confidence: likely
    summary: A queue pair failed to connect on a link-local GID, which no router forwards
    example: 'Call to ibv_modify_qp failed with 101 Network is unreachable, on dev mlx5_1:1, curr state INIT, next state RTR, local GID index 1, local GID fe80::a288:c2ff:fe11:2, remote GID ::ffff:10.20.2.5'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-modify-qp-retry
    anchor: Call to ibv_modify_qp failed
    pattern: retrying
    warning: nic.connect-retried
    summary: NCCL had to retry connecting a queue pair
    example: 'NCCL INFO Call to ibv_modify_qp failed with 110 Connection timed out, on dev mlx5_1:1, retrying 1/35 after 100 msec of sleep'
    source: NCCL src/misc/ibvwrap.cc

  - id: nccl-gid-type-unreadable
    anchor: failed in ncclIbRoceGetVersionNum
    cause: nic.wrong-gid
    confidence: possible
    weak: true
    summary: NCCL could not read the RoCE version of a GID
    needs: [failure]
    example: 'transport/net_ib.cc:304 NCCL WARN NET/IB: read failed in ncclIbRoceGetVersionNum: Invalid argument'
    source: NCCL src/transport/net_ib

  - id: nccl-link-types-differ
    anchor:
      - Attempted to connect incompatible devices
      - Attempted to merge incompatible devices
      - device is incompatible with the local
      - net devices with different link_layer
      - together with different link_layer
    cause: nic.mixed-link-layer
    confidence: confirmed
    summary: NCCL paired an InfiniBand port with a RoCE port
    sets: [rdma-failure]
    example: 'transport/net_ib.cc:1245 NCCL WARN NET/IB : Remote RoCE device is incompatible with the local [2]mlx5_4:1/IB. Try selecting NICs of only one link type using NCCL_IB_HCA'
    source: NCCL src/transport/net_ib

  - id: nccl-device-counts-differ
    anchor:
      - 'has a different number of devices='
      - Detected mixed local Net device counts
    except: Ignoring due to
    cause: nic.wrong-hca
    confidence: likely
    summary: Ranks selected different numbers of RDMA ports
    needs: [failure]
    example: 'init.cc:1190 NCCL WARN Detected mixed local Net device counts across ranks (min 7, max 8). Set NCCL_IGNORE_NET_MISMATCH=1 to continue.'
    source: NCCL src/transport/net_ib

  - id: nccl-rails-differ
    anchor:
      - There are mismatched physical devices between
      - Ignoring due to NCCL_IGNORE_NET_MISMATCH
    warning: nic.selection-differs
    summary: Ranks selected different RDMA ports
    example: 'NCCL INFO NET/IB : There are mismatched physical devices between local (0,1) and remote (2,3). To disable this warning, set NCCL_IB_WARN_RAIL_LOCAL=0'
    source: NCCL src/transport/net_ib

  # Completions. The status is written `error 12`, `status=12` or `status=NAME(12)`, depending on the release
  - id: nccl-completion-retry-exceeded
    anchor:
      - Got completion with error
      - Got completion from peer
    pattern: 'with (?:error |status=(?:\w+\()?)12\b'
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    symptom: nic.rdma-error
    summary: A peer never acknowledged an RDMA transfer (status 12, retries exceeded)
    sets: [rdma-failure]
    example:
      - 'NET/IB : Got completion with error 12, opcode 1, len 0, vendor err 129'
      - 'NET/IB: Got completion from peer 10.8.1.5<40123> with status=12 opcode=0 len=0 vendor err 129 (Recv) hca mlx5_2'
      - 'NET/IB: Got completion from peer 10.8.1.5<40123> with status=IBV_WC_RETRY_EXC_ERR(12) opcode=IBV_WC_SEND(0) vendor_err=129 hca mlx5_2'
    nearMiss: 'NET/IB : Got completion with error 5, opcode 12, len 12, vendor err 249'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-local-protection
    anchor:
      - Got completion with error
      - Got completion from peer
    pattern: 'with (?:error |status=(?:\w+\()?)4\b'
    cause: pcie.p2p-blocked
    confidence: likely
    symptom: nic.rdma-error
    summary: The adapter was refused access to a local buffer (status 4), as ACS or an IOMMU causes with GPUDirect RDMA
    example: 'NET/IB: Got completion from peer 10.8.1.5<40123> with status=4 opcode=0 len=0 vendor err 81 (Send) hca mlx5_2'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-flushed
    anchor:
      - Got completion with error
      - Got completion from peer
    pattern: 'with (?:error |status=(?:\w+\()?)5\b'
    symptom: nic.work-flushed
    summary: 'RDMA work was flushed (status 5): the queue pair had already failed'
    example: 'NET/IB : Got completion from peer 10.8.1.5<40123> with error 5, opcode 0, len 0, vendor err 244 (Recv)'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-invalid-request
    anchor:
      - Got completion with error
      - Got completion from peer
    pattern: 'with (?:error |status=(?:\w+\()?)9\b'
    cause: nic.mtu-mismatch
    confidence: possible
    weak: true
    symptom: nic.rdma-error
    summary: The peer rejected an RDMA request as invalid (status 9), as when the two ends use different MTUs
    example: 'NET/IB : Got completion from peer 10.8.1.5<40123> with error 9, opcode 0, len 0, vendor err 138'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-remote-operation
    anchor:
      - Got completion with error
      - Got completion from peer
    pattern: 'with (?:error |status=(?:\w+\()?)11\b'
    cause: pcie.p2p-blocked
    confidence: possible
    weak: true
    symptom: nic.rdma-error
    summary: The peer's adapter could not carry out an RDMA request (status 11); its log should say why
    example: 'NET/IB : Got completion with error 11, opcode 0, len 0, vendor err 137'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-other
    anchor:
      - Got completion with error
      - Got completion from peer
    except: 'with (?:error |status=(?:\w+\()?)(?:4|5|9|11|12)\b|\(devIndex='
    symptom: nic.rdma-error
    summary: An RDMA transfer failed
    example:
      - 'NET/IB: Got completion from peer 10.8.1.5<40123> with status=IBV_WC_REM_ACCESS_ERR(10) opcode=IBV_WC_SEND(0) vendor_err=136'
      - 'NET/IB : Got completion from peer 10.8.1.5<40123> wi'
    nearMiss: 'NET/IB : Got completion with error 12, opcode 1, len 0, vendor err 129'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-on-roce
    anchor: 'localGid '
    pattern: Got completion
    sets: [roce]
    example: 'NET/IB : Got completion from peer 10.8.1.5<40123> with error 12, opcode 0, len 0, vendor err 129 (Send) localGid ::ffff:10.20.1.4 remoteGid ::ffff:10.20.2.5'
    source: NCCL src/transport/net_ib

  - id: nccl-completion-link-local-gid
    anchor: 'localGid fe80:'
    pattern: 'with (?:error |status=(?:\w+\()?)12\b'
    warning: nic.link-local-gid
    summary: The failed transfer used a link-local GID, which no router forwards; check NCCL_IB_GID_INDEX
    example: 'NET/IB: Got completion from peer 10.8.1.5<40123> with status=12 opcode=0 len=0 vendor err 129 (Send) localGid fe80::a288:c2ff:fe11:2 remoteGidsfe80::a288:c2ff:fe11:9'
    source: NCCL src/transport/net_ib

  - id: nccl-cqe-error
    anchor:
      - Got CQE with error
      - communicator encountered a fatal error
      - 'NET/IB: Fatal error. Detected'
      - 'NET/IB: The error is fatal'
    symptom: nic.rdma-error
    summary: NCCL's RDMA transport met a fatal error
    example: 'transport/net_ib.cc:140 NCCL WARN communicator encountered a fatal error (detected in ncclIbTest)'
    source: NCCL src/transport/net_ib

  - id: nccl-device-failed-over
    anchor: marked as failed. Initiating recovery
    warning: nic.failed-over
    summary: NCCL marked an RDMA port as failed and moved its traffic
    example: 'NET/IB: Device 1 marked as failed. Initiating recovery? Yes (send comm=0x7f10, outstandingRecovery=0)'
    source: NCCL src/transport/net_ib

  - id: mlx5-error-cqe
    anchor: ': got completion with error:'
    symptom: nic.rdma-error
    summary: The mlx5 provider reported a failed RDMA operation
    tool: libibverbs
    example: 'mlx5: gpu031: got completion with error:'
    source: rdma-core providers/mlx5/cq.c

  - id: nccl-ib-size-mismatch
    anchor: collective mismatch error
    cause: nccl.collective-mismatch
    confidence: likely
    summary: Two ranks disagree about the size of a transfer
    example: 'NET/IB : req 0/1 tag 0 peer 10.8.1.5<40123> collective mismatch error, local size 262144 remote size 4096'
    source: NCCL src/transport/net_ib

  - id: nccl-ib-bad-receive-info
    anchor: posted incorrect receive info
    symptom: nccl.error
    summary: A peer posted a damaged receive request
    example: 'NET/IB : req 0/1 tag 0 peer 10.8.1.5<40123> posted incorrect receive info: size 0 addr 0 rkeys[0]=0'
    source: NCCL src/transport/net_ib

  # Asynchronous events
  - id: nccl-event-port-error
    anchor:
      - Got async event
      - Got async error event
      - Got non-fatal async event
      - async fatal event
    pattern: '(?:(?<device>[a-z][\w-]{1,30}):\d+ )?(?:Got async event |Got async error event|Got non-fatal async event): port error'
    cause: nic.port-down
    confidence: likely
    summary: An RDMA port went down while the job ran
    example:
      - 'NET/IB : Got async event : port error'
      - 'NET/IB : mlx5_2:1 Got non-fatal async event: port error(10)'
    nearMiss: 'NET/IB : mlx5_2:1 Got async event : port active'
    source: NCCL src/transport/net_ib

  - id: nccl-event-port-active
    anchor:
      - Got async event
      - Got async error event
      - Got non-fatal async event
      - async fatal event
    pattern: '(?:(?<device>[a-z][\w-]{1,30}):\d+ )?(?:Got async event |Got async error event|Got non-fatal async event): port active'
    cause: fabric.link-flap
    confidence: likely
    summary: An RDMA port went down and came back while the job ran
    needs: [nic.port-down]
    otherwise: nothing
    example: 'NET/IB : mlx5_2:1 Got async error event: port active'
    source: NCCL src/transport/net_ib

  - id: nccl-event-device-fatal
    anchor:
      - Got async event
      - Got async error event
      - Got non-fatal async event
      - async fatal event
    pattern: '(?:(?<device>[a-z][\w-]{1,30}):\d+ )?(?:Got async event |Got async error event|async fatal event): local catastrophic error'
    cause: nic.hardware-error
    confidence: likely
    summary: The RDMA adapter reported a catastrophic error
    example: 'NET/IB : mlx5_2:1 async fatal event: local catastrophic error'
    nearMiss: 'NET/IB : Got async event : local work queue catastrophic error'
    source: NCCL src/transport/net_ib

  - id: nccl-event-queue-error
    anchor:
      - Got async event
      - Got async error event
      - Got non-fatal async event
      - async fatal event
    pattern: ': (?<event>local access violation work queue error|invalid request local work queue error|local work queue catastrophic error|CQ error|SRQ catastrophic error)'
    symptom: nic.rdma-error
    summary: 'The adapter failed a queue: {event}'
    example:
      - 'NET/IB : mlx5_2:1 async fatal event on QP (0x7f10): local access violation work queue error'
      - 'NET/IB : Got async event : local work queue catastrophic error'
    source: NCCL src/transport/net_ib

  - id: nccl-event-subnet-change
    anchor:
      - Got async event
      - Got async error event
      - Got non-fatal async event
      - async fatal event
    pattern: ': (?<event>client reregistration|SM change|LID change|P_Key change|port active)'
    warning: fabric.subnet-event
    summary: 'An RDMA port reported an event: {event}'
    example: 'NET/IB : mlx5_2:1 Got async event : client reregistration'
    source: NCCL src/transport/net_ib

  - id: nccl-event-gid-change
    anchor: GID table change
    pattern: 'NET/g?IB'
    warning: nic.gid-changed
    summary: An RDMA port's GID table changed while the job ran
    example:
      - 'NET/IB : mlx5_2:1 GID table changed'
      - 'NET/IB : Got async event : GID table change'
    source: NCCL src/transport/net_ib

  # GPUDirect RDMA
  - id: nccl-gdr-unsupported
    anchor:
      - GPU Direct RDMA Disabled for HCA
      - '(no module or not supported by GPU)'
    pattern: NET/IB
    warning: nccl.no-gpudirect
    summary: GPUDirect RDMA is not available, so transfers go through host memory
    needs: [multi-node]
    otherwise: nothing
    example: 'NCCL INFO NET/IB : GPU Direct RDMA Disabled for HCA 0 ''mlx5_0'''
    nearMiss: 'NCCL INFO NET/Socket : GPU Direct RDMA Disabled for HCA 0 ''eth0'''
    source: NCCL src/graph/topo.cc

  - id: nccl-gin-no-peermem
    anchor: 'Unable to use GIN: Peermem is not supported'
    except: NCCL INFO
    cause: driver.peermem-missing
    confidence: likely
    weak: true
    summary: GPU-initiated networking has neither a peer memory module nor DMA-BUF
    needs: [failure]
    example: 'NCCL WARN Unable to use GIN: Peermem is not supported, and device 0 does not support DMA-BUF.'
    source: NCCL src/transport/net_ib

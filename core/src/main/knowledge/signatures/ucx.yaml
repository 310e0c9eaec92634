# UCX, under Open MPI, NIXL or NCCL's UCX plugin. At debug levels it logs failed probes in the words of real errors.
version: 1
tool: UCX
origin: job
signatures:

  # Memory
  - id: ucx-memlock-hint
    anchor: set max locked memory (ulimit -l) to
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: host.memlock-limit
    confidence: likely
    summary: UCX could not pin memory under the locked-memory limit
    example: 'ib_md.c:282 UCX  ERROR ibv_reg_mr(address=0x7f10, length=37748736, access=0xf) failed: Cannot allocate memory : Please set max locked memory (ulimit -l) to ''unlimited'' (current: 8192 kbytes)'
    source: UCX src/uct/ib/base

  - id: ucx-pin-failed
    anchor:
      - 'ibv_create_cq('
      - 'ibv_reg_mr(address='
      - 'ibv_exp_reg_mr('
      - 'mlx5dv_devx_umem_reg('
      - 'ibv_create_srq('
    pattern: 'failed ?: Cannot allocate memory'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: host.memlock-limit
    confidence: likely
    symptom: nic.rdma-error
    summary: UCX could not pin memory for RDMA
    example: 'ib_iface.c:1060 UCX  ERROR mlx5_1: ibv_create_cq(cqe=256) failed: Cannot allocate memory'
    nearMiss: 'ib_iface.c:1060 UCX  DEBUG ibv_create_cq(cqe=256) failed: Cannot allocate memory'
    source: UCX src/uct/ib/base

  - id: ucx-register-bad-address
    anchor:
      - 'ibv_reg_mr(address='
      - 'ibv_exp_reg_mr('
    pattern: 'failed: Bad address'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: driver.peermem-missing
    confidence: possible
    symptom: nic.rdma-error
    summary: The adapter could not map a buffer, as happens with GPU memory when GPUDirect RDMA does not work
    example: 'ib_md.c:282 UCX  ERROR ibv_reg_mr(address=0x7f10, length=1048576, access=0xf) failed: Bad address'
    source: UCX src/uct/ib/base

  - id: ucx-no-gpudirect
    anchor: Couldn't enable GPUDirect RDMA
    cause: driver.peermem-missing
    confidence: confirmed
    summary: UCX was told to use GPUDirect RDMA and found neither a peer memory module nor DMA-BUF
    example: 'ib_md.c:1290 UCX  ERROR mlx5_1: Couldn''t enable GPUDirect RDMA. Please make sure nv_peer_mem or amdgpu plugin installed correctly.'
    source: UCX src/uct/ib/base

  - id: ucx-shm-full
    anchor: Not enough memory to write total of
    cause: host.shm-too-small
    confidence: likely
    summary: '/dev/shm has no room for UCX'
    needs: [failure]
    example: 'mm_posix.c:206 UCX  ERROR Not enough memory to write total of 4292720 bytes. Please check that /dev/shm or the directory you specified has more available memory.'
    source: UCX src/uct/sm/mm/posix/mm_posix.c

  # Devices and transports
  - id: ucx-device-unavailable
    anchor:
      - not available, please use one or more of
      - ''' is not available'
      - ''' are not available'
    pattern: '(?:network|WARN +) ?devices? '''
    except: 'devices? ''(?:mlx[45]|rdmap|rocep|bnxt_re|irdma|erdma)\w*:\d.{0,400}more of: (?:''[^'']{1,40}''\((?:tcp|self|sysv|posix|mm|cma|knem|cuda\w*)\)(?:, )?)+\s*$'
    cause: nic.wrong-hca
    confidence: likely
    weak: true
    summary: UCX_NET_DEVICES names a device that UCX cannot use
    unless: [success, app.exception, collective-timeout, ranks-connected]
    example:
      - 'ucp_context.c:1230 UCX  WARN  network device ''mlx5_9:1'' is not available, please use one or more of: ''eth0''(tcp), ''mlx5_0:1''(ib)'
      - 'ucp_context.c:587  UCX  WARN  device ''mlx5_9:1'' is not available'
    source: UCX src/ucp/core/ucp_context.c

  - id: ucx-no-rdma-device
    anchor: not available, please use one or more of
    pattern: 'devices? ''(?:mlx[45]|rdmap|rocep|bnxt_re|irdma|erdma)\w*:\d.{0,400}more of: (?:''[^'']{1,40}''\((?:tcp|self|sysv|posix|mm|cma|knem|cuda\w*)\)(?:, )?)+\s*$'
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: UCX_NET_DEVICES names an RDMA device, and UCX sees none at all
    unless: [success, app.exception, collective-timeout, ranks-connected]
    example: 'ucp_context.c:1230 UCX  WARN  network device ''mlx5_0:1'' is not available, please use one or more of: ''eth0''(tcp), ''lo''(tcp)'
    source: UCX src/ucp/core/ucp_context.c

  - id: ucx-transport-unavailable
    anchor: not available, please use one or more of
    pattern: 'transports? '
    warning: mpi.setting-ignored
    summary: UCX_TLS names a transport that this UCX lacks
    example: 'ucp_context.c:1230 UCX  WARN  transport ''gdr_copy'' is not available, please use one or more of: mm, posix, self, tcp'
    source: UCX src/ucp/core/ucp_context.c

  - id: ucx-no-transport
    anchor:
      - no usable transports/devices
      - no active messages transport to
      - no auxiliary transport to
      - no remote registered memory access transport to
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    symptom: mpi.error
    summary: UCX has no transport to a peer
    sets: [ucx-no-transport]
    example: 'select.c:630 UCX  ERROR   no active messages transport to <no debug data>: self/memory - Destination is unreachable'
    source: UCX src/ucp/wireup/select.c

  - id: ucx-open-failed
    anchor: 'ibv_open_device('
    pattern: 'UCX +ERROR +ibv_open_device\((?<name>\w+)\) failed'
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    summary: 'UCX could not open {name}'
    needs: [ucx-no-transport]
    example: 'ib_md.c:1410 UCX  ERROR ibv_open_device(mlx5_1) failed: Permission denied'
    source: UCX src/uct/ib/base/ib_md.c

  # The RDMA path
  - id: ucx-retry-exceeded
    anchor:
      - Transport retry count exceeded
      - transport retry counter exceeded
      - unhandled timeout error
    pattern: retry count|UD endpoint
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)|Failed status'
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    symptom: nic.rdma-error
    summary: A peer never acknowledged an RDMA transfer (retries exceeded)
    sets: [rdma-failure]
    example:
      - 'ib_mlx5_log.c:171  Transport retry count exceeded on mlx5_1:1/IB (synd 0x15 vend 0x81 hw_synd 0/0)'
      - 'ud_ep.c:280  Fatal: UD endpoint 0x55d0 to <no debug data>: unhandled timeout error'
    source: UCX src/uct/ib/mlx5/ib_mlx5_log.c

  - id: ucx-local-protection
    anchor: 'Local protection '
    pattern: '\(synd 0x4 '
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: pcie.p2p-blocked
    confidence: possible
    weak: true
    symptom: nic.rdma-error
    summary: The adapter was refused access to a local buffer
    example: 'ib_mlx5_log.c:171  Local protection error on mlx5_1:1/IB (synd 0x4 vend 0x51 hw_synd 0/2)'
    source: UCX src/uct/ib/mlx5/ib_mlx5_log.c

  - id: ucx-completion-failed
    anchor: ' (synd 0x'
    pattern: '\(synd 0x[0-9a-f]+ vend '
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)|synd 0x(?:4|15) '
    symptom: nic.rdma-error
    summary: An RDMA transfer failed in UCX
    example: 'ib_mlx5_log.c:171  Remote access error on mlx5_1:1/IB (synd 0x13 vend 0x88 hw_synd 0/0)'
    source: UCX src/uct/ib/mlx5/ib_mlx5_log.c

  - id: ucx-address-unreachable
    anchor: 'ibv_create_ah('
    pattern: 'failed: (?:Connection timed out|No route to host)'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    symptom: nic.rdma-error
    summary: UCX could not reach a peer's RoCE address
    sets: [rdma-failure]
    example: 'ib_device.c:1250 UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.20.2.5 sgid_index=3 traffic_class=0) for UD verbs connect on mlx5_1 failed: Connection timed out'
    source: UCX src/uct/ib/base/ib_device.c

  - id: ucx-address-rejected
    anchor: 'ibv_create_ah('
    pattern: 'failed: (?:No such device|Invalid argument|No data available|Network is unreachable)'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)'
    cause: nic.wrong-gid
    confidence: possible
    weak: true
    symptom: nic.rdma-error
    summary: The adapter rejected a peer's address, as with a wrong GID index
    sets: [rdma-failure]
    example: 'ib_device.c:1250 UCX  ERROR ibv_create_ah(dlid=49152 sl=0 port=1 src_path_bits=0 dgid=::ffff:10.20.2.5 sgid_index=3 traffic_class=0) for UD verbs connect on mlx5_1 failed: No such device'
    source: UCX src/uct/ib/base/ib_device.c

  - id: ucx-event-port-error
    anchor: IB Async event on
    pattern: 'event on (?<device>\w+): port error'
    cause: nic.port-down
    confidence: likely
    summary: An RDMA port went down while the job ran
    needs: [failure]
    example: 'ib_device.c:470 UCX  WARN  IB Async event on mlx5_1: port error on port 1'
    source: UCX src/uct/ib/base/ib_device.c

  - id: ucx-event-device-fatal
    anchor: IB Async event on
    pattern: 'event on (?<device>\w+): local catastrophic error'
    cause: nic.hardware-error
    confidence: likely
    summary: The RDMA adapter reported a catastrophic error
    example: 'ib_device.c:470 UCX  ERROR IB Async event on mlx5_1: local catastrophic error on port 0'
    source: UCX src/uct/ib/base/ib_device.c

  # TCP, crashes and the rest
  - id: ucx-tcp-connect-failed
    anchor: ', dest_addr='
    pattern: 'connect\(fd=\d+, dest_addr=(?<address>[^ )]+)\) failed'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)|UCX +DIAG'
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: mpi.error
    summary: 'UCX could not open a TCP connection to {address}'
    example: 'sock.c:325 UCX  ERROR connect(fd=71, dest_addr=10.8.1.5:40123) failed: No route to host'
    source: UCX src/ucs/sys/sock.c

  - id: ucx-tcp-bridge-address
    anchor:
      - 'dest_addr=172.17.0.1:'
      - 'dest_addr=192.168.122.1:'
      - dest_addr=169.254.
    pattern: '\) failed'
    except: 'UCX +(?:DEBUG|TRACE|REQ|DATA|ASYNC|FUNC|POLL)|UCX +DIAG'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: UCX tried to reach a peer at a bridge or link-local address
    example: 'sock.c:325 UCX  ERROR connect(fd=71, dest_addr=172.17.0.1:40123) failed: Connection refused'
    source: UCX src/ucs/sys/sock.c

  - id: ucx-caught-signal
    anchor: 'Caught signal '
    pattern: 'Caught signal \d+ \((?<signal>Segmentation fault|Bus error|Illegal instruction|Floating point exception)'
    symptom: app.crashed
    summary: 'A process crashed: {signal}'
    example: '[gpu031:40211:0:40211] Caught signal 11 (Segmentation fault: address not mapped to object at address (nil))'
    nearMiss: Caught signal 15 (Terminated)
    source: UCX src/ucs/debug/debug.c

  - id: ucx-shared-memory-failed
    anchor: mm ep failed to connect to remote FIFO
    symptom: mpi.error
    summary: UCX could not attach to the shared memory of another process on the host
    unless: [success]
    example: 'mm_ep.c:159  UCX  ERROR mm ep failed to connect to remote FIFO id 0xc0000008c0001a2b: Shared memory error'
    source: UCX, from public reports

  - id: ucx-error
    anchor: 'UCX  ERROR '
    except: 'ibv_|transport|connect\(|IB Async|GPUDirect|Not enough memory'
    warning: mpi.ucx-error
    summary: UCX reported an error
    example: 'mm_ep.c:172 UCX  ERROR mm ep failed to connect to remote FIFO id 0xc0000008: Shared memory error'
    source: UCX src/ucs/debug/log.c

  - id: ucx-harmless
    anchor:
      - unused environment variable
      - unused env variable
      - was not returned to mpool
      - was not matched
    pattern: UCX +WARN
    noise: mpi.ucx-warning
    summary: UCX noted an unused setting, or objects left over at exit
    example: 'parser.c:2030 UCX  WARN  unused environment variable: UCX_HOME'
    source: UCX src/ucs/config/parser.c, datastruct/mpool.c

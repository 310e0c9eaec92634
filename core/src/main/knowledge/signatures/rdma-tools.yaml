version: 1
tool: InfiniBand tools
origin: node
signatures:
  # Devices. Jobs that do not need RDMA print the library's warnings too.
  - id: verbs-tool-no-devices
    anchor:
      - No IB devices found
      - Failed to get IB devices list
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: The verbs library finds no RDMA device
    example: 'Failed to get IB devices list: Function not implemented'
    source: rdma-core, libibverbs

  # ibdev2netdev's Up and Down are the interface's. A RoCE port follows it, and an InfiniBand port need not.
  - id: ibdev2netdev-up
    anchor: [' port 1 ==> ', ' port 2 ==> ']
    pattern: '==> \S+ \(Up\)'
    sets: [rdma-netdev-up]
    tool: RDMA ports
    example: mlx5_0 port 1 ==> ens1np0 (Up)
    source: mlnx-tools, ibdev2netdev

  - id: ibdev2netdev-ethernet-down
    anchor: [' port 1 ==> ', ' port 2 ==> ']
    pattern: '(?<device>[\w.-]{1,64}) port \d ==> (?<netdev>(?:en|eth)\S{1,30}) \(Down\)'
    cause: nic.port-down
    confidence: likely
    weak: true
    unless: [rdma-netdev-up, port-states]
    otherwise: nothing
    summary: '{device} is down with its interface {netdev}, and no interface that is shown is up'
    tool: RDMA ports
    example: mlx5_0 port 1 ==> ens1np0 (Down)
    nearMiss: mlx5_0 port 1 ==> ib0 (Down)
    source: mlnx-tools, ibdev2netdev

  - id: ibdev2netdev-other-down
    anchor: [' port 1 ==> ', ' port 2 ==> ']
    pattern: '(?<device>[\w.-]{1,64}) port \d ==> (?<netdev>\S{1,32}) \(Down\)'
    except: '==> (?:en|eth)'
    warning: nic.interface-down
    unless: [rdma-netdev-up, port-states]
    otherwise: nothing
    summary: '{netdev} is down. On InfiniBand {device} can be active all the same: ibstat tells'
    tool: RDMA ports
    example: mlx5_0 port 1 ==> ib0 (Down)
    source: mlnx-tools, ibdev2netdev

  - id: verbs-tool-unknown-device
    anchor:
      - "IB device '"
      - "IB device can't be found"
    pattern: '''(?<name>[\w.:-]{1,32})'' (?:wasn''t found|IB device can''t be found)'
    cause: nic.wrong-hca
    confidence: likely
    weak: true
    summary: 'There is no RDMA device named {name}'
    example:
      - "IB device 'mlx5_14' wasn't found"
      - "ibpanic: [7714] main: 'mlx5_14' IB device can't be found: No such device"
    source: rdma-core, libibverbs

  - id: verbs-no-provider
    anchor:
      - no userspace device-specific driver found for
      - "couldn't open config directory"
      - does not support the kernel ABI of
    pattern: 'libibverbs|uverbs|kernel ABI'
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: The verbs library has no provider for an adapter
    needs: [failure|no-rdma-devices]
    unless: [app.exception]
    example: 'libibverbs: Warning: no userspace device-specific driver found for /sys/class/infiniband_verbs/uverbs3'
    source: rdma-core, libibverbs

  - id: rdmacm-no-devices
    anchor:
      - 'librdmacm: Fatal: no RDMA devices found'
      - 'librdmacm: Fatal: unable to get RDMA device list'
    warning: nic.no-rdma-device
    summary: librdmacm found no usable RDMA device, which is normal on a host that has none
    sets: [no-rdma-devices]
    example: 'librdmacm: Fatal: no RDMA devices found'
    source: librdmacm 1.0, from public reports

  - id: verbs-empty-list
    anchor: '0 HCAs found'
    pattern: '^\s*0 HCAs found'
    warning: nic.no-rdma-device
    summary: ibv_devinfo lists no RDMA device
    sets: [no-rdma-devices]
    example: '0 HCAs found:'
    nearMiss: '10 HCAs found:'
    source: rdma-core, libibverbs/examples/devinfo.c

  - id: verbs-unused-provider
    anchor: "Warning: couldn't load driver '"
    except: 'mlx5|mlx4|libefa'
    noise: host.unused-provider
    summary: The verbs library skips a provider that is not installed
    example: "libibverbs: Warning: couldn't load driver 'libvmw_pvrdma-rdmav34.so': libvmw_pvrdma-rdmav34.so: cannot open shared object file: No such file or directory"
    nearMiss: "libibverbs: Warning: couldn't load driver 'libmlx5-rdmav34.so': libmlx5-rdmav34.so: cannot open shared object file"
    source: rdma-core, libibverbs

  - id: ibstat-device-unreadable
    anchor: "stat of IB device '"
    pattern: 'stat of IB device ''(?<device>[\w.-]{1,32})'' failed'
    warning: nic.device-unreadable
    summary: 'ibstat could not read {device}; a container may see only some adapters'
    example: "ibpanic: [7714] main: stat of IB device 'mlx5_3' failed: No such file or directory"
    source: rdma-core, infiniband-diags and libibumad

  - id: umad-not-loaded
    anchor:
      - 'is ib_umad module loaded?'
      - "can't init UMAD library"
    cause: host.verbs-unavailable
    confidence: possible
    weak: true
    summary: The ib_umad module is not loaded
    example: "ibwarn: [7714] umad_init: can't read ABI version from /sys/class/infiniband_mad/abi_version (No such file or directory): is ib_umad module loaded?"
    source: rdma-core, infiniband-diags and libibumad

  - id: umad-port-closed
    anchor:
      - t open UMAD port
      - t open SMI UMAD port
      - t open GSI UMAD port
      - client_register for mgmt
    warning: nic.umad-unavailable
    summary: 'A tool could not open a management port; it needs root and an InfiniBand port that is up'
    example: "ibwarn: [7714] mad_rpc_open_port: can't open UMAD port ((null):0)"
    source: rdma-core, infiniband-diags and libibumad

  # The subnet manager
  - id: sminfo-no-answer
    anchor:
      - 'sminfo: iberror: failed: query'
      - 'sminfo: iberror: query failed'
      - No SM/SA found on port
      - "can't resolve sm port"
    cause: fabric.no-subnet-manager
    confidence: likely
    summary: No subnet manager answers
    example: 'ibwarn: [7714] sa_get_handle: No SM/SA found on port mlx5_2:1'
    source: rdma-core, infiniband-diags and libibumad

  - id: sminfo-master
    anchor: 'sminfo: sm lid'
    example: 'sminfo: sm lid 3 sm guid 0x1070fd0300aa10c2, activity count 88120 priority 14 state 3 SMINFO_MASTER'
    source: rdma-core, infiniband-diags and libibumad

  - id: mad-no-answer
    anchor: '_do_madrpc failed; dport'
    warning: fabric.mad-timeout
    summary: A management query got no answer
    example: 'ibwarn: [7714] mad_rpc: _do_madrpc failed; dport (Lid 41)'
    source: rdma-core, infiniband-diags and libibumad

  - id: ibping-all-lost
    anchor: '0 received, 100% packet loss, time'
    pattern: ', 0 received, 100% packet loss, time \d+ ms'
    cause: fabric.peer-unreachable
    confidence: possible
    weak: true
    summary: ibping got no answer
    example: '12 packets transmitted, 0 received, 100% packet loss, time 60012 ms'
    nearMiss: '12 packets transmitted, 0 received, 100% packet loss, time 11250ms'
    source: rdma-core, infiniband-diags and libibumad

  - id: opensm-no-port
    anchor:
      - No local ports detected
      - Error from osm_opensm_bind
      - 'ERR 5424: Unable to open port'
    cause: fabric.no-subnet-manager
    confidence: likely
    weak: true
    summary: OpenSM could not bind to a port
    tool: OpenSM
    example: Error from osm_opensm_bind (0x2A)
    source: OpenSM

  - id: opensm-port-down
    anchor: SM port is down
    cause: nic.port-down
    confidence: possible
    weak: true
    summary: "OpenSM's own port is down"
    unless: [subnet-up]
    tool: OpenSM
    example: 'Mar 03 10:41:07 118204 [5A7FC700] 0x80 -> SM port is down'
    source: OpenSM

  - id: opensm-sweep-errors
    anchor:
      - Errors during initialization
      - DR SMP Send completed with error
      - MAD completed in error
    pattern: '0x[\dA-F]{2} -> |ERR [\dA-F]{4}'
    warning: fabric.sweep-errors
    summary: OpenSM could not reach or configure part of the fabric
    tool: OpenSM
    example: 'Mar 03 10:41:07 118204 [5A7FC700] 0x01 -> log_send_error: ERR 5411: DR SMP Send completed with error (IB_TIMEOUT) -- dropping'
    source: OpenSM

  - id: opensm-duplicate-guid
    anchor: Found duplicated node GUID
    warning: fabric.duplicate-guid
    summary: OpenSM found one GUID in two places
    tool: OpenSM
    example: 'report_duplicated_guid: ERR 0D01: Found duplicated node GUID.'
    source: OpenSM

  - id: opensm-link-changes
    anchor: 'num:128 (Link state change)'
    pattern: 'from LID:(?<device>\d+)'
    cause: fabric.link-flap
    confidence: possible
    weak: true
    summary: 'The switch with LID {device} keeps reporting link changes'
    atLeast: 10
    tool: OpenSM
    example: 'log_trap_info: Received Generic Notice type:1 num:128 (Link state change) Producer:2 (Switch) from LID:37 TID:0x0000004400000080'
    source: OpenSM

  - id: opensm-link-integrity
    anchor:
      - 'num:129 (Local Link integrity'
      - 'num:130 (Excessive Buffer Overrun'
    warning: fabric.link-errors
    summary: A port reported link errors to the subnet manager
    tool: OpenSM
    example: 'log_trap_info: Received Generic Notice type:1 num:129 (Local Link integrity threshold reached) Producer:2 (Switch) from LID:37 Port 12'
    source: OpenSM

  - id: opensm-subnet-up
    anchor:
      - SUBNET UP
      - Entering MASTER state
      - Entering STANDBY state
    sets: [subnet-up]
    tool: OpenSM
    example: 'Mar 03 10:41:07 118204 [5A7FC700] 0x02 -> SUBNET UP'
    source: OpenSM

  - id: opensm-unit-failed
    anchor:
      - 'opensm.service: Failed with result'
      - 'opensmd.service: Failed with result'
      - Job for opensm.service failed
      - Job for opensmd.service failed
    cause: fabric.no-subnet-manager
    confidence: possible
    weak: true
    summary: The OpenSM service failed
    tool: systemd
    example: "opensm.service: Failed with result 'exit-code'."
    source: public reports

  - id: openibd-failed
    anchor:
      - Loading HCA driver and Access Layer
      - 'openibd.service: Failed with result'
    pattern: 'FAILED|Failed'
    cause: host.verbs-unavailable
    confidence: likely
    weak: true
    summary: The RDMA drivers did not load
    tool: systemd
    example: 'Loading HCA driver and Access Layer:                       [FAILED]'
    nearMiss: 'Loading HCA driver and Access Layer:                       [  OK  ]'
    source: public reports

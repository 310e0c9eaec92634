version: 1
tool: kernel log
origin: node
signatures:
  # Health
  - id: mlx5-health-compromised
    anchor: "device's health compromised"
    pattern: '(?:mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60})?device''s health compromised'
    cause: nic.hardware-error
    confidence: confirmed
    summary: "An adapter's firmware stopped answering"
    example: "mlx5_core 0000:a1:00.0: poll_health:803:(pid 0): device's health compromised - reached miss count"
    source: Linux, mlx5/core/health.c

  - id: mlx5-health-syndrome
    anchor:
      - ': synd 0x'
      - Health issue observed
    pattern: 'mlx5_core (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)|\S{1,24}): .{0,60}(?:synd 0x[\da-f]+: |Health issue observed, )(?<what>[A-Za-z][A-Za-z ]*[a-z])'
    except: 'severity\([4-7]\)|unrecognized error'
    cause: nic.hardware-error
    confidence: likely
    summary: 'Adapter {device} reports: {what}'
    example:
      - 'mlx5_core 0000:a1:00.0: print_health_info:431:(pid 0): synd 0x1: firmware internal error'
      - 'mlx5_core 0000:a1:00.0: print_health_info:425:(pid 0): Health issue observed, High temperature, severity(2) CRITICAL:'
    nearMiss: 'mlx5_core 0000:a1:00.0: ext_synd 0x8a02'
    source: Linux, mlx5/core/health.c

  - id: mlx5-fatal
    anchor:
      - '): Fatal error '
      - health recovery failed
      - health recovery flow aborted
      - Driver is in error state. Unloading
      - PCI slot is unavailable
      - handling bad device here
      - NIC IFC still
    pattern: 'mlx5_core (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)|\S{1,24}): '
    cause: nic.hardware-error
    confidence: likely
    summary: 'Adapter {device} had a fatal error'
    example: 'mlx5_core 0000:a1:00.0: poll_health:812:(pid 0): Fatal error 3 detected'
    source: Linux, mlx5/core/health.c

  - id: mlx5-recovered
    anchor:
      - health recovery succeeded
      - Sync Reset now. Device is going to reset
    pattern: 'mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): '
    warning: nic.recovered
    summary: 'Adapter {device} was reset'
    example: 'mlx5_core 0000:a1:00.0: mlx5_health_try_recover:340:(pid 912): health recovery succeeded'
    source: Linux, mlx5/core/health.c

  # Firmware commands and start-up
  - id: mlx5-command-timeout
    anchor:
      - Will cause a leak of a command resource
      - No done completion
      - canceled on out of queue timeout
      - timeout while waiting for command semaphore
    pattern: 'mlx5_core (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)|\S{1,24}): '
    cause: nic.hardware-error
    confidence: likely
    summary: 'A firmware command of adapter {device} timed out'
    example: 'mlx5_core 0000:a1:00.0: wait_func:1172:(pid 5521): DESTROY_QP(0x501) timeout. Will cause a leak of a command resource'
    source: Linux, mlx5/core/cmd.c and main.c

  - id: mlx5-probe-failed
    anchor:
      - MS in pre-initializing state, aborting
      - MS in initializing state, aborting
      - mlx5_init_one failed with error code
      - mlx5_load_one failed with error code
      - mlx5_pci_init failed with error code
    pattern: 'mlx5_core (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)|\S{1,24}): '
    cause: nic.hardware-error
    confidence: likely
    summary: 'Adapter {device} did not start'
    example: 'mlx5_core 0000:a1:00.0: mlx5_function_setup:1140:(pid 14): Firmware over 120000 MS in pre-initializing state, aborting'
    source: Linux, mlx5/core/cmd.c and main.c

  - id: mlx5-register-refused
    anchor: ACCESS_REG(0x805)
    pattern: 'failed, status bad (?:operation|parameter)'
    noise: nic.register-refused
    summary: A monitor read a register that the adapter does not have
    example: 'mlx5_core 0000:ab:00.1: mlx5_cmd_out_err:811:(pid 7702): ACCESS_REG(0x805) op_mod(0x1) failed, status bad operation(0x2), syndrome (0x305684), err(-22)'
    nearMiss: 'mlx5_core 0000:ab:00.1: wait_func:1172:(pid 7702): ACCESS_REG(0x805) timeout. Will cause a leak of a command resource'
    source: Linux, mlx5/core/cmd.c and main.c

  - id: mlx5-command-failed
    anchor: ') failed, status '
    pattern: 'mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60} (?<command>[A-Z\d_]{3,40})\(0x[\da-f]+\) op_mod'
    warning: nic.command-failed
    summary: 'Adapter {device} refused the command {command}'
    example: 'mlx5_core 0000:a1:00.0: mlx5_cmd_out_err:811:(pid 7702): CREATE_MKEY(0x200) op_mod(0x0) failed, status limits exceeded(0x8), syndrome (0x59c8a4), err(-12)'
    source: Linux, mlx5/core/cmd.c and main.c

  - id: mlx5-probed
    anchor: ': firmware version: '
    pattern: mlx5_core
    sets: [mlx5-probe]
    example: 'mlx5_core 0000:a1:00.0: firmware version: 28.41.1000'
    source: Linux, mlx5/core/cmd.c and main.c

  - id: mlx5-symbols
    anchor:
      - ': disagrees about version of symbol'
      - ': Unknown symbol '
    pattern: '\b(?<module>mlx5_ib|mlx5_core|mlx4_ib|ib_uverbs|ib_core|rdma_ucm): (?:disagrees|Unknown symbol)'
    cause: host.verbs-unavailable
    confidence: likely
    summary: 'The module {module} does not fit the other RDMA modules'
    example: 'mlx5_ib: disagrees about version of symbol ib_register_device'
    nearMiss: 'nvidia_peermem: Unknown symbol ib_register_peer_memory_client (err -2)'
    source: Linux, mlx5/core/cmd.c and main.c

  # Cables, heat and power
  - id: mlx5-module-error
    anchor: 'Port module event[error]'
    pattern: '(?:mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60})?Port module event\[error\]'
    except: High Temperature
    cause: nic.port-down
    confidence: likely
    weak: true
    summary: An adapter rejected or shut down its cable or transceiver
    example: 'mlx5_core 0000:a1:00.0: Port module event[error]: module 0, Cable error, Bad or shorted cable/module'
    source: Linux, mlx5/core/events.c

  - id: mlx5-module-hot
    anchor: Cable error, High Temperature
    pattern: '(?:mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,110})?Cable error, High'
    cause: nic.hardware-error
    confidence: likely
    summary: An adapter shut down a transceiver that overheated
    example: 'mlx5_core 0000:a1:00.0: Port module event[error]: module 1, Cable error, High Temperature'
    source: Linux, mlx5/core/events.c

  - id: mlx5-cable-unplugged
    anchor: ', Cable unplugged'
    pattern: '(?:mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60})?Port module event'
    cause: nic.port-down
    confidence: likely
    weak: true
    summary: A port has no cable
    needs: [rdma-failure]
    otherwise: noise
    example: 'mlx5_core 0000:a1:00.1: Port module event: module 1, Cable unplugged'
    source: Linux, mlx5/core/events.c

  - id: mlx5-temperature
    anchor: High temperature on sensors
    pattern: 'mlx5_core (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)|\S{1,24}): '
    cause: nic.hardware-error
    confidence: possible
    weak: true
    summary: 'Adapter {device} is too hot'
    needs: [failure]
    example: 'mlx5_core 0000:a1:00.0: temp_warn:170:(pid 0): High temperature on sensors with bit set 0 8000000000000000'
    source: Linux, mlx5/core/events.c

  - id: mlx5-slot-power
    anchor: Detected insufficient power on the PCIe slot
    pattern: '(?:mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60})?Detected insufficient'
    warning: nic.slot-power
    summary: 'A slot advertises less power than its adapter wants; many healthy servers say so'
    example: 'mlx5_core 0000:a1:00.0: mlx5_pcie_event:296:(pid 88): Detected insufficient power on the PCIe slot (25W).'
    source: Linux, mlx5/core/events.c

  - id: mlx5-ports-unpowered
    anchor: network ports have been powered down due to insufficient
    cause: nic.port-down
    confidence: likely
    summary: An adapter turned ports off for lack of slot power
    example: 'mlx5_core 0000:a1:00.0: One or more network ports have been powered down due to insufficient/unadvertised power on the PCIe slot'
    source: Linux, mlx5/core/events.c

  - id: mlx5-power-notice
    anchor:
      - PCIe slot power capability was not advertised
      - PCIe slot advertised sufficient power
    noise: nic.slot-power-notice
    summary: "An adapter notes its slot's power"
    example: 'mlx5_core 0000:a1:00.0: mlx5_pcie_event:292:(pid 88): PCIe slot power capability was not advertised.'
    source: Linux, mlx5/core/events.c

  # Links. Every port says Link down at boot, so a log that holds the driver's start needs many more to show a flap.
  - id: mlx5-link-down
    anchor:
      - ': Link down'
      - ': Link Down'
      - Link DOWN
    pattern: 'mlx(?:5_core|4_en):? (?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d):? )?.{0,50}Link (?:down|Down|DOWN)'
    cause: nic.port-down
    confidence: likely
    summary: "An adapter's link went down"
    needs: [rdma-failure]
    unless: [mlx5-probe]
    otherwise: noise
    example: 'mlx5_core 0000:a1:00.0 ens6np0: Link down'
    nearMiss: 'igb 0000:03:00.0 eno2: Link down'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-link-down-since-boot
    anchor: ': Link down'
    pattern: 'mlx5_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d):? .{0,50}Link down'
    cause: nic.port-down
    confidence: possible
    weak: true
    summary: 'The link of adapter {device} was down'
    needs: [rdma-failure, mlx5-probe]
    otherwise: nothing
    example: 'mlx5_core 0000:a1:00.1 ens6np1: Link down'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-link-flap
    anchor:
      - ': Link down'
      - ': Link Down'
      - Link DOWN
    pattern: 'mlx(?:5_core|4_en):? (?:[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d:? )?(?:.{0,40}[ (])?(?<device>[a-z][\w.-]{1,15})\)?: (?:Port: \d+ )?Link (?:down|Down|DOWN)'
    cause: fabric.link-flap
    confidence: likely
    summary: 'The link of {device} went down again and again'
    unless: [mlx5-probe]
    atLeast: 3
    otherwise: nothing
    example:
      - 'mlx5_core 0000:a1:00.0 ens6np0: Link down'
      - 'mlx4_en: eth4: Link Down'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-link-flap-since-boot
    anchor: ': Link down'
    pattern: 'mlx5_core [\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d (?<device>[\w.-]{1,15}): Link down'
    cause: fabric.link-flap
    confidence: likely
    summary: 'The link of {device} went down again and again'
    needs: [mlx5-probe]
    atLeast: 12
    otherwise: nothing
    example: 'mlx5_core 0000:a1:00.0 ens6np0: Link down'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-link-up
    anchor: ': Link up'
    pattern: mlx5_core
    example: 'mlx5_core 0000:a1:00.0 ens6np0: Link up'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-transmit-timeout
    anchor:
      - TX timeout detected
      - TX timeout on queue
      - '(mlx5_core): transmit queue'
      - '(mlx4_core): transmit queue'
    pattern: 'mlx[45]'
    cause: nic.hardware-error
    confidence: possible
    weak: true
    summary: "An adapter's transmit queue stalled"
    example: 'mlx5_core 0000:a1:00.0 ens6np0: TX timeout detected'
    source: Linux, mlx5/core/en_main.c

  - id: mlx5-error-completion
    anchor:
      - dump error cqe
      - Error cqe on cqn
    warning: nic.error-completion
    summary: An adapter completed a kernel request with an error
    example: 'infiniband mlx5_2: dump_cqe:273:(pid 0): dump error cqe'
    source: Linux, mlx5/core/en_main.c

  # ConnectX-3
  - id: mlx4-internal-error
    anchor:
      - Internal error detected
      - device is going to be reset
      - timed out (go bit not cleared)
      - Fail to reset HCA
    pattern: 'mlx4_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): '
    cause: nic.hardware-error
    confidence: likely
    summary: 'Adapter {device} had an internal error'
    example: 'mlx4_core 0000:82:00.0: Internal error detected:'
    source: Linux, mlx4/catas.c

  # IPoIB
  - id: ipoib-transmit-timeout
    anchor: 'transmit timeout: latency'
    pattern: '(?<device>[\w.-]{1,15}): transmit timeout'
    cause: fabric.peer-unreachable
    confidence: possible
    weak: true
    summary: 'IPoIB could not send on {device}'
    example: 'ib1: transmit timeout: latency 2140 msecs'
    source: Linux, ulp/ipoib

  - id: ipoib-join-failed
    anchor: multicast join failed for
    pattern: '(?<device>[\w.-]{1,15}): (?:sendonly )?multicast join failed for [\da-f:]+, status -(?:110|11)\b'
    cause: fabric.no-subnet-manager
    confidence: possible
    weak: true
    summary: 'The subnet manager does not answer the multicast joins of {device}'
    atLeast: 3
    example: 'ib1: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -110'
    nearMiss: 'ib1: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22'
    source: Linux, ulp/ipoib

  - id: ipoib-join-refused
    anchor: multicast join failed for
    pattern: '(?<device>[\w.-]{1,15}): (?:sendonly )?multicast join failed for [\da-f:]+, status -22'
    warning: nic.ipoib-join-refused
    summary: 'The subnet manager refused a multicast join of {device}; check its partition, rate and MTU'
    example: 'ib1: multicast join failed for ff12:401b:ffff:0000:0000:0000:ffff:ffff, status -22'
    source: Linux, ulp/ipoib

  - id: ipoib-connected-mode
    anchor: will cause multicast packet drops
    noise: nic.ipoib-mode
    summary: IPoIB notes the limits of connected mode
    example: 'ib1: mtu > 4092 will cause multicast packet drops.'
    source: Linux, ulp/ipoib

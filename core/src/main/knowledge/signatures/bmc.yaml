version: 1
tool: ipmitool sel
origin: node
signatures:
  # An event log holds years of entries. None is more than a weak cause, and beside a job's output each is only a warning.
  - id: sel-entry
    anchor:
      - '| Asserted'
      - '| Deasserted'
      - 'SEL Record ID '
      - SEL has no entries
    example: '  3c | 03/03/2025 | 10:41:07 | System Boot Initiated #0x01 | Initiated by power up | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-bus-fatal
    anchor:
      - Bus Fatal Error
      - Bus Uncorrectable error
      - PCI SERR
      - PCI PERR
    pattern: '(?:\||Description +:) (?<event>Bus Fatal Error|Bus Uncorrectable error|PCI [SP]ERR)'
    except: Deasserted
    cause: pcie.aer-errors
    confidence: possible
    weak: true
    summary: 'The BMC logged: {event}'
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | Critical Interrupt PCIe Err | Bus Uncorrectable error | Asserted'
    nearMiss: '  3e | 03/03/2025 | 10:44:51 | Critical Interrupt PCIe Err | Bus Uncorrectable error | Deasserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-bus-corrected
    anchor:
      - Bus Correctable error
      - '| Bus Degraded'
    except: Deasserted
    warning: pcie.bmc-corrected-error
    summary: The BMC logged corrected errors or a degraded link on PCIe
    example: '  3d | 03/03/2025 | 10:41:07 | Critical Interrupt PCIe Err | Bus Correctable error | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-memory-uncorrectable
    anchor:
      - '| Uncorrectable ECC'
      - ': Uncorrectable ECC'
      - Memory Scrub Failed
    pattern: '\| Memory[^|]{0,40}\| (?:Uncorrectable ECC|Memory Scrub)|Description +: Uncorrectable ECC'
    except: Deasserted
    cause: host.hardware-error
    confidence: likely
    weak: true
    summary: The BMC logged an uncorrectable error in host memory
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | Memory #0x87 | Uncorrectable ECC (DIMM C1) | Asserted'
    nearMiss: '| Fan  Temp  Perf | Uncorrectable ECC |'
    source: ipmitool, ipmi_sel.h

  - id: sel-memory-corrected
    anchor:
      - '| Correctable ECC'
      - Correctable memory error logging disabled
      - Correctable machine check error
    pattern: '\| Asserted'
    warning: host.corrected-error
    summary: The BMC logged corrected memory or processor errors
    example: '  3d | 03/03/2025 | 10:41:07 | Memory #0x87 | Correctable ECC | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-processor-fault
    anchor:
      - '| IERR '
      - ': IERR '
      - Uncorrectable machine check exception
      - Uncorrectable CPU-complex Error
      - 'CATERR '
    pattern: '\| Asserted|Description +: '
    cause: host.hardware-error
    confidence: likely
    weak: true
    summary: The BMC logged a fatal processor error
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | Processor CPU1 Status | IERR | Asserted'
    nearMiss: '  3e | 03/03/2025 | 10:44:51 | Processor CPU1 Status | IERR | Deasserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-thermal-trip
    anchor:
      - Thermal Trip
      - Critical Overtemperature
    pattern: '\| Asserted|Description +: '
    cause: host.hardware-error
    confidence: likely
    weak: true
    summary: The BMC logged a shutdown from overheating
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | Processor CPU1 Status | Thermal Trip | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-temperature
    anchor:
      - Upper Critical going high
      - Upper Non-recoverable going high
    pattern: '\| Temperature ?(?<sensor>[^|]{0,40}?) *\|'
    except: Deasserted
    warning: host.overheating
    summary: The BMC logged a critical temperature
    example: '  3d | 03/03/2025 | 10:41:07 | Temperature GPU3 Temp | Upper Critical going high | Asserted | Reading 93 > Threshold 90 degrees C'
    source: ipmitool, ipmi_sel.h

  - id: sel-fan-or-voltage
    anchor:
      - 'Critical going '
      - 'Non-recoverable going '
    pattern: '\| (?<kind>Fan|Voltage|Current)\b'
    except: Deasserted
    warning: host.sensor-critical
    summary: 'The BMC logged a critical reading ({kind})'
    example: '  3d | 03/03/2025 | 10:41:07 | Fan FAN4 | Lower Critical going low  | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-power-supply
    anchor:
      - Failure detected
      - Predictive failure
      - AC lost
      - AC out-of-range
      - Redundancy Lost
    pattern: '\| Power (?:Supply|Unit)'
    except: Deasserted
    warning: host.power-supply
    summary: The BMC logged a power supply fault or a loss of input power
    example: '  3d | 03/03/2025 | 10:41:07 | Power Supply PSU3 Status | Power Supply AC lost | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-watchdog-reset
    anchor:
      - '| Hard reset'
      - '| Power cycle'
      - '| Power down'
    pattern: '\| Watchdog'
    except: Deasserted
    cause: host.node-lost
    confidence: possible
    weak: true
    summary: "The BMC's watchdog reset the host"
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | Watchdog2 #0x71 | Hard reset | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-os-stop
    anchor: Run-time critical stop
    except: Deasserted
    cause: host.kernel-panic
    confidence: possible
    weak: true
    summary: The BMC logged a crash of the operating system
    unless: [job]
    example: '  3d | 03/03/2025 | 10:41:07 | OS Critical Stop #0x46 | Run-time critical stop | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-slot-or-drive
    anchor:
      - '| Fault Status'
      - '| Drive Fault'
    pattern: '\| Asserted'
    warning: host.component-fault
    summary: The BMC logged a fault in a slot or a drive
    example: '  3d | 03/03/2025 | 10:41:07 | Slot / Connector PCIe 5 | Fault Status | Asserted'
    source: ipmitool, ipmi_sel.h

  - id: sel-full
    anchor:
      - '| Log full'
      - '| All event logging disabled'
    pattern: '\| Asserted'
    warning: host.event-log-full
    summary: "The BMC's event log is full, so later events are missing"
    example: '  3d | 03/03/2025 | 10:41:07 | Event Logging Disabled SEL | Log full | Asserted'
    source: ipmitool, ipmi_sel.h

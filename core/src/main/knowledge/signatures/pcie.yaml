version: 1
tool: kernel log
origin: node
signatures:
  # AER. Newer kernels write Correctable and Uncorrectable. Errors of wireless, sound, USB and disk devices are passed over.
  - id: aer-fatal
    anchor:
      - severity=Uncorrected (Fatal)
      - severity=Uncorrectable (Fatal)
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AER: )?PCIe Bus Error: )?severity='
    except: 'iwlwifi|ath\d+k|rtw_?\w|r8169|xhci_hcd|nvme'
    cause: pcie.aer-errors
    confidence: likely
    summary: A PCIe link reported a fatal error
    example: 'pcieport 0000:40:01.1: PCIe Bus Error: severity=Uncorrectable (Fatal), type=Data Link Layer, (Receiver ID)'
    source: Linux, drivers/pci/pcie

  - id: aer-fatal-received
    anchor:
      - Uncorrected (Fatal) error
      - Uncorrectable (Fatal) error
    pattern: '\(Fatal\) error (?:message )?received(?:(?::| from) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d))?'
    cause: pcie.aer-errors
    confidence: likely
    summary: A PCIe port received a fatal error
    example:
      - 'pcieport 0000:40:01.1: AER: Uncorrectable (Fatal) error message received from 0000:41:00.0'
      - 'pcieport 0000:80:02.0: AER: Uncorrected (Fatal) error received: id=8010'
    source: Linux, drivers/pci/pcie

  - id: aer-non-fatal
    anchor:
      - severity=Uncorrected (Non-Fatal)
      - severity=Uncorrectable (Non-Fatal)
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AER: )?PCIe Bus Error: )?severity='
    except: 'iwlwifi|ath\d+k|rtw_?\w|r8169|xhci_hcd|nvme'
    cause: pcie.aer-errors
    confidence: likely
    weak: true
    summary: A PCIe link reported an uncorrected error
    example: 'nvidia 0000:41:00.0: PCIe Bus Error: severity=Uncorrected (Non-Fatal), type=Transaction Layer, (Requester ID)'
    nearMiss: 'iwlwifi 0000:05:00.0: PCIe Bus Error: severity=Uncorrected (Non-Fatal), type=Transaction Layer, (Requester ID)'
    source: Linux, drivers/pci/pcie

  - id: aer-non-fatal-received
    anchor:
      - Uncorrected (Non-Fatal) error
      - Uncorrectable (Non-Fatal) error
    pattern: 'Fatal\) error (?:message )?received(?:(?::| from) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d))?'
    cause: pcie.aer-errors
    confidence: possible
    weak: true
    summary: A PCIe port received an uncorrected error
    example: 'pcieport 0000:40:01.1: AER: Multiple Uncorrected (Non-Fatal) error received: 0000:41:00.0'
    source: Linux, drivers/pci/pcie

  # A few corrected errors are normal. Three make a stream in an excerpt; a log that goes back to boot needs many more.
  - id: aer-corrected-excerpt
    anchor:
      - severity=Corrected
      - severity=Correctable
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AER: )?PCIe Bus Error: )?severity=Correct'
    except: 'iwlwifi|ath\d+k|rtw_?\w|r8169|xhci_hcd|nvme|alx 0'
    cause: pcie.aer-errors
    confidence: likely
    weak: true
    summary: A PCIe link reports corrected errors
    unless: [kernel-boot]
    atLeast: 3
    example: 'pcieport 0000:40:01.1: PCIe Bus Error: severity=Correctable, type=Physical Layer, (Receiver ID)'
    source: Linux, drivers/pci/pcie

  - id: aer-corrected-stream
    anchor:
      - severity=Corrected
      - severity=Correctable
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AER: )?PCIe Bus Error: )?severity=Correct'
    except: 'iwlwifi|ath\d+k|rtw_?\w|r8169|xhci_hcd|nvme|alx 0'
    cause: pcie.aer-errors
    confidence: likely
    weak: true
    summary: A PCIe link reports a stream of corrected errors
    needs: [kernel-boot]
    atLeast: 30
    otherwise: nothing
    example: 'nvidia 0000:41:00.0: AER: PCIe Bus Error: severity=Corrected, type=Data Link Layer, (Receiver ID)'
    source: Linux, drivers/pci/pcie

  - id: aer-corrected-received
    anchor:
      - Corrected error received
      - Corrected error message received
      - Correctable error received
      - Correctable error message received
    pattern: 'error (?:message )?received(?:(?::| from) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d))?'
    cause: pcie.aer-errors
    confidence: possible
    weak: true
    summary: A PCIe port keeps receiving corrected errors
    unless: [kernel-boot]
    atLeast: 3
    otherwise: nothing
    example: 'pcieport 0000:40:01.1: AER: Multiple Correctable error message received from 0000:41:00.0'
    source: Linux, drivers/pci/pcie

  - id: aer-not-recovered
    anchor:
      - "AER: can't recover"
      - 'AER: device recovery failed'
      - 'AER: Device recovery failed'
      - 'AER: subordinate device reset failed'
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): )?AER: '
    cause: pcie.aer-errors
    confidence: likely
    weak: true
    summary: A device did not recover from a PCIe error
    example: "nvidia 0000:41:00.0: AER: can't recover (no error_detected callback)"
    source: Linux, drivers/pci/pcie

  - id: aer-firmware-status
    anchor: 'aer_status: 0x'
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AER: )?)?aer_status'
    warning: pcie.aer-status
    summary: The firmware passed on a PCIe error
    example: 'nvidia 0000:41:00.0: AER: aer_status: 0x00000001, aer_mask: 0x00000000'
    source: Linux, drivers/pci/pcie

  - id: aer-not-granted
    anchor:
      - '_OSC: platform does not support'
      - '_OSC: not requesting OS control'
      - '_OSC failed (AE_'
    noise: pcie.firmware-owns-aer
    summary: The firmware keeps control of some PCIe features
    example: 'acpi PNP0A08:02: _OSC: platform does not support [SHPCHotplug AER]'
    source: Linux, drivers/pci/pcie

  - id: dpc-containment
    anchor:
      - containment event, status
      - 'DPC: unmasked uncorrectable error detected'
      - 'DPC: ERR_FATAL detected'
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): )?(?:DPC|dpc)'
    cause: pcie.aer-errors
    confidence: likely
    summary: A PCIe port cut its link to contain an error
    example: 'pcieport 0000:97:02.0: DPC: containment event, status:0x1f01 source:0x0000'
    nearMiss: 'pcieport 0000:97:02.0: DPC: error containment capabilities: Int Msg #0, RPExt+'
    source: Linux, drivers/pci/pcie

  # Devices that disappear. A hot-plug slot may as well hold a disk or a dock.
  - id: pciehp-link-down
    anchor:
      - '): Link Down'
      - '): Card not present'
    pattern: '(?:(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d)(?::pcie\d+)?: (?:pciehp: )?)?Slot\([\w-]{1,12}\): (?:Link Down|Card not present)'
    cause: pcie.gpu-off-bus
    confidence: possible
    weak: true
    summary: The device in a PCIe slot went away
    needs: [failure]
    example: 'pcieport 0000:18:00.0: pciehp: Slot(12): Link Down'
    source: Linux, drivers/pci

  - id: pciehp-power-fault
    anchor: '): Power fault'
    pattern: 'Slot\((?<slot>[\w-]{1,12})\): Power fault'
    warning: pcie.slot-power-fault
    summary: 'PCIe slot {slot} reported a power fault'
    example: 'pcieport 0000:18:00.0: pciehp: Slot(12): Power fault'
    source: Linux, drivers/pci

  - id: pci-gpu-inaccessible
    anchor:
      - device inaccessible
      - config space inaccessible
      - '; giving up'
    pattern: 'nvidia (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:Unable to change power state|can''t change power state|not ready)'
    cause: pcie.gpu-off-bus
    confidence: likely
    summary: 'GPU {device} does not answer on the PCIe bus'
    example: 'nvidia 0000:9a:00.0: Unable to change power state from D3cold to D0, device inaccessible'
    nearMiss: 'xhci_hcd 0000:05:00.3: Unable to change power state from D3cold to D0, device inaccessible'
    source: Linux, drivers/pci

  - id: pci-device-inaccessible
    anchor:
      - device inaccessible
      - config space inaccessible
      - '; giving up'
    pattern: '(?:vfio-pci|pcieport|\bpci) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:Unable to change power state|can''t change power state|not ready)'
    cause: pcie.gpu-off-bus
    confidence: possible
    weak: true
    summary: 'PCIe device {device} does not answer'
    needs: [failure]
    example: 'vfio-pci 0000:9a:00.0: not ready 65535ms after FLR; giving up'
    source: Linux, drivers/pci

  - id: pci-link-not-trained
    anchor:
      - Data Link Layer Link Active not set in
      - broken device, retraining non-functional downstream link
    warning: pcie.link-not-trained
    summary: A PCIe link did not come up
    example: 'pcieport 0000:18:00.0: Data Link Layer Link Active not set in 1000 msec'
    source: Linux, drivers/pci

  # BARs. The kernel often fails at first and then finds room; bridge windows and SR-IOV ranges fail on healthy hosts.
  - id: pci-bar-no-space
    anchor:
      - ': no space for [mem'
      - ': failed to assign'
      - "can't assign; no space"
    pattern: '(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): BAR [0-5](?:: no space for \[mem|: failed to assign \[mem| \[mem [^\]]{1,60}\]: (?:can''t assign|failed to assign))'
    cause: pcie.bar-unassigned
    confidence: possible
    weak: true
    summary: 'The kernel found no address range for a BAR of {device}'
    needs: ['nvidia-probe-failed|pcie.bar-unassigned']
    otherwise: noise
    example:
      - 'pci 0000:c1:00.0: BAR 1: no space for [mem size 0x2000000000 64bit pref]'
      - "pci 0000:c1:00.0: BAR 1 [mem size 0x2000000000 64bit pref]: can't assign; no space"
    nearMiss: 'pci 0000:c0:01.0: BAR 15: no space for [mem size 0x00400000 64bit pref]'
    source: Linux, drivers/pci

  - id: pci-window-no-space
    anchor:
      - ': no space for ['
      - ': failed to assign'
      - "can't assign; no space"
    pattern: 'BAR (?:[6-9]|1\d): |\[io |bridge window|VF BAR|ROM \['
    noise: pcie.unused-window
    summary: A bridge window, ROM or SR-IOV range got no address, which is common
    example: 'pci 0000:c0:01.0: BAR 13: no space for [io  size 0x2000]'
    nearMiss: 'pci 0000:c1:00.0: BAR 1: no space for [mem size 0x2000000000 64bit pref]'
    source: Linux, drivers/pci

  - id: pci-bar-blocks-driver
    anchor:
      - "can't enable device"
      - Missing registers BAR, aborting
    pattern: '(?:nvidia|mlx5_core|mlx4_core) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{0,60}BAR'
    cause: pcie.bar-unassigned
    confidence: likely
    summary: '{device} cannot be enabled because a BAR has no address'
    example: "nvidia 0000:c1:00.0: can't enable device: BAR 0 [mem 0x00000000-0x00ffffff] not assigned"
    source: Linux, drivers/pci

  # Bandwidth. A GPU idles at a low speed and a virtual machine may see an emulated port, so only an adapter's line can be a cause.
  - id: pci-adapter-bandwidth
    anchor: available PCIe bandwidth, limited by
    pattern: 'mlx[45]_core (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?<rate>[\d.]+) Gb/s available'
    except: 'Unknown|x255|x0 link'
    cause: pcie.link-degraded
    confidence: possible
    weak: true
    summary: 'Adapter {device} gets only {rate} Gb/s from its PCIe link'
    unless: [kernel-boot, failure]
    example: 'mlx5_core 0000:a1:00.0: 63.008 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x8 link at 0000:a0:03.1 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)'
    nearMiss: 'mlx5_core 0000:a1:00.0: 252.048 Gb/s available PCIe bandwidth (16.0 GT/s PCIe x16 link)'
    source: Linux, drivers/pci

  - id: pci-narrow-link
    anchor: available PCIe bandwidth, limited by
    pattern: '(?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): .{1,70} x(?<width>[1248]) link at .{1,80} x16 link'
    except: 'mlx[45]_core'
    warning: pcie.narrow-link
    summary: '{device} can use 16 lanes and has {width}'
    example: 'pci 0000:61:00.0: 31.504 Gb/s available PCIe bandwidth, limited by 8.0 GT/s PCIe x4 link at 0000:60:01.1 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)'
    nearMiss: 'pci 0000:61:00.0: 32.000 Gb/s available PCIe bandwidth, limited by 2.5 GT/s PCIe x16 link at 0000:60:01.1 (capable of 252.048 Gb/s with 16.0 GT/s PCIe x16 link)'
    source: Linux, drivers/pci

  # Errors that the firmware reports. The severity and the kind are on different lines.
  - id: ghes-uncorrected
    anchor:
      - 'event severity: fatal'
      - 'event severity: recoverable'
    warning: host.firmware-error-report
    summary: The firmware reported an uncorrected hardware error
    sets: [ghes-uncorrected]
    example: '{2}[Hardware Error]: event severity: fatal'
    source: Linux, drivers/firmware/efi/cper.c

  - id: ghes-corrected
    anchor: 'event severity: corrected'
    warning: host.corrected-error
    summary: The firmware reported a corrected hardware error
    example: '{2}[Hardware Error]: event severity: corrected'
    source: Linux, drivers/firmware/efi/cper.c

  - id: ghes-pcie
    anchor: 'section_type: PCIe error'
    cause: pcie.aer-errors
    confidence: likely
    summary: The firmware reported an uncorrected PCIe error
    needs: [ghes-uncorrected]
    otherwise: nothing
    example: '{2}[Hardware Error]:   section_type: PCIe error'
    source: Linux, drivers/firmware/efi/cper.c

  - id: ghes-pcie-stream
    anchor: 'section_type: PCIe error'
    cause: pcie.aer-errors
    confidence: possible
    weak: true
    summary: The firmware keeps reporting PCIe errors
    unless: [ghes-uncorrected]
    atLeast: 5
    otherwise: nothing
    example: '{7}[Hardware Error]:   section_type: PCIe error'
    source: Linux, drivers/firmware/efi/cper.c

  - id: ghes-memory-or-cpu
    anchor:
      - 'section_type: memory error'
      - 'section_type: general processor error'
      - 'section_type: IA32/X64 processor error'
      - 'section_type: ARM processor error'
    cause: host.hardware-error
    confidence: likely
    weak: true
    summary: The firmware reported an uncorrected memory or processor error
    needs: [ghes-uncorrected]
    otherwise: nothing
    example: '{2}[Hardware Error]:   section_type: memory error'
    source: Linux, drivers/firmware/efi/cper.c

  # IOMMU faults
  - id: iommu-amd-gpu-or-nic
    anchor: IO_PAGE_FAULT
    pattern: '(?:nvidia|mlx5_core|mlx4_core) (?<device>[\da-f]{4,5}:[\da-f]{2}:[\da-f]{2}\.\d): (?:AMD-Vi: )?Event logged'
    cause: pcie.p2p-blocked
    confidence: likely
    summary: 'The IOMMU blocked transfers of {device}'
    example: 'nvidia 0000:81:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0021 address=0xb2139000 flags=0x0020]'
    nearMiss: 'ahci 0000:07:00.0: AMD-Vi: Event logged [IO_PAGE_FAULT domain=0x0009 address=0x1000 flags=0x0000]'
    source: Linux, drivers/iommu

  - id: iommu-amd-unnamed
    anchor: 'IO_PAGE_FAULT device='
    pattern: 'device=(?<device>(?:[\da-f]{4}:)?[\da-f]{2}:[\da-f]{2}\.\d)'
    except: 'device=(?:0000:)?00:'
    cause: pcie.p2p-blocked
    confidence: possible
    weak: true
    summary: 'The IOMMU blocked transfers of {device}'
    example: 'AMD-Vi: Event logged [IO_PAGE_FAULT device=42:00.0 domain=0x0011 address=0x00000000c0139000 flags=0x0020]'
    source: Linux, drivers/iommu

  # Bus 00 holds the chipset's own devices, whose faults are common and unrelated.
  - id: iommu-intel-fault
    anchor: '] Request device ['
    pattern: 'DMA (?:Read|Write)[^\]]{0,20}\] Request device \[(?<device>(?:[\da-f]{4}:)?[\da-f]{2}:[\da-f]{2}\.\d)\]'
    except: 'device \[(?:0000:)?00:'
    cause: pcie.p2p-blocked
    confidence: possible
    weak: true
    summary: 'The IOMMU blocked transfers of {device}'
    example: 'DMAR: [DMA Write NO_PASID] Request device [b1:00.0] fault addr 0x39f800000000 [fault reason 0x05] PTE Write access is not set'
    nearMiss: 'DMAR: [DMA Read NO_PASID] Request device [00:02.0] fault addr 0x0 [fault reason 0x06] PTE Read access is not set'
    source: Linux, drivers/iommu

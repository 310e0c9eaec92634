version: 1
causes:
  - id: pcie.nvswitch-missing
    title: An NVSwitch is missing from the PCIe bus
    about: >-
      The GPU baseboard shows fewer NVSwitches than it is built with, so Fabric Manager matches no topology and exits.
      Every CUDA program then fails with error 802, even on one GPU. OS logs cannot say whether the switch, a cable, a
      retimer or the baseboard failed.
    owner: node
    action: power-cycle
    stage: hardware
    lasts: true
    explains: [nvlink.fm-no-switch, nvlink.fm-not-running]
    settle:
      do: 'Count the NVSwitches: an 8-GPU Hopper board has 4, an A100 board 6'
      run: lspci -nn -d 10de::0680
    next:
      - do: Save evidence first
        run: sudo railscope collect --full
      - do: Remove power fully (a reboot or BMC reset is not enough) and reseat the baseboard cables
      - do: Accept the node layer by layer
        run: sudo railscope verify --run
      - do: 'If it stays missing, go to the vendor with BMC logs: OS logs cannot say which part failed'
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE, NCCL_NVLS_ENABLE, CUDA_VISIBLE_DEVICES]
    source: Common operating practice; no upstream document

  - id: pcie.gpu-missing
    title: A GPU is missing from the PCIe bus
    about: >-
      The node shows fewer GPUs than it should have, and nothing says that one was lost while running. A GPU that the
      firmware never enumerated is invisible to the driver. A container, a virtual machine or a scheduler can also
      hide GPUs on purpose, so count on the host.
    owner: node
    action: power-cycle
    stage: hardware
    lasts: true
    explains: [launcher.misconfigured, cuda.no-device, nccl.duplicate-gpu, nvlink.fabric-not-ready]
    settle:
      do: Count the GPUs on the host, outside any container or job
      run: "lspci -nn -d 10de: | grep -E '3D|VGA'"
    next:
      - do: Save evidence first
        run: sudo railscope collect --full
      - do: Compare the PCIe tree with a good node to find the empty slot
        run: lspci -tv
      - do: Remove power fully, then reseat the GPU, its riser and its power cables
      - do: If it stays missing, go to the vendor with BMC logs
    wontHelp: [reinstalling the driver]
    source: Common operating practice; no upstream document

  - id: pcie.gpu-off-bus
    title: A GPU fell off the PCIe bus
    about: >-
      The driver can no longer reach the GPU over PCIe (Xid 79). Power, heat, the slot, a riser or the GPU itself can
      be at fault, and the log does not say which. Later errors on that GPU and on its NVLink peers are consequences.
    owner: node
    action: reboot
    stage: hardware
    lasts: true
    explains: [gpu.gsp-timeout, gpu.engine-fault, gpu.init-failed, app.illegal-access, pcie.aer-errors,
      pcie.link-degraded, pcie.gpu-missing, nvlink.link-error, nvlink.switch-error, driver.not-loaded,
      driver.unresponsive]
    settle:
      do: Look for Xid 79 in the kernel log
      run: sudo dmesg -T | grep -E 'Xid|fallen off'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Drain and reboot the node; remove power fully if the GPU does not come back
      - do: If it recurs, check power cables and cooling, and reseat the GPU
      - do: 'Swap it with a good GPU: a fault that moves is the card, one that stays is the slot'
    wontHelp: [retrying on this node, NCCL settings]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: pcie.link-degraded
    title: A PCIe link runs below its capability
    about: >-
      The link trained with fewer lanes or at a lower speed than the device supports, which slows transfers to the
      host and the network. A lower speed on an idle GPU is only power saving; a reduced width is the dependable sign.
      The slot may also have fewer lanes by design.
    owner: node
    action: repair
    stage: hardware
    degrades: true
    settle:
      do: Compare LnkSta with LnkCap while the device is busy
      run: sudo lspci -vv -s BDF | grep -E 'LnkCap:|LnkSta:'
    next:
      - do: Find the port above the device, and check that it offers as many lanes
        run: lspci -PP -s BDF
      - do: Drain the node, remove power, and reseat the device and its riser or cable
      - do: If the width stays low, try another slot to tell card from slot
    wontHelp: [NCCL settings]
    source: Common operating practice; no upstream document

  - id: pcie.aer-errors
    title: A PCIe link reports errors
    about: >-
      The kernel logged an uncorrectable PCIe error, or a stream of corrected ones. The address is often the port
      above the device, so the fault can be the card, a riser, a cable or the slot. A few corrected errors are normal.
    owner: node
    action: repair
    stage: hardware
    explains: [pcie.link-degraded]
    settle:
      do: Read the error counters twice, a minute apart, under load
      run: grep . /sys/bus/pci/devices/BDF/aer_dev_*
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Find the device below the port that reports
        run: lspci -tv
      - do: Drain the node, remove power, and reseat that device and its riser or cable
      - do: If errors return, move the device to another slot to tell card from slot
    wontHelp: [pci=noaer]
    source: Linux, Documentation/PCI/pcieaer-howto.rst

  - id: pcie.p2p-blocked
    title: ACS or the IOMMU blocks peer-to-peer PCIe traffic
    about: >-
      GPUs and NICs exchange data directly over PCIe. Access Control Services or a translating IOMMU send that traffic
      through the CPU, where it can be slowed or refused. Virtual machines need ACS, and must use ATS instead of
      turning it off.
    owner: node
    action: fix-config
    stage: hardware
    explains: [app.illegal-access, fabric.peer-unreachable]
    settle:
      do: 'Rerun without peer-to-peer traffic: success points to this path'
      run: NCCL_P2P_DISABLE=1 NCCL_NET_GDR_LEVEL=LOC COMMAND
    next:
      - do: Look for SrcValid+ or ReqRedir+ on the bridges above GPUs and NICs
        run: sudo lspci -vvv | grep ACSCtl
      - do: Check the IOMMU mode and look for faults
        run: sudo dmesg | grep -E 'Default domain type|DMAR|AMD-Vi'
      - do: On bare metal, turn off ACS and IOMMU translation in the BIOS or boot options, and reboot
    wontHelp: [a longer timeout]
    source: NCCL user guide, Troubleshooting

  - id: pcie.bar-unassigned
    title: A GPU was given no PCI address space
    about: >-
      The firmware and the kernel found no room for one of the memory windows (BARs) of the GPU, so the driver refuses
      it. Data-centre GPUs need very large 64-bit windows. It is a BIOS, hypervisor or boot setting, rarely a broken
      card.
    owner: node
    action: fix-config
    stage: hardware
    lasts: true
    explains: [gpu.init-failed]
    settle:
      do: Look for a region that is unassigned, ignored or absent
      run: sudo lspci -vv -s BDF | grep Region
    next:
      - do: See which assignment failed
        run: sudo dmesg | grep -E 'BAR ?[0-9]|bridge window'
      - do: Enable Above 4G Decoding in the BIOS; for a virtual machine, enlarge its 64-bit MMIO window
      - do: If that is not enough, boot with pci=realloc (or pci=realloc=off, if it is on already)
    wontHelp: [reinstalling the driver]
    source: NVIDIA/open-gpu-kernel-modules, kernel-open/nvidia/nv-pci.c

version: 1
causes:
  - id: gpu.ecc-uncorrectable
    title: A GPU had an uncorrectable memory error
    about: >-
      ECC found corrupt data in GPU memory that it could not repair (Xid 48, 94, 95 or 140), and the work that used it
      was stopped. A reset takes the bad DRAM row out of use. Xid 94 with ECC counters at zero can instead be a bad
      access to a peer GPU.
    owner: node
    action: reset-gpu
    stage: hardware
    explains: [gpu.row-remap-pending, gpu.engine-fault, app.illegal-access]
    settle:
      do: Look for uncorrectable counts above zero
      run: nvidia-smi -q -d ECC,ROW_REMAPPER
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Drain the node, stop whatever holds the GPU and reset it; reboot if that is refused
        run: sudo nvidia-smi --gpu-reset -i BDF
      - do: Check that no remap is pending or has failed, then requeue from a checkpoint
        run: nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT
      - do: Go to the vendor if it recurs, a remap failed or the SRAM threshold is exceeded
    wontHelp: [NCCL settings, a longer timeout]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: gpu.row-remap-pending
    title: A GPU needs a reset to retire bad memory
    about: >-
      The GPU has marked a weak memory row or page for replacement (Xid 63). The change takes effect at the next
      reset. This is the repair working as designed, and by itself it ends no job.
    owner: node
    action: reset-gpu
    stage: hardware
    degrades: true
    settle:
      do: 'Look for Pending: Yes'
      run: nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT
    next:
      - do: Record the counters first
        run: nvidia-smi -q -d ECC,ROW_REMAPPER,PAGE_RETIREMENT
      - do: Reset the GPU once its job has ended
        run: sudo nvidia-smi --gpu-reset -i BDF
      - do: Check that nothing is pending any more
        run: nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT
    wontHelp: [restarting the job]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: gpu.row-remap-failure
    title: A GPU could not retire its bad memory
    about: >-
      The GPU failed to record a replacement for a bad memory row or page (Xid 64), for example because the bank has
      no spare rows left. The bad memory can stay in use and end later jobs. Such a GPU usually has to be replaced.
    owner: node
    action: repair
    stage: hardware
    lasts: true
    survivesReboot: true
    explains: [gpu.ecc-uncorrectable]
    settle:
      do: 'Look for Remapping Failure Occurred: Yes'
      run: nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Drain the node and requeue the job elsewhere
      - do: Give the vendor the report and the serial number; expect to run their field diagnostic
        run: nvidia-smi --query-gpu=pci.bus_id,serial,uuid --format=csv
    wontHelp: [retrying on this node, reinstalling the driver]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: gpu.gsp-timeout
    title: A GPU's GSP firmware hung or crashed
    about: >-
      The driver runs much of its work on a processor inside the GPU, the GSP, which stopped answering or reported an
      error (Xid 119 or 120). Every caller, nvidia-smi included, can then hang until a reset. The process named in the
      Xid is only the one that asked next.
    owner: node
    action: reset-gpu
    stage: hardware
    lasts: true
    explains: [gpu.engine-fault, cuda.no-device, driver.unresponsive]
    settle:
      do: Look for Xid 119 or 120, and for any Xid before it
      run: sudo dmesg -T | grep -E 'NVRM|Xid'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Drain the node, stop whatever holds the GPU and reset it; reboot if that is refused
        run: sudo nvidia-smi --gpu-reset -i BDF
      - do: If it recurs on several nodes, update the driver; if on one GPU only, go to the vendor
    wontHelp: [retrying on this node, NCCL settings]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: gpu.init-failed
    title: The driver could not initialise a GPU
    about: >-
      The GPU is on the PCIe bus, but the driver gave up while starting it (RmInitAdapter failed, or Xid 143).
      nvidia-smi then omits it or finds no device. Missing firmware files, power, passthrough settings and a failed
      GPU all look like this.
    owner: node
    action: power-cycle
    stage: hardware
    lasts: true
    explains: [driver.not-loaded, cuda.no-device, pcie.gpu-missing, host.kernel-hang, driver.unresponsive]
    settle:
      do: Read the driver lines just before RmInitAdapter failed
      run: sudo dmesg -T | grep -E 'NVRM|nvidia'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: If every GPU fails, check the driver flavour, its GSP firmware and any passthrough settings
        run: cat /proc/driver/nvidia/version; ls /lib/firmware/nvidia
      - do: Remove power fully and check the power cables of the GPU
      - do: If one GPU keeps failing, go to the vendor with the report
    wontHelp: [reinstalling the CUDA toolkit, CUDA_VISIBLE_DEVICES]
    source: NVIDIA/open-gpu-kernel-modules, osinit.c

  - id: gpu.throttled
    title: A GPU is slowed by heat or a power brake
    about: >-
      The GPU has cut its clocks because it is too hot or because the chassis asserted its power brake. One slow GPU
      sets the pace for every rank. Idle and SW Power Cap are normal reasons for a low clock.
    owner: node
    action: repair
    stage: hardware
    degrades: true
    settle:
      do: Read the slowdown reasons under load
      run: nvidia-smi -q -d PERFORMANCE,TEMPERATURE,POWER
    next:
      - do: Compare it with the other GPUs
        run: nvidia-smi --query-gpu=index,temperature.gpu,clocks.sm,power.draw --format=csv
      - do: Check fans, inlet temperature and power supplies
        run: sudo ipmitool sdr elist
      - do: 'Drain the node: heat needs the cooling fixed, a power brake the power supplies'
    wontHelp: [raising the clocks, NCCL settings]
    source: NVML's clock event reasons, nvml.h

  - id: gpu.engine-fault
    title: A GPU engine faulted or stopped
    about: >-
      The driver reported an Xid for a halted microcontroller, a timeout or an engine error. Some of these come from
      the program or the driver, others from the GPU. A fault that stays with one GPU across different programs is
      hardware.
    owner: node
    action: reset-gpu
    stage: hardware
    explains: [app.illegal-access, host.kernel-hang, driver.unresponsive]
    settle:
      do: Find the first Xid on this GPU
      run: sudo dmesg -T | grep -E 'NVRM|Xid'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Drain the node, stop whatever holds the GPU and reset it; reboot if that is refused
        run: sudo nvidia-smi --gpu-reset -i BDF
      - do: Test the node before it takes jobs again
        run: dcgmi diag -r 3 && sudo railscope verify --run
      - do: If the same job raises it on other nodes, suspect the program or the driver version
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: gpu.low-bandwidth
    title: Copies to or from a GPU are far slower than its links allow
    about: >-
      nvbandwidth reached under two thirds of what the platform's PCIe or NVLink carries, or of what the other GPUs reach.
    owner: node
    action: investigate
    stage: library
    degrades: true
    settle:
      do: Read the PCIe link under load, and the NVLinks
      run: nvidia-smi --query-gpu=index,pcie.link.gen.current,pcie.link.width.current --format=csv; nvidia-smi nvlink -s
    next:
      - do: Repeat it on an idle node, and compare with a good one
    source: Common operating practice; no upstream document

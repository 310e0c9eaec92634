version: 1
causes:
  - id: nvlink.fm-not-running
    title: Fabric Manager is not running
    about: >-
      On a node with NVSwitches, CUDA cannot start until Fabric Manager has set up the NVLink fabric. The service is
      absent, stopped or failed, so CUDA returns error 802. Its log usually says why.
    owner: node
    action: restart-service
    stage: service
    lasts: true
    explains: [nvlink.fabric-not-ready]
    settle:
      do: Ask for the state of the service
      run: systemctl status nvidia-fabricmanager
    next:
      - do: Read why it stopped, before restarting it
        run: sudo journalctl -b -u nvidia-fabricmanager; sudo tail -n 50 /var/log/fabricmanager.log
      - do: Install it at the exact version of the driver if it is absent, and start it
        run: sudo systemctl enable --now nvidia-fabricmanager
      - do: 'Check for State: Completed (N/A is normal before Hopper), then requeue'
        run: nvidia-smi -q | grep -A 4 '^ *Fabric'
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE, NCCL_NVLS_ENABLE, CUDA_VISIBLE_DEVICES]
    source: CUDA runtime, driver_types.h (error 802)

  - id: nvlink.fm-version-mismatch
    title: Fabric Manager and the driver differ in version
    about: >-
      Fabric Manager refuses to start unless its version matches the loaded driver, down to the last number. One of
      the two packages was upgraded or pinned without the other. Until they match, CUDA returns error 802.
    owner: node
    action: fix-config
    stage: service
    lasts: true
    explains: [nvlink.fm-not-running]
    settle:
      do: Compare the two versions
      run: nv-fabricmanager --version; cat /proc/driver/nvidia/version
    next:
      - do: Install the Fabric Manager package with the exact version of the driver, and pin them together
      - do: Restart the service; reboot instead if the driver changed
        run: sudo systemctl restart nvidia-fabricmanager
      - do: 'Check for State: Completed (N/A is normal before Hopper), then requeue'
        run: nvidia-smi -q | grep -A 4 '^ *Fabric'
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE, NCCL_NVLS_ENABLE, CUDA_VISIBLE_DEVICES]
    source: Common operating practice; no upstream document

  - id: nvlink.fm-no-switch
    title: Fabric Manager finds no NVSwitch
    about: >-
      Fabric Manager exited because the driver showed it no NVSwitch. That is normal on PCIe cards, 4-GPU boards and
      virtual machines whose host keeps the switches: they do not need the service. On an 8-GPU HGX board the switches
      are hidden or lost, or on Blackwell the NVLink subnet manager is not set up.
    owner: node
    action: fix-config
    stage: service
    lasts: true
    explains: [nvlink.fm-not-running]
    settle:
      do: See whether this machine has NVSwitches (class 0680; Blackwell shows none)
      run: 'lspci -nn -d 10de:'
    next:
      - do: If this prints 0, CUDA works without the service and it can be disabled
        run: python3 -c 'import ctypes; print("cuInit rc =", ctypes.CDLL("libcuda.so.1").cuInit(0))'
      - do: On an 8-GPU board, check that the driver sees the switches, or that the VM was given them
        run: ls /proc/driver/nvidia-nvswitch/devices
      - do: On B200 or B300, check that nvlsm is installed and ib_umad is loaded
        run: lsmod | grep ib_umad; ls /opt/nvidia/nvlsm/sbin
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE, NCCL_NVLS_ENABLE, CUDA_VISIBLE_DEVICES]
    source: Common operating practice; no upstream document

  - id: nvlink.fabric-not-ready
    title: The NVLink fabric is not ready
    about: >-
      CUDA refuses to start (error 802) until the GPUs have joined the NVLink fabric. Behind it is usually a Fabric
      Manager that is absent, mismatched or unable to find all its NVSwitches. The network between nodes plays no
      part.
    owner: node
    action: investigate
    stage: service
    lasts: true
    explains: [nvlink.nvls-failure, cuda.no-device]
    settle:
      do: 'Probe CUDA alone on the node: 802 clears NCCL, MPI and the network'
      run: python3 -c 'import ctypes; print("cuInit rc =", ctypes.CDLL("libcuda.so.1").cuInit(0))'
    next:
      - do: 'Read the fabric state: a lasting In Progress means that the GPU never joined'
        run: nvidia-smi -q | grep -A 4 '^ *Fabric'
      - do: Read Fabric Manager's log (in a VM it may be on the host)
        run: sudo tail -n 50 /var/log/fabricmanager.log
      - do: 'Count the NVSwitches: an 8-GPU Hopper board has 4, an A100 board 6'
        run: 'lspci -nn -d 10de:'
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE, NCCL_NVLS_ENABLE, CUDA_VISIBLE_DEVICES]
    source: CUDA runtime, driver_types.h (error 802)

  - id: nvlink.link-error
    title: An NVLink failed
    about: >-
      A GPU reported an error on an NVLink (Xid 74, or 144 to 150 on Blackwell), or a link is down. The fault can lie
      at either end: a GPU or NVSwitch that dies makes its peers report too. The earliest fatal line is the best
      guide.
    owner: node
    action: reset-gpu
    stage: hardware
    explains: [app.illegal-access, host.kernel-hang]
    settle:
      do: Look for inactive links and error counts
      run: nvidia-smi nvlink -s; nvidia-smi nvlink -e
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: Check whether another GPU or an NVSwitch failed first
        run: sudo dmesg -T | grep 'Xid'
      - do: Drain the node and reset all its GPUs, or reboot
        run: sudo nvidia-smi --gpu-reset
      - do: If the same link fails again, have the GPU or bridge reseated, then go to the vendor
    wontHelp: [NCCL_IB_DISABLE, a longer timeout]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: nvlink.switch-error
    title: An NVSwitch reported an error
    about: >-
      An NVSwitch logged an SXid. A fatal one stops the traffic of the GPUs on that port, or of the whole board, until
      GPUs and switches are reset. Most non-fatal ones are corrected, or reflect a bad access by a program.
    owner: node
    action: reboot
    stage: hardware
    explains: [nvlink.link-error, nvlink.fm-not-running]
    settle:
      do: Look for the word Fatal, and for a GPU Xid just before it
      run: sudo dmesg -T | grep 'Xid'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect --full
      - do: After a fatal SXid, drain the node and reboot it
      - do: Test the node before it takes jobs again
        run: dcgmi diag -r 3 && sudo railscope verify --run
      - do: If it recurs on the same switch and link, go to the vendor
    wontHelp: [NCCL_IB_DISABLE, a longer timeout]
    source: Fabric Manager's SXid classes, as tabulated in leptonai/gpud

  - id: nvlink.nvls-failure
    title: NVLink SHARP (NVLS) could not be set up
    about: >-
      NCCL could not create or bind the multicast memory that lets NVSwitches do reductions. This is typical after
      Fabric Manager was restarted without a GPU reset. Ordinary NVLink traffic often still works.
    owner: node
    action: reset-gpu
    stage: library
    explains: [nccl.timeout]
    settle:
      do: 'Rerun without NVLS: success confirms it, and gets the job going'
      run: NCCL_NVLS_ENABLE=0 COMMAND
    next:
      - do: Save Fabric Manager's log and look for multicast errors
        run: sudo grep -i multicast /var/log/fabricmanager.log
      - do: Drain the node; stop Fabric Manager, reset all GPUs and start it again, or reboot
      - do: Until then, run with NCCL_NVLS_ENABLE=0 at some cost in speed
    wontHelp: [NCCL_IB_DISABLE]
    source: NCCL, src/transport/nvls.cc

  - id: nvlink.imex-missing
    title: IMEX is not set up for multi-node NVLink
    about: >-
      Sharing GPU memory over NVLink between nodes needs the IMEX service on every node, and an IMEX channel that the
      job may open. Without them, allocating or importing fabric memory fails, often with CUDA error 800.
    owner: node
    action: fix-config
    stage: service
    explains: [nvlink.nvls-failure]
    settle:
      do: List the IMEX channels from inside the job
      run: ls -l /dev/nvidia-caps-imex-channels
    next:
      - do: Check the service, and that all nodes of the domain see each other
        run: systemctl status nvidia-imex; nvidia-imex-ctl -N
      - do: Create a channel and pass it into the job or container
      - do: Until then, NCCL_MNNVL_ENABLE=0 makes NCCL use the network between nodes
    wontHelp: [NCCL_IB_DISABLE]
    source: NCCL, src/mnnvl.cc

version: 1
causes:
  - id: nccl.duplicate-gpu
    title: Two ranks use the same GPU
    about: >-
      NCCL needs a GPU of its own for each rank of a communicator. Either the program did not select a device by its
      local rank, or more ranks were started than there are visible GPUs.
    owner: user
    action: fix-code
    stage: library
    settle:
      do: Count the GPUs that the job sees, and compare with its ranks per node
      run: nvidia-smi -L; echo "$CUDA_VISIBLE_DEVICES"
    next:
      - do: Call torch.cuda.set_device(LOCAL_RANK), or cudaSetDevice, before the first collective
      - do: Start no more ranks on a node than it has visible GPUs
    wontHelp: [NCCL_P2P_DISABLE, NCCL_IB_DISABLE]
    source: NCCL, src/init.cc

  - id: nccl.version-mismatch
    title: The wrong NCCL version is loaded
    about: >-
      The ranks run different NCCL releases, or the program loaded another libnccl than it was built for. A copy from
      pip, one from the system and LD_LIBRARY_PATH often compete.
    owner: user
    action: fix-config
    stage: library
    settle:
      do: See which library a running rank has loaded, on each host
      run: grep -m 1 libnccl /proc/PID/maps
    next:
      - do: List the installed copies
        run: pip list | grep -i nccl; ldconfig -p | grep libnccl
      - do: Keep the one that the framework was built for, and use the same image on every node
    wontHelp: [NCCL_IB_DISABLE, a longer timeout]
    source: NCCL, src/init.cc

  - id: nccl.collective-mismatch
    title: The ranks called different collectives
    about: >-
      All ranks of a group must call the same collectives in the same order, with matching sizes and types. Here they
      did not, which ends in a hang or an error. A branch on the rank or the data, or an uneven number of batches, is
      the usual reason.
    owner: user
    action: fix-code
    stage: application
    victimsReport: true
    explains: [nccl.timeout, nccl.rank-missing]
    settle:
      do: Rerun with checks that name the first call that differs
      run: TORCH_DISTRIBUTED_DEBUG=DETAIL COMMAND
    next:
      - do: Compare the stacks of the ranks at the first collective that differs
      - do: 'Look for collectives that only some ranks reach: logging, evaluation, saving, skipped batches'
      - do: Give every rank the same number of batches and matching tensor shapes
    wontHelp: [a longer timeout, other nodes]
    source: PyTorch, torch/csrc/distributed/c10d/ProcessGroupWrapper.cpp

  - id: nccl.rank-missing
    title: A rank never entered the collective
    about: >-
      The other ranks waited in a collective that this rank did not reach. It was dead, stuck or busy elsewhere, for
      example loading data or saving a checkpoint. The ranks that report the timeout are its victims.
    owner: unknown
    action: investigate
    stage: application
    victimsReport: true
    explains: [nccl.timeout]
    settle:
      do: While it hangs, see where the missing rank is
      run: py-spy dump --native --pid PID
    next:
      - do: Read the last lines that the missing rank printed
      - do: Check its host for GPU, memory and storage faults
        run: sudo dmesg -T | tail -n 100
      - do: If the same host lags again, exclude it; if the same step does, look at the code and the data
    wontHelp: [NCCL_IB_TIMEOUT]
    source: PyTorch, torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp

  - id: nccl.transfer-stalled
    title: Every rank entered the collective, and none finished
    about: >-
      No rank is missing, so the data did not get through. This is the one kind of timeout that points to the network
      or to NVLink. A GPU that is stuck in an earlier kernel gives the same picture.
    owner: unknown
    action: check-fabric
    stage: application
    victimsReport: true
    explains: [nccl.timeout]
    settle:
      do: Run a collective on the same hosts, and halve the hosts while it hangs
      run: NCCL_DEBUG=INFO srun --nodelist=HOSTS --ntasks-per-node=8 all_reduce_perf -b 1G -e 1G -g 1
    next:
      - do: Read the kernel logs of the job's hosts
        run: sudo dmesg -T | grep -iE 'xid|mlx5|link (up|down)'
      - do: On InfiniBand, look for links with errors
        run: sudo ibqueryerrors
      - do: On RoCE, look for drops and pauses
        run: ethtool -S NETDEV | grep -E 'discard|pause'
    wontHelp: [a longer timeout]
    source: PyTorch, torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp

  - id: nccl.bad-setting
    title: An NCCL setting does not fit this system
    about: >-
      A variable, or a topology or graph file that one names, asks for something that NCCL cannot do here. Such
      settings are often inherited from an image, from /etc/nccl.conf or from a script written for another cluster.
    owner: user
    action: fix-config
    stage: library
    settle:
      do: List the settings from inside the job
      run: env | grep ^NCCL_; cat ~/.nccl.conf /etc/nccl.conf
    next:
      - do: Remove or correct the setting that the message names
      - do: Rerun with only the settings that this cluster documents, and add others back one at a time
    wontHelp: [rebooting, a longer timeout]
    source: NCCL user guide, Environment Variables

  - id: nccl.plugin-failure
    title: NCCL's network plugin failed
    about: >-
      A network plugin, such as the one for EFA or SHARP, was needed but did not load or start. NCCL then fails or
      falls back to a slower transport. A plugin that is merely absent is normal where the built-in transports are
      enough.
    owner: user
    action: fix-config
    stage: library
    settle:
      do: Rerun with the plugin's own messages, and read the first that fails
      run: NCCL_DEBUG=INFO NCCL_DEBUG_SUBSYS=INIT,NET COMMAND
    next:
      - do: Check that its libraries resolve inside the job
        run: ldd PLUGIN
      - do: Check that the job sees the devices that the plugin drives
        run: ibv_devinfo -l
      - do: Use a plugin built for this NCCL; on InfiniBand or RoCE, NCCL_NET_PLUGIN=none does without it
    wontHelp: [a longer timeout]
    source: NCCL user guide, Environment Variables

  - id: nccl.timeout
    title: A collective timed out, with no earlier error in sight
    about: >-
      A collective did not finish in time and the watchdog ended the job. That says only that some rank or link did
      not do its part. The ranks that report it were waiting, so suspect one that is silent or behind.
    owner: unknown
    action: investigate
    stage: application
    victimsReport: true
    settle:
      do: Rerun with PyTorch's flight recorder, which shows the rank that is behind
      run: TORCH_NCCL_TRACE_BUFFER_SIZE=2000 TORCH_NCCL_DUMP_ON_TIMEOUT=1 NCCL_DEBUG=INFO COMMAND
    next:
      - do: Gather the logs of all ranks, and find one that failed earlier or reports no timeout
      - do: Read the kernel logs of the job's hosts
        run: sudo dmesg -T | grep -iE 'xid|mlx5|oom|blocked for'
      - do: Raise the timeout only if one rank has long work of its own there, such as saving a checkpoint
    source: PyTorch, torch/csrc/distributed/c10d/ProcessGroupNCCL.cpp

  - id: nccl.wrong-values
    title: A collective delivered wrong values
    about: >-
      nccl-tests checks what it receives, and found values that differ from those sent. Faulty GPU memory, a PCIe or
      NVLink path that corrupts data, or a bug in NCCL or its network plugin can do this. A training job would not notice.
    owner: unknown
    action: investigate
    stage: library
    settle:
      do: Repeat it layer by layer on each node, to see which step first gives wrong values
      run: railscope verify --run
    next:
      - do: Keep the nodes out of service, and test their GPUs' memory
        run: dcgmi diag -r 3
      - do: If every node does it, try another release of NCCL and of its network plugin
    source: nccl-tests src/common.cu

  - id: nccl.low-bandwidth
    title: A collective is far slower than its links allow
    about: >-
      At a large size nccl-tests reached under two thirds of what NVLink or the adapters should carry. A collective goes
      at the pace of its slowest hop, so one link, or one setting that avoids NVLink or RDMA, is enough.
    owner: unknown
    action: investigate
    stage: library
    degrades: true
    settle:
      do: Check which adapters and paths NCCL's settings select
      run: railscope env check
    next:
      - do: Test each node by itself
        run: railscope verify --run
      - do: If each is fine alone, test the adapters and cables in pairs
        run: railscope verify schedule SNAPSHOTS
    source: nccl-tests doc/PERFORMANCE.md

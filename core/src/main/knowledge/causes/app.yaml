version: 1
causes:
  - id: app.cuda-oom
    title: The job ran out of GPU memory
    about: >-
      An allocation on the GPU failed. The job needs more than the GPU has, its free memory is fragmented, or another
      process holds part of it. NCCL needs GPU memory too, and may report the lack as its own error.
    owner: user
    action: fix-code
    stage: application
    explains: [fabric.peer-unreachable, bootstrap.unreachable]
    settle:
      do: See who holds GPU memory while the job runs
      run: nvidia-smi --query-compute-apps=gpu_bus_id,pid,name,used_memory --format=csv
    next:
      - do: Rule out a leftover process, and ranks that all allocate on GPU 0
      - do: Use a smaller batch or sequence, activation checkpointing, or more sharding
      - do: If much memory is reserved but unallocated, reduce fragmentation
        run: export PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True
    wontHelp: [more host memory, a longer timeout]
    source: CUDA runtime, driver_types.h (error 2)

  - id: app.illegal-access
    title: A GPU kernel made an illegal access or failed an assertion
    about: >-
      A kernel used a bad address or instruction, or hit a device-side assert (Xid 13 or 31; CUDA errors 700 and 710).
      The error surfaces at a later, unrelated call, often in NCCL. It is usually a bug in the program or a library,
      unless it keeps to one GPU.
    owner: user
    action: fix-code
    stage: application
    explains: [fabric.peer-unreachable]
    settle:
      do: Rerun with synchronous launches, so that the traceback names the kernel
      run: CUDA_LAUNCH_BLOCKING=1 COMMAND
    next:
      - do: 'Check indexes against their tables: token ids, labels, positions'
      - do: Find the bad access
        run: compute-sanitizer --tool memcheck COMMAND
      - do: If it happens on one GPU only, and with other programs too, test that GPU
        run: dcgmi diag -r 3
    wontHelp: [a longer timeout]
    source: NVIDIA's Xid catalogue, as tabulated in leptonai/gpud

  - id: app.exception
    title: The program raised an exception
    about: >-
      The program failed with an error of its own, and nothing in the input points to the node or the network. The
      other ranks fail afterwards because their peer is gone.
    owner: user
    action: fix-code
    stage: application
    settle:
      do: Find the earliest traceback among all ranks
      run: grep -n -m 1 -A 40 'Traceback (most recent call last)' LOG
    next:
      - do: Start from the last frame of that traceback in your own code, not from the launcher's summary
      - do: Reproduce it with one rank, on the same data and configuration
    wontHelp: [NCCL settings]
    source: Common operating practice; no upstream document

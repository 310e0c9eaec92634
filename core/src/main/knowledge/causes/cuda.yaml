version: 1
causes:
  - id: cuda.unsupported-arch
    title: The build has no code for this GPU
    about: >-
      The program or one of its libraries holds no kernel for the compute capability of this GPU (CUDA error 209). The
      build is older than the GPU, or was compiled for other architectures only.
    owner: user
    action: fix-config
    stage: runtime
    settle:
      do: Compare the GPU with the architectures of the build
      run: python3 -c 'import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())'
    next:
      - do: Find the compute capability
        run: nvidia-smi --query-gpu=name,compute_cap --format=csv
      - do: List what the failing library was compiled for
        run: cuobjdump --list-elf LIBRARY
      - do: Install a build that covers it, or rebuild with TORCH_CUDA_ARCH_LIST or NVCC_GENCODE set
    wontHelp: [rebooting, resetting the GPU]
    source: CUDA runtime, driver_types.h (error 209)

  - id: cuda.no-device
    title: CUDA sees no usable GPU
    about: >-
      The process found no GPU that it may use. Either the job was given none (no GPU request, an empty
      CUDA_VISIBLE_DEVICES, a container without devices), or the driver on the node has none to offer.
    owner: unknown
    action: investigate
    stage: runtime
    lasts: true
    settle:
      do: 'List the GPUs inside the job, then on the host: a difference puts it in the job set-up'
      run: nvidia-smi -L
    next:
      - do: Check what the job was given
        run: env | grep -E 'VISIBLE_DEVICES|SLURM.*GPU'; ls -l /dev/nvidia*
      - do: If the host sees none either, read the driver messages
        run: sudo dmesg -T | grep -E 'NVRM|Xid'
      - do: If the GPUs are listed but busy, look for exclusive mode and another process
        run: nvidia-smi -q -d COMPUTE,PIDS
    wontHelp: [NCCL settings]
    source: CUDA runtime, driver_types.h (errors 46 and 100)

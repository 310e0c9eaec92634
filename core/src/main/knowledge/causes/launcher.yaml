version: 1
causes:
  - id: launcher.misconfigured
    title: The launch does not match the resources
    about: >-
      The job was started with a number of ranks, nodes or GPUs that does not fit what it was given, or without the
      variables that tell a rank who it is. A rank then asks for a GPU that is not there, or waits for peers that
      never start.
    owner: user
    action: fix-config
    stage: launcher
    settle:
      do: Compare the GPUs that the job sees with its rank variables
      run: nvidia-smi -L; env | grep -E 'RANK|WORLD_SIZE|MASTER_|VISIBLE_DEVICES'
    next:
      - do: Check what the scheduler granted
        run: scontrol show job -d JOBID
      - do: Make ranks per node equal the visible GPUs, and the world size equal nodes times that
      - do: 'Select the GPU by local rank: visible devices are numbered from 0'
    wontHelp: [a longer timeout, NCCL_IB_DISABLE]
    source: Common operating practice; no upstream document

  - id: launcher.ends-differ
    title: The two ends of the test were started differently
    about: >-
      A perftest server and its client each size their buffers and queues from their own command line. When those
      differ, the test fails on a sound network.
    owner: user
    action: fix-config
    stage: launcher
    settle:
      do: Compare the two command lines, and the version at each end
      run: ib_write_bw --version
    next:
      - do: Run the same program with the same options at both ends, apart from -d, -i, -x and the server's address
        run: railscope env perftest HOST_A HOST_B
    wontHelp: [a longer timeout]
    source: perftest README

  - id: launcher.killed
    title: The job was stopped from outside
    about: >-
      The job got a signal: a time limit, preemption, a cancellation or a closed terminal. Errors that the ranks print
      afterwards are consequences. A bare signal 9 can also be the OOM killer, and a time limit can hide an earlier
      hang.
    owner: scheduler
    action: requeue
    stage: launcher
    victimsReport: true
    settle:
      do: Ask the scheduler why it ended
      run: sacct -j JOBID -o JobID,State,ExitCode,Elapsed,Timelimit,MaxRSS,NodeList
    next:
      - do: Check that the job was still making progress when it was stopped
      - do: After a time limit or preemption, requeue from the last checkpoint, with more time if needed
      - do: After SIGHUP, start it under sbatch or tmux, not from a login shell
    wontHelp: [NCCL settings]
    source: Slurm, doc/man/man1/sacct.1

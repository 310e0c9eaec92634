version: 1
causes:
  - id: unknown.unexplained
    title: The job failed, but the input does not show why
    about: >-
      The input shows a failure and no cause for it. The cause is often in the log of another rank, or in the kernel
      log of a host. Run railscope again with those files added.
    owner: unknown
    action: investigate
    stage: application
    settle:
      do: Ask the scheduler how each step ended, and on which hosts
      run: sacct -j JOBID -o JobID,State,ExitCode,Elapsed,Timelimit,MaxRSS,NodeList
    next:
      - do: "Add the other ranks' logs, whole: the first rank to print is often a victim"
      - do: Add the kernel log of each of the job's hosts
        run: sudo dmesg -T > "dmesg-$(hostname).txt"
      - do: If that shows nothing, rerun with more logging
        run: NCCL_DEBUG=INFO PYTHONFAULTHANDLER=1 COMMAND
    source: Common operating practice; no upstream document

version: 1
tool: kernel log
origin: node
signatures:
  - id: kernel-boot
    anchor:
      - 'Command line: BOOT_IMAGE'
      - 'Kernel command line: '
      - BIOS-provided physical RAM map
      - Booting Linux on physical CPU
    sets: [kernel-boot]
    example: 'Kernel command line: BOOT_IMAGE=/vmlinuz-6.8.0-45-generic root=/dev/md0 ro iommu=pt'
    source: public reports

  # Memory
  - id: oom-killed
    anchor:
      - 'ut of memory: Kill'
      - '(oom_kill_allocating_task): Kill'
    pattern: 'Kill(?:ed)? process (?<pid>\d+)(?: \((?<name>[^)]{1,32})\))?'
    except: cgroup out of memory
    cause: host.out-of-memory
    confidence: confirmed
    summary: 'The host ran out of memory and the kernel killed process {pid}'
    example:
      - 'Out of memory: Killed process 48211 (pt_main_thread) total-vm:912004112kB, anon-rss:480112204kB, file-rss:0kB'
      - 'Out of memory: Kill process 48211 (python) score 912 or sacrifice child'
    source: Linux, mm/oom_kill.c

  - id: oom-cgroup-killed
    anchor: Memory cgroup out of memory
    cause: host.out-of-memory
    confidence: confirmed
    summary: "The kernel killed a process at its cgroup's memory limit"
    unless: [service-oom]
    owner: user
    example: 'Memory cgroup out of memory: Killed process 48211 (python3) total-vm:91200411kB, anon-rss:32011220kB'
    source: Linux, mm/oom_kill.c

  - id: oom-of-a-service
    anchor: 'oom_memcg=/system.slice/'
    pattern: 'oom_memcg=/system\.slice/(?<unit>[\w@.-]+\.service),'
    except: 'oom_memcg=/system\.slice/[\w@.-]{0,60}(?:slurm|docker|containerd|kubelet|pbs|lsf|sge|vllm|ray|train)'
    warning: host.service-out-of-memory
    summary: '{unit} ran into its own memory limit'
    sets: [service-oom]
    example: 'oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/system.slice/shipper.service,task=shipper,pid=991,uid=0'
    nearMiss: 'oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/system.slice/slurmstepd.scope/job_7,task=python,pid=991,uid=7'
    source: Linux, mm/memcontrol.c

  - id: oom-constraint
    anchor: 'oom-kill:constraint='
    except: 'oom_memcg=/system\.slice/[\w@.-]+\.service,'
    cause: host.out-of-memory
    confidence: likely
    summary: "The kernel's OOM killer ran"
    example: 'oom-kill:constraint=CONSTRAINT_NONE,nodemask=(null),global_oom,task_memcg=/user.slice,task=python,pid=991,uid=7'
    source: Linux, mm/oom_kill.c

  - id: oom-invoked
    anchor:
      - invoked oom-killer
      - 'oom_reaper: reaped process'
      - Out of memory and no killable processes
    cause: host.out-of-memory
    confidence: likely
    summary: "The kernel's OOM killer ran"
    unless: [service-oom]
    otherwise: nothing
    example: 'pt_data_worker invoked oom-killer: gfp_mask=0x140cca(GFP_HIGHUSER_MOVABLE|__GFP_COMP), order=0, oom_score_adj=0'
    source: Linux, mm/oom_kill.c

  - id: oom-user-space
    anchor:
      - has been killed by the OOM killer
      - "Failed with result 'oom-kill'"
      - systemd-oomd killed
      - due to memory pressure for
      - 'due to memory used ('
    pattern: 'OOM killer|oom-kill|systemd-oomd|Killed /'
    cause: host.out-of-memory
    confidence: likely
    summary: A service was killed for lack of memory
    example: 'train.service: A process of this unit has been killed by the OOM killer.'
    source: public reports

  - id: kernel-allocation-failure
    anchor: 'page allocation failure: order'
    warning: host.allocation-failure
    summary: The kernel found no contiguous memory for an allocation
    example: 'python3: page allocation failure: order:5, mode:0x40cc0(GFP_KERNEL|__GFP_COMP), nodemask=(null)'
    source: public reports

  - id: kernel-file-max
    anchor: 'VFS: file-max limit'
    cause: host.open-files-limit
    confidence: likely
    summary: The host reached its limit on open files
    owner: node
    example: 'VFS: file-max limit 2097152 reached'
    source: public reports

  # Crashes. A Call Trace or a WARNING alone is none.
  - id: kernel-panic
    anchor: Kernel panic - not syncing
    except: '(?i)machine check|hardware error|of memory|on memory|lockup|hung_task|NMI'
    cause: host.kernel-panic
    confidence: confirmed
    summary: The kernel panicked
    example: 'Kernel panic - not syncing: Fatal exception in interrupt'
    nearMiss: 'Kernel panic - not syncing: Fatal machine check'
    source: Linux, kernel/panic.c and arch/x86

  - id: kernel-panic-on-fault
    anchor: Kernel panic - not syncing
    pattern: '(?i)machine check|hardware error|of memory|on memory|lockup|hung_task|NMI'
    cause: host.kernel-panic
    confidence: likely
    summary: The kernel panicked after a hardware error, a hang or a lack of memory
    example: 'Kernel panic - not syncing: Fatal hardware error!'
    source: Linux, kernel/panic.c and arch/x86

  - id: kernel-oops
    anchor:
      - 'BUG: kernel NULL pointer dereference'
      - 'BUG: unable to handle'
      - 'Unable to handle kernel '
      - 'kernel BUG at '
      - general protection fault, probably for
      - 'general protection fault: 0000'
      - 'Internal error: Oops'
      - 'Oops: 000'
    cause: host.kernel-panic
    confidence: likely
    summary: "The kernel hit a fatal error in its own code or a driver's"
    example:
      - 'BUG: kernel NULL pointer dereference, address: 00000000000000b8'
      - 'Oops: 0002 [#1] PREEMPT SMP NOPTI'
    nearMiss: 'traps: python3[5120] general protection fault ip:7f3a11c0 sp:7ffd1c20 error:0 in libc.so.6'
    source: Linux, kernel/panic.c and arch/x86

  - id: kernel-warning
    anchor: 'WARNING: CPU: '
    pattern: 'WARNING: CPU: \d+ PID: \d+ at'
    warning: host.kernel-warning
    summary: The kernel logged a warning with a stack trace
    example: 'WARNING: CPU: 31 PID: 5120 at /var/lib/dkms/nvidia/550.90.07/build/nvidia/nv.c:5012 nvidia_dev_put+0x9a/0xb0 [nvidia]'
    source: Linux, kernel/panic.c and arch/x86

  - id: kernel-job-segfault
    anchor:
      - ': segfault at '
      - '] general protection '
      - '] trap invalid opcode'
    pattern: '(?:python[\d.]{0,5}|pt_\w{1,12}|\w{1,12}_perf|ray::\w{1,10})\[\d+\]| in lib(?:nccl|cuda|torch|c10|mpi|uc[pst]|ibverbs|mlx5)'
    symptom: app.crashed
    summary: "The kernel logged the crash of a job's process"
    example:
      - 'all_reduce_perf[5120]: segfault at 18 ip 00007f3a11c04e21 sp 00007ffd1c20 error 4 in libnccl.so.2.21.5[7f3a11800000+e31000]'
      - 'trainer[5120]: segfault at 0 ip 00007f3a11c04e21 sp 00007ffd1c20 error 4 in libcuda.so.550.90.07[7f3a11800000+4e0000]'
    nearMiss: 'gnome-shell[2210]: segfault at 18 ip 00007f3a11c04e21 sp 00007ffd1c20 error 4 in libmutter.so'
    source: Linux, kernel/panic.c and arch/x86

  - id: kernel-segfault
    anchor: 'segfault at '
    pattern: 'segfault at [\da-f]+ ip '
    warning: host.segfault
    summary: A process crashed with a segmentation fault
    example: 'agent[2210]: segfault at 18 ip 00007f3a11c04e21 sp 00007ffd1c20 error 4 in libc.so.6'
    source: Linux, kernel/panic.c and arch/x86

  # Hangs. They often follow a lost GPU or a stalled file system.
  - id: kernel-soft-lockup
    anchor: 'soft lockup - CPU#'
    pattern: 'soft lockup - CPU#(?<cpu>\d+)'
    cause: host.kernel-hang
    confidence: likely
    weak: true
    summary: 'CPU {cpu} was stuck in the kernel'
    example: 'watchdog: BUG: soft lockup - CPU#44 stuck for 26s! [python3:5120]'
    source: Linux, kernel/watchdog.c, hung_task.c and rcu

  - id: kernel-hard-lockup
    anchor: Watchdog detected hard LOCKUP
    cause: host.kernel-hang
    confidence: likely
    weak: true
    summary: A CPU stopped taking interrupts
    example: 'NMI watchdog: Watchdog detected hard LOCKUP on cpu 44'
    source: Linux, kernel/watchdog.c, hung_task.c and rcu

  - id: kernel-rcu-stall
    anchor:
      - self-detected stall on CPU
      - detected stalls on CPUs/tasks
    cause: host.kernel-hang
    confidence: possible
    weak: true
    summary: A CPU made no progress in the kernel
    example: 'rcu: INFO: rcu_preempt detected stalls on CPUs/tasks:'
    source: Linux, kernel/watchdog.c, hung_task.c and rcu

  - id: kernel-hung-task
    anchor: 'blocked for more than '
    pattern: 'task (?<task>.{1,32}):\d+ blocked for more than (?<seconds>\d+) seconds'
    cause: host.kernel-hang
    confidence: possible
    weak: true
    summary: '{task} was blocked in the kernel for more than {seconds} seconds'
    example: 'INFO: task nvidia-smi:5120 blocked for more than 122 seconds.'
    source: Linux, kernel/watchdog.c, hung_task.c and rcu

  # Processor and memory faults
  - id: mce-fatal
    anchor:
      - 'Machine Check Exception:'
      - Uncorrected hardware memory error
      - 'Machine check: Processor context corrupt'
      - '[Hardware Error]: Uncorrected, software'
      - '[Hardware Error]: System Fatal error'
    cause: host.hardware-error
    confidence: likely
    summary: The processor raised a machine check that it could not correct
    example: 'mce: [Hardware Error]: CPU 12: Machine Check Exception: 5 Bank 7: be00000000010090'
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: mce-process-killed
    anchor: due to hardware memory corruption
    cause: host.hardware-error
    confidence: confirmed
    summary: The kernel killed a process whose host memory was corrupt
    example: 'Memory failure: 0x3c41a07: Sending SIGBUS to python3:5120 due to hardware memory corruption'
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: mce-corrected
    anchor:
      - Machine check events logged
      - '[Hardware Error]: Corrected error, no action required'
    warning: host.corrected-error
    summary: The processor logged a machine check and went on
    example: 'mce: [Hardware Error]: Machine check events logged'
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: edac-uncorrected
    anchor: EDAC MC
    pattern: 'EDAC MC\d+: [1-9]\d* UE '
    cause: host.hardware-error
    confidence: likely
    summary: A DIMM had an uncorrectable error
    example: 'EDAC MC2: 1 UE memory read error on CPU_SrcID#1_MC#0_Chan#2_DIMM#0 (channel:2 slot:0 page:0x3c41a07 offset:0x0 grain:32)'
    nearMiss: 'EDAC MC2: Giving out device to module skx_edac controller Skylake Socket#1 IMC#0'
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: edac-corrected
    anchor: EDAC MC
    pattern: 'EDAC MC\d+: \d+ CE '
    warning: host.corrected-error
    summary: A DIMM had corrected errors
    example: 'EDAC MC2: 3 CE memory read error on CPU_SrcID#1_MC#0_Chan#2_DIMM#0 (channel:2 slot:0 page:0x3c41a07 offset:0x0 grain:32)'
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: kernel-unknown-nmi
    anchor:
      - NMI received for unknown reason
      - 'NMI: PCI system error (SERR)'
    warning: host.unexpected-nmi
    summary: The hardware raised an unexpected NMI
    example: Uhhuh. NMI received for unknown reason 2d on CPU 0.
    source: Linux, arch/x86/kernel/cpu/mce, drivers/edac and mm/memory-failure.c

  - id: kernel-cpu-hot
    anchor:
      - temperature above threshold, cpu clock throttled
      - temperature is above threshold, cpu clock is throttled
    warning: host.cpu-throttled
    summary: A CPU was slowed by heat
    example: 'CPU44: Package temperature above threshold, cpu clock throttled (total events = 310)'
    source: public reports

  - id: kernel-thermal-shutdown
    anchor: ritical temperature reached
    pattern: '(?i)shutting down|HARDWARE PROTECTION|thermal_zone'
    cause: host.hardware-error
    confidence: likely
    summary: The host shut down because it overheated
    example: 'thermal thermal_zone1: critical temperature reached (105 C), shutting down'
    source: public reports

  # Harmless
  - id: kernel-timing-notes
    anchor:
      - 'perf: interrupt took too long'
      - 'hrtimer: interrupt took'
      - Long readout interval, skipping watchdog check
      - 'hogged CPU for >'
      - 'sched: RT throttling activated'
    noise: host.timing-note
    summary: The kernel notes a slow timer or interrupt
    example: 'perf: interrupt took too long (3140 > 3127), lowering kernel.perf_event_max_sample_rate to 63000'
    source: public reports

  - id: kernel-acpi-notes
    anchor:
      - '_DSM: Argument #4 type mismatch'
      - ACPI BIOS Error (bug)
      - 'ACPI Error: AE_NOT_FOUND'
      - 'ACPI Error: Aborting method'
    noise: host.acpi-note
    summary: "The kernel notes a flaw in the firmware's ACPI tables"
    example: 'ACPI BIOS Error (bug): Could not resolve symbol [\_SB.PC02.BR2A], AE_NOT_FOUND (20230628/dswload2-162)'
    source: public reports

  - id: kernel-link-not-ready
    anchor: ': link is not ready'
    pattern: ADDRCONF
    noise: host.link-not-ready
    summary: An interface waits for its link, as every new one does
    example: 'IPv6: ADDRCONF(NETDEV_UP): veth41c2: link is not ready'
    source: public reports

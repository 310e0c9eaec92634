version: 1
tool: torchrun
origin: job
signatures:
  # A rank ends. The tag rank-failed marks an end of its own, as against a signal from outside;
  # launcher-killed-workers marks a SIGKILL that the launcher sent itself
  - id: torchrun-rank-failed
    anchor: 'failed (exitcode: '
    pattern: 'failed \(exitcode: (?<code>-?\d+)\)'
    symptom: launcher.child-failed
    summary: A local rank ended with exit code {code}
    example: 'failed (exitcode: 1) local_rank: 3 (pid: 9120) of binary: /opt/venv/bin/python'
    source: PyTorch, distributed/elastic

  - id: torchrun-own-exit
    anchor:
      - 'failed (exitcode: '
      - 'exitcode  : '
      - 'exits with return code = '
      - 'terminated with exit code '
      - 'terminated with code '
    pattern: '(?:exitcode *:|return code =|terminated with (?:exit )?code) (?:[12]|-6|-11)\b'
    sets: [rank-failed]
    example: ['failed (exitcode: -6) local_rank: 0 (pid: 311) of binary: python', '  exitcode  : 1 (pid: 312)']
    nearMiss: '  exitcode  : -15 (pid: 313)'
    source: PyTorch, distributed/elastic

  - id: torchrun-sigkill
    anchor:
      - 'failed (exitcode: '
      - 'exits with return code = '
      - 'terminated with exit code '
      - 'terminated with code '
      - 'died with <Signals.SIGKILL'
      - 'terminated with signal SIGKILL'
    pattern: '(?:exitcode *:|return code =|terminated with (?:exit )?code) -9\b|SIGKILL'
    cause: host.out-of-memory
    confidence: possible
    weak: true
    summary: A rank got SIGKILL, most often from the OOM killer
    example:
      - 'failed (exitcode: -9) local_rank: 2 (pid: 7001) of binary: python'
      - '[''python'', ''train.py''] exits with return code = -9'
    nearMiss: 'failed (exitcode: -11) local_rank: 2 (pid: 7001) of binary: python'
    source: PyTorch, distributed/elastic

  - id: torchrun-sigkill-listed
    anchor: ['exitcode  : -9', 'Signal 9 (SIGKILL) received']
    cause: host.out-of-memory
    confidence: possible
    weak: true
    summary: A rank got SIGKILL, most often from the OOM killer
    unless: [launcher-killed-workers]
    otherwise: nothing
    example: '  traceback : Signal 9 (SIGKILL) received by PID 7001'
    source: PyTorch, distributed/elastic

  - id: torchrun-sigbus
    anchor:
      - 'failed (exitcode: '
      - 'exitcode  : '
      - 'exits with return code = '
      - 'terminated with exit code '
      - 'terminated with code '
      - 'died with <Signals.SIGBUS'
      - 'terminated with signal SIGBUS'
      - 'Signal 7 (SIGBUS) received'
    pattern: '(?:exitcode *:|return code =|terminated with (?:exit )?code) -7\b|SIGBUS'
    cause: host.shm-too-small
    confidence: possible
    weak: true
    summary: A rank got SIGBUS, most often from a full /dev/shm
    example: 'failed (exitcode: -7) local_rank: 1 (pid: 7002) of binary: python'
    source: PyTorch, distributed/elastic

  - id: torchrun-child-failed
    anchor: 'ChildFailedError'
    pattern: 'ChildFailedError(?::|\s*$)'
    symptom: launcher.child-failed
    summary: torchrun reported a failed rank
    example: 'torch.distributed.elastic.multiprocessing.errors.ChildFailedError:'
    nearMiss: 'raise ChildFailedError('
    source: PyTorch, distributed/elastic

  - id: torchrun-failure-table
    anchor: ['Root Cause (first observed failure)', 'exitcode  : ']
    symptom: launcher.child-failed
    summary: torchrun listed the ranks that failed
    example: 'Root Cause (first observed failure):'
    source: PyTorch, distributed/elastic

  - id: torchrun-closing-workers
    anchor: ['closing signal SIG', 'Killing subprocess ']
    pattern: 'Sending process \d+ closing|Killing subprocess \d'
    symptom: launcher.child-failed
    summary: The launcher stopped the remaining ranks
    example: ['Sending process 9121 closing signal SIGTERM', 'Killing subprocess 9121']
    source: PyTorch, distributed/elastic

  - id: torchrun-forced-kill
    anchor: 'forcefully exiting via'
    symptom: launcher.child-failed
    summary: The launcher killed a rank that ignored its signal
    sets: [launcher-killed-workers]
    example: 'Unable to shutdown process 9121 via 15, forcefully exiting via 9'
    source: PyTorch, distributed/elastic

  - id: torchrun-restarting
    anchor: 'will restart worker group'
    warning: launcher.workers-restarted
    sets: [restart]
    summary: torchrun restarted its workers after a failure
    example: '[default] Worker group FAILED. 2/3 attempts left; will restart worker group'
    source: PyTorch, distributed/elastic

  - id: torch-spawn-failed
    anchor:
      - 'ProcessExitedException'
      - 'ProcessRaisedException'
      - 'terminated with the following error'
      - 'terminated with signal SIG'
      - 'terminated with exit code '
    pattern: 'Process(?:Exited|Raised)Exception(?::|\s*$)|[Pp]rocess \d+ terminated with'
    symptom: launcher.child-failed
    summary: A spawned process failed
    example:
      - 'torch.multiprocessing.spawn.ProcessExitedException: process 1 terminated with signal SIGSEGV'
      - '-- Process 0 terminated with the following error:'
    nearMiss: 'raise ProcessExitedException('
    source: PyTorch, multiprocessing/spawn.py

  - id: launcher-subprocess-failed
    anchor: 'CalledProcessError: Command'
    except: 'Command .{1,3}[\w/.-]{0,120}\b(?:ninja|gcc|g\+\+|c\+\+|cc|nvcc|cmake|make|git|which|ldconfig|ffmpeg|wget|curl)[\x27 ]'
    symptom: launcher.child-failed
    summary: A command that the launcher ran failed
    example: 'subprocess.CalledProcessError: Command ''[''/opt/venv/bin/python'', ''-u'', ''train.py'']'' returned non-zero exit status 1.'
    nearMiss: 'subprocess.CalledProcessError: Command ''[''ninja'', ''-v'']'' returned non-zero exit status 1.'
    source: CPython, subprocess.py

  # Signals from outside
  - id: torchrun-sighup
    anchor: ['death signal, shutting down workers', ' got signal: ']
    pattern: 'Received (?:1|Signals\.SIGHUP) death signal|Process \d+ got signal: 1\b'
    cause: launcher.killed
    confidence: likely
    summary: 'The launcher got SIGHUP: its terminal or ssh session closed'
    owner: user
    action: fix-config
    unless: [collective-timeout]
    example:
      - 'Received Signals.SIGHUP death signal, shutting down workers'
      - 'SignalException: Process 4100 got signal: 1'
    nearMiss: 'Received 15 death signal, shutting down workers'
    source: PyTorch, distributed/elastic

  - id: torchrun-sigterm
    anchor: ['death signal, shutting down workers', ' got signal: ', 'Main process received SIGTERM']
    pattern: 'Received (?:15|Signals\.SIGTERM) death signal|Process \d+ got signal: 15\b|received SIGTERM'
    cause: launcher.killed
    confidence: possible
    weak: true
    summary: The launcher got SIGTERM from outside
    unless: [rank-failed, collective-failure]
    otherwise: nothing
    example: 'Received 15 death signal, shutting down workers'
    source: PyTorch, distributed/elastic

  - id: torchrun-sigint
    anchor: ['death signal, shutting down workers', ' got signal: ']
    pattern: 'Received (?:2|Signals\.SIGINT) death signal|Process \d+ got signal: 2\b'
    cause: launcher.killed
    confidence: possible
    weak: true
    summary: The launcher was interrupted
    owner: user
    unless: [rank-failed, collective-failure]
    otherwise: nothing
    example: 'Received 2 death signal, shutting down workers'
    source: PyTorch, distributed/elastic

  - id: torchrun-signalled
    anchor: ['death signal, shutting down workers', ' got signal: ', 'Main process received SIGTERM']
    pattern: 'Received \S+ death signal|Process \d+ got signal|received SIGTERM'
    symptom: launcher.child-failed
    summary: The launcher got a signal and stopped its ranks
    example: 'torch.distributed.elastic.multiprocessing.api.SignalException: Process 4100 got signal: 15'
    nearMiss: 'raise SignalException(f"Process {os.getpid()} got signal: {sigval}", sigval=sigval)'
    source: PyTorch, distributed/elastic

  # Arguments and progress
  - id: torchrun-local-rank-argument
    anchor: 'unrecognized arguments: --local'
    pattern: '--local.rank'
    cause: launcher.misconfigured
    confidence: likely
    summary: The launcher passes a local rank argument that the script does not accept
    example: 'train.py: error: unrecognized arguments: --local-rank=2'
    source: CPython, argparse

  - id: torchrun-bad-arguments
    anchor:
      - 'torchrun: error: '
      - 'launch.py: error: '
      - 'deepspeed: error: '
      - 'horovodrun: error: '
      - 'Unsupported nproc_per_node value'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: launcher.misconfigured
    confidence: likely
    summary: The launcher refused its arguments
    example: 'torchrun: error: argument --node-rank/--node_rank: invalid int value: '''''
    source: PyTorch, distributed/run.py and elastic

  - id: torchrun-script-missing
    anchor: 'can''t open file '''
    pattern: '\[Errno (?:2|13)\]'
    cause: launcher.misconfigured
    confidence: likely
    summary: Python cannot open the script that it was told to run
    example: '/opt/venv/bin/python: can''t open file ''/work/trian.py'': [Errno 2] No such file or directory'
    source: CPython

  - id: torchrun-several-nodes
    anchor: ['min_nodes  ', 'group_world_size=', 'nnodes=', '--nnodes ']
    pattern: '(?:min_nodes +: |group_world_size=|nnodes[= ])(?:[2-9]|[1-9]\d+)\b'
    sets: [multi-node]
    example: ['  min_nodes        : 4', 'nnodes=2, num_local_procs=8, node_rank=0', 'torchrun --nnodes 16 train.py']
    nearMiss: 'nnodes=1, num_local_procs=8, node_rank=0'
    source: PyTorch, distributed/run.py and elastic

  - id: torchrun-finished
    anchor: 'worker group successfully finished'
    sets: [success]
    example: '[default] worker group successfully finished. Waiting 300 seconds for other agents to finish.'
    source: PyTorch, distributed/run.py and elastic

  - id: torchrun-workers-starting
    anchor: ['Rendezvous complete for workers', 'Starting elastic_operator with launch configs', 'Starting worker group']
    sets: [start]
    example: '[default] Rendezvous complete for workers. Result:'
    source: PyTorch, distributed/elastic/agent/server/api.py and launcher/api.py

  - id: torchrun-omp-threads
    anchor: 'Setting OMP_NUM_THREADS environment variable'
    noise: launcher.omp-threads
    sets: [start]
    summary: torchrun set OMP_NUM_THREADS to 1, as it always does
    example: 'Setting OMP_NUM_THREADS environment variable for each process to be 1 in default'
    source: PyTorch, distributed/run.py and elastic

  # DeepSpeed
  - id: deepspeed-rank-failed
    anchor: 'exits with return code = '
    pattern: 'return code = (?<code>-?\d+)'
    symptom: launcher.child-failed
    summary: A rank ended with exit code {code}
    tool: DeepSpeed
    example: '[ERROR] [launch.py:325:sigkill_handler] [''python'', ''train.py''] exits with return code = 1'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-hostfile
    anchor:
      - 'Hostfile contains a bad entry'
      - 'Hostfile contains multiple entries'
      - 'Hostfile is empty or not formatted'
      - 'no extra nodes available via hostfile'
      - ''' not found in hostfile'
      - ''' specified on host '''
      - 'Cannot specify num_nodes/gpus with include'
    pattern: 'Error: '
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: launcher.misconfigured
    confidence: likely
    summary: The hostfile does not fit the nodes and GPUs asked for
    tool: DeepSpeed
    example: 'ValueError: No slot ''6'' specified on host ''localhost'''
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-launcher-missing
    anchor: 'RuntimeError: launcher '''
    pattern: 'launcher .(?<name>\w+). not installed'
    cause: launcher.misconfigured
    confidence: likely
    summary: The multi-node launcher {name} is not installed
    tool: DeepSpeed
    example: 'RuntimeError: launcher ''pdsh'' not installed.'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-no-gpus
    anchor: 'Unable to proceed, no GPU resources available'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: cuda.no-device
    confidence: likely
    summary: DeepSpeed sees no GPU
    tool: DeepSpeed
    example: 'RuntimeError: Unable to proceed, no GPU resources available'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-ranks-disagree
    anchor: 'Detected a disagreement on list'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: nccl.collective-mismatch
    confidence: likely
    summary: Ranks fetched different ZeRO-3 parameters
    tool: DeepSpeed
    example: 'RuntimeError: Detected a disagreement on list length between rank0 and rank3:'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-no-hostfile
    anchor: 'Unable to find hostfile, will proceed'
    noise: launcher.no-hostfile
    summary: DeepSpeed found no hostfile and used this node alone
    tool: DeepSpeed
    example: '[WARNING] [runner.py:215:fetch_hostfile] Unable to find hostfile, will proceed with training with local resources only.'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-memory-pressure
    anchor: 'pytorch allocator cache flushes since last step'
    warning: app.gpu-memory-pressure
    summary: GPU memory is so tight that the allocator flushes its cache
    tool: DeepSpeed
    example: '[WARNING] 3 pytorch allocator cache flushes since last step. this happens when there is high memory pressure'
    source: DeepSpeed, launcher and runtime

  - id: deepspeed-finished
    anchor: ' exits successfully.'
    pattern: 'Process \d+ exits'
    sets: [success]
    tool: DeepSpeed
    example: '[INFO] [launch.py:351:main] Process 8812 exits successfully.'
    source: DeepSpeed, launcher and runtime

  - id: pdsh-remote-failed
    anchor: 'ssh exited with exit code'
    pattern: 'exit code (?<code>\d+)'
    symptom: launcher.child-failed
    summary: The command on a remote node ended with exit code {code}
    tool: pdsh
    example: 'pdsh@head-3: gpu052: ssh exited with exit code 1'
    source: pdsh

  # Accelerate, Lightning and Megatron
  - id: accelerate-port-in-use
    anchor: 'but another process is utilizing it'
    pattern: 'Error: Tried to launch'
    cause: bootstrap.port-in-use
    confidence: confirmed
    summary: The main process's port is already in use
    tool: Accelerate
    example: 'ConnectionError: Tried to launch distributed communication on port `29500`, but another process is utilizing it.'
    source: Accelerate, utils/launch.py

  - id: accelerate-p2p-unsupported
    anchor: 'doesn''t support faster communication broadband'
    pattern: 'Error: '
    cause: launcher.misconfigured
    confidence: possible
    summary: Accelerate refuses these GPUs unless NCCL_P2P_DISABLE and NCCL_IB_DISABLE are set
    tool: Accelerate
    example: 'NotImplementedError: Using RTX 4000 series doesn''t support faster communication broadband via P2P or IB.'
    source: Accelerate, state.py

  - id: lightning-devices-mismatch
    anchor:
      - 'does not match. HINT: Set'
      - 'does not match the world size'
      - 'You requested gpu: '
      - 'You requested GPUs: '
    pattern: '(?:Error|Exception): '
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: launcher.misconfigured
    confidence: likely
    summary: The trainer's devices or nodes do not match what the job was given
    tool: Lightning
    example: 'ValueError: You set `devices=8` in Lightning, but the number of tasks per node configured in SLURM `--ntasks-per-node=1` does not match. HINT: Set `devices=1`.'
    source: Lightning, strategies and environments

  - id: lightning-no-gpus
    anchor: 'No supported gpu backend found'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: cuda.no-device
    confidence: likely
    summary: Lightning sees no GPU
    tool: Lightning
    example: 'lightning.fabric.utilities.exceptions.MisconfigurationException: No supported gpu backend found!'
    source: Lightning, strategies and environments

  - id: lightning-child-failed
    anchor: 'Child process with PID'
    pattern: 'terminated with code (?<code>-?\d+)'
    symptom: launcher.child-failed
    summary: A rank ended with exit code {code}
    tool: Lightning
    example: '[rank: 2] Child process with PID 6120 terminated with code 1. Forcefully terminating all other processes to avoid zombies'
    source: Lightning, strategies and environments

  - id: lightning-finished
    anchor: '`Trainer.fit` stopped: `max_'
    sets: [success]
    tool: Lightning
    example: '`Trainer.fit` stopped: `max_epochs=20` reached.'
    source: Lightning, strategies and environments

  - id: megatron-world-size
    anchor: ['world size (', 'world_size (', 'World size (']
    pattern: 'Error: (?:decoder )?[Ww]orld.size \( ?\d+ ?\) (?:is not|must be) (?:divisible|equal)'
    cause: launcher.misconfigured
    confidence: likely
    summary: The number of ranks does not fit the parallel sizes
    tool: Megatron-LM
    example: 'AssertionError: world size (12) is not divisible by total_model_size (8)'
    source: Megatron-LM, arguments.py and parallel_state.py

  # Horovod
  - id: horovod-shut-down
    anchor:
      - 'Horovod has been shut down'
      - 'Horovod detected that one or more processes exited'
      - 'HorovodInternalError: '
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    symptom: launcher.child-failed
    summary: Horovod stopped after a rank failed or left early
    tool: Horovod
    example: 'UnknownError: Horovod has been shut down. This was caused by an exception on one of the ranks'
    source: Horovod, common and runner

  - id: horovod-stalled
    anchor: 'by subset of ranks and are waiting for remainder'
    cause: nccl.rank-missing
    confidence: possible
    weak: true
    summary: Some ranks never submitted a tensor that the others wait for
    unless: [success]
    tool: Horovod
    example: 'W stall_inspector.cc:107] One or more tensors were submitted to be reduced, gathered or broadcasted by subset of ranks and are waiting for remainder of ranks for more than 60 seconds.'
    source: Horovod, common and runner

  - id: horovod-mismatch
    anchor: [' tensor shapes: One rank', 'Mismatched data types: One rank', 'operations: One rank did']
    cause: nccl.collective-mismatch
    confidence: likely
    summary: Ranks submitted tensors that do not match
    tool: Horovod
    example: 'FailedPreconditionError: Mismatched ALLREDUCE tensor shapes: One rank sent a tensor of shape [64], but another rank sent a tensor of shape [32].'
    source: Horovod, common and runner

  - id: horovod-no-common-interface
    anchor: 'Unable to find a set of common task-to-task'
    pattern: '(?:Error|Exception): '
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: The nodes share no interface over which all of them can connect
    tool: Horovod
    example: 'Exception: Unable to find a set of common task-to-task communication interfaces: [(0, [''lo''])]'
    source: Horovod, common and runner

  - id: horovod-ssh-failed
    anchor: ['SSH was not successful for host', 'could not connect to some hosts via ssh']
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: launcher.misconfigured
    confidence: possible
    weak: true
    symptom: launcher.child-failed
    summary: Horovod could not log in to a node
    tool: Horovod
    example: 'RuntimeError: could not connect to some hosts via ssh'
    source: Horovod, common and runner

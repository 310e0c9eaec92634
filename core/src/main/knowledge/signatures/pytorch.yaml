version: 1
tool: PyTorch
origin: job
signatures:
  # The watchdog. Ranks that print these were waiting for another
  - id: torch-collective-timeout
    anchor: ['caught collective operation timeout', 'Caught collective operation timeout']
    cause: nccl.timeout
    confidence: possible
    weak: true
    symptom: nccl.watchdog-abort
    summary: A collective did not finish before the timeout
    sets: [collective-failure, collective-timeout]
    example: '[Rank 6] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=912, OpType=ALLGATHER, NumelIn=4096, NumelOut=32768, Timeout(ms)=600000) ran for 600021 milliseconds before timing out.'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-timeout-at-work
    anchor:
      - 'Timeout at NCCL work'
      - 'dump signal due to a collective timeout'
      - 'Operation timed out!'
      - 'Received a timeout signal from'
    cause: nccl.timeout
    confidence: possible
    weak: true
    symptom: nccl.watchdog-abort
    summary: A rank reported a collective timeout
    sets: [collective-failure, collective-timeout]
    example:
      - '[PG 0 Rank 4] Timeout at NCCL work: 77, last enqueued NCCL work: 79, last completed NCCL work: 76.'
      - '[PG ID 0 PG GUID 0(default_pg) Rank 2] Received a dump signal due to a collective timeout from rank 9 and we will try our best to dump the debug info.'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-watchdog-stuck
    anchor: ['watchdog got stuck for', 'Heartbeat monitor timed out']
    cause: nccl.timeout
    confidence: possible
    weak: true
    symptom: nccl.watchdog-abort
    summary: The watchdog itself was blocked, by a CUDA call or the interpreter lock
    sets: [collective-failure, collective-timeout]
    example: '[PG ID 0 PG GUID 0(default_pg) Rank 3] ProcessGroupNCCL''s watchdog got stuck for 480 seconds without making progress in monitoring enqueued collectives.'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-watchdog-noticed
    anchor:
      - 'detected by watchdog at work'
      - 'raised the following async exception'
      - 'Observed flight recorder dump signal'
      - 'First PG on this rank to signal dumping'
    symptom: nccl.watchdog-abort
    summary: The watchdog saw a collective fail
    sets: [collective-failure]
    example: '[PG ID 1 PG GUID 1 Rank 0]  failure detected by watchdog at work sequence id: 310 PG status: last enqueued work: 312, last completed work: 309'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-watchdog-teardown
    anchor:
      - 'Some NCCL operations have failed or timed out'
      - 'taking the entire process down'
      - 'watchdog thread terminated with exception'
    symptom: nccl.watchdog-abort
    summary: The watchdog took the process down
    sets: [collective-failure]
    example: '[Rank 2] To avoid data inconsistency, we are taking the entire process down.'
    nearMiss: 'Process group watchdog thread terminated normally'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-nccl-init-timeout
    anchor: 'NCCL timeout in'
    cause: nccl.timeout
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: A non-blocking NCCL call timed out
    sets: [collective-failure, collective-timeout]
    example: 'torch.distributed.DistBackendError: NCCL timeout in: NCCLUtils.cpp:210'
    source: PyTorch, ProcessGroupNCCL

  # Ranks that disagree
  - id: torch-collective-mismatch
    anchor: 'Detected mismatch between collectives on ranks'
    cause: nccl.collective-mismatch
    confidence: confirmed
    summary: Ranks entered different collectives
    example: 'RuntimeError: Detected mismatch between collectives on ranks. Rank 3 is running collective: CollectiveFingerPrint(SequenceNumber=40, OpType=BROADCAST), but Rank 0 is running collective: CollectiveFingerPrint(SequenceNumber=40, OpType=ALLREDUCE)'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-ddp-parameter-count
    anchor: 'DDP expects same model across all ranks'
    except: 'inconsistent (?:0|-\d+|\d{7,}) params'
    cause: nccl.collective-mismatch
    confidence: likely
    summary: Ranks built models with different numbers of parameters
    example: 'RuntimeError: DDP expects same model across all ranks, but Rank 0 has 290 params, while rank 2 has inconsistent 288 params.'
    nearMiss: 'RuntimeError: DDP expects same model across all ranks, but Rank 0 has 290 params, while rank 2 has inconsistent 0 params.'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-ddp-parameter-count-unread
    anchor: 'DDP expects same model across all ranks'
    pattern: 'inconsistent (?:0|-\d+|\d{7,}) params'
    cause: nccl.collective-mismatch
    confidence: possible
    weak: true
    symptom: nccl.error
    summary: 'DDP read no sensible parameter count from a rank: its model differs, or the first collective failed'
    example: 'RuntimeError: DDP expects same model across all ranks, but Rank 0 has 290 params, while rank 2 has inconsistent 0 params.'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-ddp-parameter-shape
    anchor: ['appears not to match sizes of the same param', 'appears not to match strides of the same param']
    cause: nccl.collective-mismatch
    confidence: likely
    weak: true
    symptom: nccl.error
    summary: A parameter has different shapes on different ranks
    example: 'RuntimeError: [2]: params[14] in this process with sizes [512, 64] appears not to match sizes of the same param in process 0.'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-fsdp-order
    anchor: 'Forward order differs across ranks'
    pattern: 'Error: '
    cause: nccl.collective-mismatch
    confidence: likely
    summary: Ranks ran their FSDP modules in a different order
    example: 'RuntimeError: Forward order differs across ranks: rank 0 is all-gathering 1 parameters while rank 5 is all-gathering 2 parameters'
    source: PyTorch, fsdp/_exec_order_utils.py

  - id: torch-barrier-rank-missing
    anchor: 'failed to pass monitoredBarrier'
    pattern: 'Ranks? (?<rank>\d+) failed to pass'
    cause: nccl.rank-missing
    confidence: likely
    weak: true
    symptom: nccl.error
    summary: Rank {rank} did not reach the barrier
    example: 'RuntimeError: [Rank 0]: Rank 5 failed to pass monitoredBarrier in 30000 ms'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-barrier-ranks-missing
    anchor: 'failed to pass monitoredBarrier'
    pattern: 'Ranks (?<list>\d+, [\d, ]+) failed to pass'
    cause: nccl.rank-missing
    confidence: likely
    weak: true
    symptom: nccl.error
    summary: Ranks {list} did not reach the barrier
    example: 'RuntimeError: [Rank 0]: Ranks 4, 5, 7 failed to pass monitoredBarrier in 30000 ms'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-barrier-victim
    anchor: ['successfully reached monitoredBarrier, but', 'timed out in monitoredBarrier']
    symptom: nccl.error
    summary: A rank waited in vain at a barrier
    example: 'RuntimeError: Rank 2 successfully reached monitoredBarrier, but received errors while waiting for send/recv from rank 0.'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-desync-report
    anchor: 'but didn''t join collective #'
    pattern: '\[(?<list>[\d, ]+)\] finished collective #\d+, but didn.t join collective #(?<number>\d+)'
    cause: nccl.rank-missing
    confidence: likely
    weak: true
    summary: Ranks {list} never joined collective {number}
    example: '     [3] finished collective #511, but didn''t join collective #512 (count from 1)'
    source: PyTorch, libtorch_cpu (c10d)

  - id: torch-recorder-mismatch
    anchor:
      - SIZE_OR_SYNTAX_MISMATCH
      - COLLECTIVE_TYPE_MISMATCH
      - COLLECTIVE_DTYPE_MISMATCH
    pattern: 'Culprit rank|Error type: '
    cause: nccl.collective-mismatch
    confidence: likely
    summary: 'The flight recorder''s analysis found ranks in different collectives'
    example: 'error msg: Culprit rank 5; Error type: SIZE_OR_SYNTAX_MISMATCH, Expected input sizes: ''[[512]]'' does not match found input sizes: ''[[640]]'''
    source: PyTorch flight recorder analyser

  - id: torch-recorder-rank-missing
    anchor: Not all ranks joining collective
    cause: nccl.rank-missing
    confidence: likely
    weak: true
    summary: 'The flight recorder''s analysis found a collective that some ranks never entered'
    example: 'Not all ranks joining collective, sequence number: 412'
    source: PyTorch flight recorder analyser

  # NCCL's result codes, as PyTorch and others pass them on
  - id: torch-nccl-error
    anchor:
      - 'NCCL error'
      - 'NCCL Error'
      - 'ncclSystemError'
      - 'ncclInternalError'
      - 'ncclUnhandledCudaError'
      - 'ncclInvalidUsage'
      - 'ncclInvalidArgument'
      - 'NcclError'
    pattern: 'NCCL [Ee]rror(?::| in| \d)|(?:ncclSystemError|ncclInternalError|ncclUnhandledCudaError|ncclInvalidUsage|ncclInvalidArgument|NcclError):'
    except: 'remote process exited|\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    symptom: nccl.error
    summary: An NCCL call failed
    example:
      - 'RuntimeError: NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error, NCCL version 2.20.5'
      - 'RuntimeError: NCCL Error 1: unhandled cuda error'
      - 'ncclInternalError: Internal check failed.'
    nearMiss: 'raise RuntimeError(f"NCCL error: {error_str}")'
    source: PyTorch, libtorch_cuda (NCCLUtils)

  - id: torch-nccl-remote-error
    anchor: ['remote process exited or there was a network error', 'ncclRemoteError:']
    symptom: nccl.peer-gone
    summary: NCCL lost a peer, or the network to it
    sets: [collective-failure]
    example: 'torch.distributed.DistBackendError: NCCL error: remote process exited or there was a network error, NCCL version 2.27.3'
    source: PyTorch, libtorch_cuda (NCCLUtils)

  - id: torch-nccl-aborted
    anchor: 'NCCL communicator was aborted'
    symptom: nccl.error
    summary: The communicator had been aborted after an earlier error
    example: 'RuntimeError: NCCL communicator was aborted on rank 7.'
    source: PyTorch, libtorch_cuda (NCCLUtils)

  - id: torch-backend-error
    anchor: 'DistBackendError'
    pattern: 'DistBackendError(?::|\x27|\s*$)'
    except: 'remote process exited'
    symptom: nccl.error
    summary: The collective backend raised an error
    example: 'terminate called after throwing an instance of ''c10::DistBackendError'''
    nearMiss: 'except dist.DistBackendError as e:'
    source: PyTorch, libtorch_cuda (NCCLUtils)

  - id: torch-xla-nccl-error
    anchor: 'NCCL operation nccl'
    pattern: 'failed'
    symptom: nccl.error
    summary: An NCCL call made by XLA failed
    tool: JAX
    example: 'XlaRuntimeError: INTERNAL: NCCL operation ncclGroupEnd() failed: unhandled system error'
    source: XLA

  # The NCCL library
  - id: torch-nccl-symbol-missing
    anchor: ['undefined symbol: nccl', 'undefined symbol: pnccl']
    pattern: 'undefined symbol: (?<symbol>\w+)'
    except: 'NCCL (?:INFO|WARN)|[Pp]lugin|nccl(?:Coll)?Net|ncclTuner|ncclProfiler'
    cause: nccl.version-mismatch
    confidence: likely
    summary: The NCCL library that was loaded lacks {symbol}
    example: 'ImportError: /opt/venv/lib/python3.12/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
    nearMiss: 'NCCL INFO NET/Plugin: libnccl-net.so: undefined symbol: ncclNetPlugin_v8'
    source: glibc, the dynamic loader; public reports

  - id: torch-nccl-library-missing
    anchor: ['libnccl.so.2: cannot open shared object', 'libnccl.so.1: cannot open shared object']
    pattern: 'Error: |error while loading'
    except: 'WARN|dlerror'
    cause: nccl.version-mismatch
    confidence: possible
    summary: The NCCL library that the program was built for cannot be found
    example: 'ImportError: libnccl.so.2: cannot open shared object file: No such file or directory'
    source: glibc, the dynamic loader; public reports

  - id: torch-nccl-not-built
    anchor: 'doesn''t have NCCL built in'
    except: '\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    cause: launcher.misconfigured
    confidence: likely
    summary: The nccl backend was chosen, but this build of PyTorch has no NCCL
    example: 'RuntimeError: Distributed package doesn''t have NCCL built in'
    source: PyTorch, distributed_c10d.py

  # DataLoader workers and shared memory
  - id: torch-loader-bus-error
    anchor:
      - 'Unexpected bus error encountered in worker'
      - 'is killed by signal: Bus error'
      - 'workers are out of shared memory'
    cause: host.shm-too-small
    confidence: likely
    symptom: app.worker-died
    summary: A DataLoader worker got a bus error, the sign of a full /dev/shm
    example: 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Bus error.'
    source: PyTorch, libtorch_python and libtorch_cpu

  - id: torch-shm-full
    anchor: ['unable to write to file </', 'unable to allocate shared memory(shm)', 'unable to resize file </']
    pattern: '</torch_|memory\(shm\)'
    except: 'Too many open files'
    cause: host.shm-too-small
    confidence: likely
    summary: PyTorch could not get shared memory for a tensor
    example: 'RuntimeError: unable to write to file </torch_811_2290417_3>: No space left on device (28)'
    source: PyTorch, libtorch_python and libtorch_cpu

  - id: torch-loader-killed
    anchor: 'is killed by signal: Killed'
    cause: host.out-of-memory
    confidence: likely
    weak: true
    symptom: app.worker-died
    summary: A DataLoader worker got SIGKILL, usually from the OOM killer
    example: 'RuntimeError: DataLoader worker (pid 5120) is killed by signal: Killed.'
    source: PyTorch, libtorch_python and libtorch_cpu

  - id: torch-loader-died
    anchor:
      - 'DataLoader worker (pid'
      - 'Pin memory thread exited unexpectedly'
      - 'Unexpected segmentation fault encountered in worker'
    except: 'signal: (?:Bus error|Killed)|\braise [\w.]+\(|\bin str\(|\bprint\(|^\s*f?"[^"]*"[,)]*$'
    symptom: app.worker-died
    summary: A DataLoader worker died
    example:
      - 'RuntimeError: DataLoader worker (pid(s) 5120, 5121) exited unexpectedly'
      - 'RuntimeError: DataLoader worker (pid 77) is killed by signal: Terminated.'
    source: PyTorch, libtorch_python and libtorch_cpu

  - id: torch-descriptors-exhausted
    anchor: ['received 0 items of ancdata']
    cause: host.open-files-limit
    confidence: likely
    summary: A worker could not pass a tensor because file descriptors ran out
    example: 'RuntimeError: received 0 items of ancdata'
    source: CPython, multiprocessing/reduction.py

  - id: torch-cpu-allocation-failed
    anchor: ['DefaultCPUAllocator: can''t allocate memory', 'DefaultCPUAllocator: not enough memory']
    cause: host.out-of-memory
    confidence: likely
    summary: PyTorch could not allocate host memory
    example: 'RuntimeError: [enforce fail at alloc_cpu.cpp:117] err == 0. DefaultCPUAllocator: can''t allocate memory: you tried to allocate 68719476736 bytes.'
    source: PyTorch, libc10

  # Checkpoints
  - id: torch-checkpoint-write-failed
    anchor: 'PytorchStreamWriter failed writing'
    cause: storage.full
    confidence: likely
    summary: A checkpoint could not be written, usually because the disk or quota is full
    example: 'RuntimeError: [enforce fail at inline_container.cc:778] . PytorchStreamWriter failed writing file data/31: file write failed'
    nearMiss: 'RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory'
    source: PyTorch, libtorch_cpu (inline_container.cc)

  - id: torch-checkpoint-short-write
    anchor: 'unexpected pos '
    pattern: 'unexpected pos \d+ vs \d+'
    cause: storage.full
    confidence: possible
    weak: true
    symptom: app.crashed
    summary: A checkpoint was cut short while it was written
    example: 'RuntimeError: [enforce fail at inline_container.cc:603] . unexpected pos 90112 vs 90008'
    source: PyTorch, libtorch_cpu (inline_container.cc)

  - id: torch-checkpoint-rank-failed
    anchor: 'CheckpointException'
    pattern: 'CheckpointException ranks'
    symptom: app.worker-died
    summary: A rank failed during a distributed checkpoint
    example: 'torch.distributed.checkpoint.api.CheckpointException: CheckpointException ranks:dict_keys([3])'
    source: PyTorch, distributed/checkpoint/api.py

  # Harmless
  - id: torch-group-not-destroyed
    anchor: ['destroy_process_group() was not called', 'process group has NOT been destroyed']
    noise: torch.group-not-destroyed
    summary: The program exited without destroying its process group
    example: 'Warning: WARNING: destroy_process_group() was not called before program exit, which can leak resources.'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-barrier-device-guess
    anchor:
      - 'to perform barrier as devices used by'
      - 'Guessing device ID based on global rank'
      - 'as device used by this process is currently unknown'
      - 'using the device under current context'
    noise: torch.barrier-device-guessed
    summary: PyTorch guessed which GPU to use for a barrier
    example: '[PG ID 0 PG GUID 0 Rank 1]  using GPU 1 to perform barrier as devices used by this process are currently unknown.'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-variable-renamed
    anchor: 'is deprecated; use TORCH_NCCL_'
    noise: torch.variable-renamed
    summary: An NCCL_ variable of PyTorch now starts with TORCH_NCCL_
    example: 'Warning: Environment variable NCCL_BLOCKING_WAIT is deprecated; use TORCH_NCCL_BLOCKING_WAIT instead'
    source: PyTorch, ProcessGroupNCCL

  - id: torch-leaked-semaphores
    anchor: ['leaked semaphore', 'leaked shared_memory objects']
    noise: python.leaked-resources
    summary: Python cleaned up after a process that had already ended
    example: 'UserWarning: resource_tracker: There appear to be 4 leaked semaphore objects to clean up at shutdown'
    source: CPython, multiprocessing/resource_tracker.py

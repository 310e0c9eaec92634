# The benchmarks of NVIDIA/nccl-tests, such as all_reduce_perf.
version: 1
tool: nccl-tests
origin: job
signatures:

  # Failures. Each failing rank prints one line, then a trace
  - id: nccl-tests-failure
    anchor:
      - 'Test NCCL failure '
      - 'Test CUDA failure '
      - 'Test HIP failure '
    symptom: nccl.test-failed
    summary: nccl-tests failed
    example:
      - 'gpu031: Test CUDA failure common.cu:901 ''unknown error'''
      - 'Test NCCL failure common.cu:1005 ''unhandled system error'''
    nearMiss: ' .. gpu031 pid 7712: Test failure common.cu:851'
    source: nccl-tests src/common.h

  - id: nccl-tests-trace
    anchor: 'Test failure '
    pattern: 'Test failure [\w./-]+\.cu(?:\.cpp)?:\d+'
    symptom: nccl.test-failed
    summary: nccl-tests failed
    unless: [nccl.test-failed]
    otherwise: nothing
    example: ' .. gpu031 pid 7712: Test failure common.cu:851'
    nearMiss: Test failure in test_parser.py
    source: nccl-tests src/common.h

  - id: nccl-tests-timeout
    anchor: 'Test timeout ('
    pattern: 'Test timeout \((?<seconds>\d+)s\) [\w./-]+\.cu'
    cause: nccl.timeout
    confidence: likely
    weak: true
    symptom: nccl.test-failed
    summary: 'A collective did not finish in {seconds} s'
    example: 'gpu031: Test timeout (120s) common.cu:330'
    source: nccl-tests src/common.cu

  - id: nccl-tests-wrong-values
    anchor: Out of bounds values
    pattern: ': \d+ FAILED'
    symptom: nccl.test-failed
    summary: nccl-tests received wrong data
    example: '# Out of bounds values : 24 FAILED'
    nearMiss: '# Out of bounds values : 0 OK'
    source: nccl-tests src/common.cu

  - id: nccl-tests-slow
    anchor: Avg bus bandwidth
    pattern: ': (?<bandwidth>[\d.]+) FAILED'
    symptom: nccl.test-failed
    summary: 'The average bus bandwidth, {bandwidth} GB/s, is under the pass mark'
    example: '# Avg bus bandwidth    : 41.7 FAILED'
    source: nccl-tests src/common.cu

  - id: nccl-tests-too-few-gpus
    anchor: 'Invalid number of GPUs: '
    pattern: '(?<wanted>\d{1,6}) requested but only (?<found>\d+)'
    cause: launcher.misconfigured
    confidence: likely
    symptom: nccl.test-failed
    summary: 'The test asks for {wanted} GPUs on a host that shows {found}'
    example: 'Invalid number of GPUs: 16 requested but only 8 were found.'
    source: nccl-tests src/common.cu

  - id: nccl-tests-version-mismatch
    anchor: Incompatible NCCL versions. nccl-tests
    cause: nccl.version-mismatch
    confidence: confirmed
    summary: nccl-tests was built for another release of NCCL than it loaded
    example: Incompatible NCCL versions. nccl-tests was compiled with NCCL 2.28, but is running with NCCL 22902.
    source: nccl-tests src/common.cu

  # Normal output
  - id: nccl-tests-passed
    anchor: Out of bounds values
    pattern: ': 0 OK'
    sets: [success]
    example: '# Out of bounds values : 0 OK'
    nearMiss: '# Out of bounds values : 10 FAILED'
    source: nccl-tests src/common.cu

  - id: nccl-tests-size-reduced
    anchor: '# Reducing maxBytes to'
    noise: nccl.test-size-reduced
    summary: nccl-tests lowered its largest size to fit GPU memory
    example: '# Reducing maxBytes to 5284823040 due to memory limitation'
    source: nccl-tests src/common.cu

  - id: nccl-tests-output
    anchor:
      - '# nThread '
      - '# Avg bus bandwidth'
      - '# Collective test '
    example: '# nThread 1 nGpus 4 minBytes 1024 maxBytes 1073741824 step: 2(factor)'
    source: nccl-tests src/common.cu

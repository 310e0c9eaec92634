# The checks that NVIDIA's container images run before the job starts.
version: 1
tool: NVIDIA container image
origin: job
signatures:
  - id: ngc-driver-too-old
    anchor: was detected and compatibility mode is UNAVAILABLE
    pattern: 'version (?<found>\d[\d.]+) was detected'
    cause: driver.too-old
    confidence: likely
    summary: 'The image needs a newer driver than {found}'
    unless: [success, cuda-ok, ranks-connected]
    example: '       version 535.54.03 was detected and compatibility mode is UNAVAILABLE.'
    source: entrypoint scripts of NGC and CUDA images

  - id: ngc-compatibility-probe
    anchor: cuInit()=80
    pattern: 'cuInit\(\)=80[34]\]\]'
    noise: driver.compatibility-probe
    summary: The image tried its forward-compatibility libraries and does not use them
    example: '  [[System has unsupported display driver / cuda driver combination (CUDA_ERROR_SYSTEM_DRIVER_MISMATCH) cuInit()=803]]'
    source: entrypoint scripts of NGC and CUDA images

  - id: ngc-no-driver
    anchor: The NVIDIA Driver was not detected
    cause: cuda.no-device
    confidence: possible
    weak: true
    summary: The container was started without a GPU, or the host has no driver
    unless: [success, cuda-ok, ranks-connected, app.exception, collective-timeout]
    example: 'WARNING: The NVIDIA Driver was not detected.  GPU functionality will not be available.'
    source: entrypoint scripts of NGC and CUDA images

  - id: ngc-gpu-unsupported
    anchor: No supported GPU(s) detected to run this container
    cause: cuda.unsupported-arch
    confidence: likely
    weak: true
    summary: The image was not built for this GPU
    unless: [success, cuda-ok, ranks-connected, app.exception, collective-timeout]
    example: 'ERROR: No supported GPU(s) detected to run this container'
    source: entrypoint scripts of NGC and CUDA images

  - id: ngc-advice
    anchor:
      - MOFED driver for multi-node communication was not detected
      - CUDA Minor Version Compatibility mode ENABLED
      - CUDA Forward Compatibility mode ENABLED
    noise: launcher.image-note
    summary: 'The image''s start-up notes'
    example: 'NOTE: MOFED driver for multi-node communication was not detected.'
    source: entrypoint scripts of NGC and CUDA images

  - id: ngc-default-shm
    anchor: The SHMEM allocation limit is set to the default of 64MB
    warning: host.shm-small
    summary: The container has the default 64 MB of shared memory
    example: 'NOTE: The SHMEM allocation limit is set to the default of 64MB.  This may be'
    source: entrypoint scripts of NGC and CUDA images

  - id: nvidia-docker-driver-too-old
    anchor: 'unsupported CUDA version: driver '
    pattern: 'driver (?<found>[1-9][\d.]*) < image (?<wanted>[\d.]+)'
    cause: driver.too-old
    confidence: likely
    summary: 'The image needs CUDA {wanted}, and the driver offers {found}'
    example: 'Error: unsupported CUDA version: driver 8.0 < image 9.0.176'
    source: nvidia-docker 1, from public reports

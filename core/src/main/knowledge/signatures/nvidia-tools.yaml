version: 1
tool: NVIDIA tools
origin: node
signatures:
  # nvidia-smi and NVML
  - id: smi-no-driver
    anchor: t communicate with the NVIDIA driver
    cause: driver.not-loaded
    confidence: likely
    summary: nvidia-smi cannot reach the NVIDIA driver
    tool: nvidia-smi
    example: "gpu07: NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
    source: public reports

  - id: smi-no-devices
    anchor: No devices were found
    pattern: 'No devices were found(?:\s*$|\\n|["''`])'
    cause: gpu.init-failed
    confidence: possible
    weak: true
    symptom: driver.error
    summary: The driver is loaded, but nvidia-smi finds no GPU
    tool: nvidia-smi
    example: 'gpu07: No devices were found'
    nearMiss: No devices were found matching the filter
    source: public reports

  - id: smi-device-handle
    anchor: Unable to determine the device handle for
    pattern: 'for (?:GPU|gpu) ?(?:\d{1,2}: )?(?:(?<device>[\dA-Fa-f]{4,8}:[\dA-Fa-f]{2}:[\dA-Fa-f]{2}\.\d))?'
    except: 'power cables|insufficiently|[Pp]ermission|interrupt|Not Found'
    cause: pcie.gpu-off-bus
    confidence: likely
    summary: nvidia-smi can no longer reach a GPU
    unless: [gpu.gsp-timeout]
    otherwise: nothing
    tool: nvidia-smi
    example:
      - 'Unable to determine the device handle for GPU0000:C4:00.0: Unknown Error'
      - 'Unable to determine the device handle for GPU2: 0000:61:00.0: Unknown Error'
    nearMiss: 'Unable to determine the device handle for GPU 0000:82:00.0: Unable to communicate with GPU because it is insufficiently powered. Check the power cables'
    source: public reports

  - id: smi-device-not-found
    anchor: Unable to determine the device handle for
    pattern: 'Not Found|interrupt'
    cause: gpu.init-failed
    confidence: possible
    weak: true
    symptom: driver.error
    summary: nvidia-smi cannot open a GPU
    tool: nvidia-smi
    example: 'Unable to determine the device handle for GPU0000:25:00.0: Not Found'
    source: public reports

  - id: smi-underpowered
    anchor:
      - because it is insufficiently powered
      - Insufficient External Power
      - not all required external power cables
    cause: gpu.init-failed
    confidence: likely
    summary: A GPU lacks auxiliary power
    action: repair
    tool: nvidia-smi
    example: 'Unable to determine the device handle for GPU 0000:82:00.0: Unable to communicate with GPU because it is insufficiently powered.'
    source: public reports

  - id: smi-inforom-corrupt
    anchor:
      - infoROM is corrupted at gpu
      - A corrupt InfoROM has been detected
      - Corrupted infoROM
    warning: gpu.inforom-corrupt
    summary: "A GPU's InfoROM is corrupt"
    tool: nvidia-smi
    example: 'WARNING: infoROM is corrupted at gpu 0000:1B:00.0'
    source: public reports

  - id: smi-no-library
    anchor: t find libnvidia-ml.so library
    cause: driver.not-loaded
    confidence: likely
    weak: true
    summary: "The driver's management library is not installed, or not mounted into the container"
    tool: nvidia-smi
    example: "NVIDIA-SMI couldn't find libnvidia-ml.so library in your system. Please make sure that the NVIDIA Display Driver is properly installed"
    source: public reports

  # Cards without an NVLink bridge say the same.
  - id: smi-nvlinks-inactive
    anchor: information as all links are inActive
    cause: nvlink.link-error
    confidence: likely
    weak: true
    summary: All NVLinks of a GPU are inactive
    needs: [nvswitch]
    tool: nvidia-smi
    example: 'NVML: Unable to retrieve NVLink information as all links are inActive'
    source: public reports

  - id: nvml-version-mismatch
    anchor:
      - river/library version mismatch
      - NVML_ERROR_LIB_RM_VERSION_MISMATCH
      - NVMLError_LibRmVersionMismatch
      - RM has detected an NVML/RM version mismatch
    cause: driver.version-mismatch
    confidence: confirmed
    summary: NVML and the loaded kernel module have different versions
    tool: NVML
    example: 'nvidia-container-cli: initialization error: nvml error: driver/library version mismatch: unknown'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-gpu-lost
    anchor:
      - GPU is lost
      - gpu is lost
      - NVMLError_GpuIsLost
      - ERROR_GPU_IS_LOST
    except: Unable to determine the device handle
    cause: pcie.gpu-off-bus
    confidence: likely
    summary: NVML reports a GPU as lost
    tool: NVML
    example: 'pynvml.NVMLError_GpuIsLost: GPU is lost'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-reset-required
    anchor:
      - GPU requires reset
      - gpu requires reset
      - NVML_ERROR_RESET_REQUIRED
    cause: gpu.engine-fault
    confidence: possible
    weak: true
    symptom: gpu.unhealthy
    summary: A GPU must be reset before it can be used
    tool: NVML
    example: '3, NVIDIA H100 80GB HBM3, [GPU requires reset]'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-driver-not-loaded
    anchor:
      - Driver Not Loaded
      - 'nvml error: driver not loaded'
      - NVMLError_DriverNotLoaded
      - ERROR_DRIVER_NOT_LOADED
    cause: driver.not-loaded
    confidence: likely
    summary: NVML finds no loaded NVIDIA driver
    tool: NVML
    example: 'nvidia-container-cli: initialization error: nvml error: driver not loaded: unknown'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-unknown-error
    anchor: 'Failed to initialize NVML: Unknown Error'
    cause: cuda.no-device
    confidence: likely
    weak: true
    summary: 'NVML cannot open the GPUs; a container loses them this way when systemd reloads'
    tool: NVML
    example: 'trainer-0: Failed to initialize NVML: Unknown Error'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-access-denied
    anchor:
      - 'Failed to initialize NVML: Insufficient Permissions'
      - 'nvml error: insufficient permissions'
      - GPU access blocked by the operating system
    cause: cuda.no-device
    confidence: likely
    summary: The process may not open the GPU device files
    action: fix-config
    tool: NVML
    example: 'Failed to initialize NVML: GPU access blocked by the operating system'
    source: "NVML's error strings, as listed in DCGM"

  - id: nvml-library-missing
    anchor:
      - 'Failed to initialize NVML: could not load NVML library'
      - 'Failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND'
      - 'failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND'
      - 'NVMLError_LibraryNotFound: NVML Shared'
    except: 'WARN|Warning|DEBUG|INFO'
    cause: cuda.no-device
    confidence: possible
    weak: true
    summary: "The driver's libraries are not visible; the container may not use the NVIDIA runtime"
    tool: NVML
    example: 'E0311 08:12:40.118204 1 factory.go:93] Failed to initialize NVML: ERROR_LIBRARY_NOT_FOUND.'
    source: "NVML's error strings, as listed in DCGM"

  # dcgmi wraps its messages at 45 columns, so these match how a message begins.
  - id: dcgm-double-bit
    anchor:
      - volatile double-bit ECC
      - indicated that a double-bit
      - GPU had an uncontained error
      - Pending page retirements together with a DBE
      - SRAM Threshold Count exceeded
    cause: gpu.ecc-uncorrectable
    confidence: likely
    summary: "DCGM found uncorrectable errors in a GPU's memory"
    tool: DCGM
    example: '| Error    | Detected 2 volatile double-bit ECC error(s) i  |'
    source: DCGM, dcgm_errors.h

  - id: dcgm-remap-cut-off
    anchor: uncorrectable memory errors and
    cause: gpu.ecc-uncorrectable
    confidence: likely
    summary: 'DCGM found uncorrectable errors in a GPU''s memory'
    unless: [gpu.row-remap-pending, gpu.row-remap-failure]
    otherwise: nothing
    tool: DCGM
    example: '| Error    | GPU 6 had uncorrectable memory errors and row  |'
    source: DCGM, dcgm_errors.h; the table wraps the rest of the message

  - id: dcgm-faulty-memory
    anchor:
      - faulty memory elements
      - A memory mismatch was detected on GPU
      - Detected a miscompare failure in the L1
    cause: gpu.ecc-uncorrectable
    confidence: possible
    summary: A DCGM test read back wrong data from a GPU
    tool: DCGM
    example: '| Warning  | Found 41 faulty memory elements on GPU 6 Run   |'
    source: DCGM, dcgm_errors.h

  - id: dcgm-remap-failed
    anchor:
      - and row remapping failed
      - exceeded uncorrectable row remap limit
      - or more retired pages have been detected
      - '|  remapping failed'
    cause: gpu.row-remap-failure
    confidence: likely
    summary: DCGM reports that a GPU can no longer repair its memory
    tool: DCGM
    example: '"warning": "GPU 5 had uncorrectable memory errors and row remapping failed."'
    source: DCGM, dcgm_errors.h

  - id: dcgm-remap-pending
    anchor:
      - remappings are pending
      - had memory errors and row remappings
      - A pending retired page has been detected
    cause: gpu.row-remap-pending
    confidence: likely
    summary: A GPU needs a reset to retire bad memory
    tool: DCGM
    example: '"warning": "GPU 1 had memory errors and row remappings are pending"'
    source: DCGM, dcgm_errors.h

  - id: dcgm-thermal
    anchor:
      - Thermal violations totaling
      - There were thermal violations
      - due to thermal violation
    cause: gpu.throttled
    confidence: likely
    summary: DCGM saw a GPU slowed by heat
    tool: DCGM
    example: '| Warning  | GPU 4 Thermal violations totaling 6.1 seconds  |'
    source: DCGM, dcgm_errors.h

  - id: dcgm-power-cap
    anchor: due to power violation
    warning: gpu.power-capped
    summary: DCGM saw a GPU held at its power limit
    tool: DCGM
    example: Detected clocks event due to power violation in GPU 2.
    source: DCGM, dcgm_errors.h

  - id: dcgm-pcie-link
    anchor: is running at PCI link
    pattern: 'GPU (?<gpu>\d+) is running at PCI link'
    cause: pcie.link-degraded
    confidence: likely
    summary: 'DCGM found the PCIe link of GPU {gpu} below its required speed or width'
    tool: DCGM
    example: '| Warning  | GPU 7 is running at PCI link width 8X, which   |'
    source: DCGM, dcgm_errors.h

  - id: dcgm-pcie-replays
    anchor:
      - PCIe replays per minute
      - host-side PCIe replay violation
    cause: pcie.aer-errors
    confidence: possible
    weak: true
    summary: "DCGM counts too many PCIe replays on a GPU's link"
    tool: DCGM
    example: 'Detected more than 8 PCIe replays per minute for GPU 2 : 310'
    source: DCGM, dcgm_errors.h

  - id: dcgm-nvlink-errors
    anchor:
      - NvLink errors on GPU
      - NvLink errors found occuring
      - NvLinks are up out of the expected
      - Detected effective BER
      - Detected symbol BER
    cause: nvlink.link-error
    confidence: likely
    summary: DCGM reports errors or missing links on NVLink
    tool: DCGM
    example: Only 16 NvLinks are up out of the expected 18
    source: DCGM, dcgm_errors.h

  - id: dcgm-nvlink-down
    anchor:
      - "'s NvLink link"
      - "'s NvLink port"
    pattern: 'NvLink (?:link|port) \d+ is currently'
    cause: nvlink.link-error
    confidence: likely
    weak: true
    summary: DCGM reports an NVLink as down
    tool: DCGM
    example: "GPU 3's NvLink link 9 is currently down"
    source: DCGM, dcgm_errors.h

  - id: dcgm-nvswitch-fatal
    anchor:
      - Detected fatal errors on NvSwitch
      - Detected fatal NvSwitch SXID
    cause: nvlink.switch-error
    confidence: likely
    summary: DCGM reports a fatal NVSwitch error
    tool: DCGM
    example: Detected fatal errors on NvSwitch 9 link 14
    source: DCGM, dcgm_errors.h

  - id: dcgm-off-bus
    anchor: has fallen off the bus
    pattern: '\bGPU (?<gpu>\d{1,2}) has fallen off'
    cause: pcie.gpu-off-bus
    confidence: likely
    summary: 'DCGM reports that GPU {gpu} has fallen off the bus'
    tool: DCGM
    example: '| Error    | GPU 6 has fallen off the bus                   |'
    nearMiss: 'NVRM: GPU 0000:4c:00.0: GPU has fallen off the bus.'
    source: DCGM, dcgm_errors.h

  - id: dcgm-recovery-needed
    anchor:
      - requires a reset to recover from a fault
      - fault may have left the OS in an inconsistent
      - operating at reduced capacity due to a fault
    symptom: gpu.unhealthy
    summary: DCGM reports that a GPU needs a reset or a reboot
    tool: DCGM
    example: 'GPU 2 requires a reset to recover from a fault. Recovery action: 1 (GPU_RESET).'
    source: DCGM, dcgm_errors.h

  - id: dcgm-fabric-state
    anchor:
      - ': Fabric State is '
      - 'Fabric Manager (Cluster UUID:'
    cause: nvlink.fabric-not-ready
    confidence: likely
    summary: DCGM reports that a GPU has not joined the NVLink fabric
    tool: DCGM
    example: 'GPU 0: Fabric State is In Progress (2).'
    source: DCGM, dcgm_errors.h

  - id: dcgm-nouveau
    anchor:
      - Found driver on the denylist
      - Found driver on the blacklist
    cause: driver.not-loaded
    confidence: likely
    summary: "DCGM found a driver that conflicts with NVIDIA's"
    action: fix-config
    tool: DCGM
    example: 'Found driver on the denylist: nouveau'
    source: DCGM, dcgm_errors.h

  - id: dcgm-persistence
    anchor: Persistence mode for GPU
    noise: gpu.persistence-off
    summary: Persistence mode is off, which only slows start-up
    tool: DCGM
    example: '| Error    | Persistence mode for GPU 3 is disabled. Enabl  |'
    source: DCGM, dcgm_errors.h

  - id: dcgm-test-failed
    anchor:
      - '| Fail - GPU'
      - '| Fail - All'
      - '| Fail  '
      - ': Fail  '
    pattern: '\| (?:GPU ?\d+: )?Fail(?: - |  )'
    except: Persistence Mode
    symptom: gpu.unhealthy
    summary: A DCGM diagnostic failed
    tool: DCGM
    example: '| Targeted Stress           | Fail - GPUs: 2, 5                              |'
    nearMiss: '| Persistence Mode          | Fail                                           |'
    source: DCGM, dcgmi

  - id: dcgm-health-failed
    anchor: Overall Health
    pattern: 'Overall Health[ |:]{1,40}Failure'
    symptom: gpu.unhealthy
    summary: "DCGM's health check failed"
    tool: DCGM
    example: '| Overall Health            | Failure                                        |'
    nearMiss: '| Overall Health            | Healthy                                        |'
    source: DCGM, dcgmi

  - id: dcgm-no-host-engine
    anchor:
      - Unable to connect to host engine
      - Could not connect to the host engine
    warning: gpu.dcgm-not-running
    summary: The DCGM host engine is not running
    tool: DCGM
    example: 'Error: Unable to connect to host engine. Host engine connection invalid/disconnected.'
    source: DCGM, dcgmi

  - id: dcgm-report
    anchor:
      - Successfully ran diagnostic for group
      - '| Diagnostic  '
      - '"DCGM GPU Diagnostic"'
      - '"DCGM Diagnostic"'
      - NvLink Link Status
      - Health Monitor Report
    tool: DCGM
    example: '{ "DCGM Diagnostic" : { "test_categories" : ['
    source: DCGM, dcgmi

  - id: dcgm-metric-off-bus
    anchor: 'DCGM_FI_DEV_XID_ERRORS{'
    pattern: '\} 79\b'
    cause: pcie.gpu-off-bus
    confidence: likely
    summary: The last Xid that DCGM saw on a GPU is 79
    tool: DCGM
    example: 'DCGM_FI_DEV_XID_ERRORS{gpu="2",device="nvidia2"} 79'
    nearMiss: 'DCGM_FI_DEV_XID_ERRORS{gpu="2",device="nvidia2"} 0'
    source: public reports

  - id: dcgm-metric-remap-failure
    anchor: 'DCGM_FI_DEV_ROW_REMAP_FAILURE{'
    pattern: '\} 1\b'
    cause: gpu.row-remap-failure
    confidence: likely
    summary: "DCGM's metrics show a failed row remap"
    tool: DCGM
    example: 'DCGM_FI_DEV_ROW_REMAP_FAILURE{gpu="5",device="nvidia5"} 1'
    nearMiss: 'DCGM_FI_DEV_ROW_REMAP_FAILURE{gpu="5",device="nvidia5"} 0'
    source: public reports

  # Kubernetes
  - id: device-plugin-unhealthy
    anchor:
      - device marked unhealthy
      - Marking all devices as unhealthy
      - '; marking it as unhealthy'
      - '; Marking it unhealthy'
    symptom: gpu.unhealthy
    summary: The device plugin marked a GPU unhealthy
    tool: NVIDIA device plugin
    example: "I0402 11:05:19.330127 1 server.go:270] 'nvidia.com/gpu' device marked unhealthy: GPU-5b1c07aa"
    source: k8s-device-plugin

  - id: device-plugin-no-runtime
    anchor:
      - Incompatible strategy detected
      - Incompatible platform detected
      - No devices found. Waiting indefinitely
      - Detected non-NVML platform
    cause: cuda.no-device
    confidence: likely
    weak: true
    summary: 'The device plugin sees no GPU; it may not run under the NVIDIA runtime'
    action: fix-config
    tool: NVIDIA device plugin
    example: 'E0402 11:05:19.330127 1 factory.go:112] Incompatible strategy detected auto'
    source: k8s-device-plugin

  - id: device-plugin-registered
    anchor: "Registered device plugin for 'nvidia.com/"
    tool: NVIDIA device plugin
    example: "I0402 11:05:19.330127 1 server.go:125] Registered device plugin for 'nvidia.com/gpu' with Kubelet"
    source: k8s-device-plugin

  - id: driver-container-no-headers
    anchor:
      - Could not resolve Linux kernel version
      - Could not locate Linux kernel version string
    cause: driver.not-loaded
    confidence: likely
    summary: The driver container finds no packages for the running kernel
    action: fix-config
    tool: GPU Operator
    example: 'driver-ctr: Could not resolve Linux kernel version'
    source: gpu-driver-container, nvidia-driver

  - id: driver-container-in-use
    anchor: Could not unload NVIDIA driver kernel modules
    warning: driver.unload-refused
    summary: The old driver is still in use and could not be unloaded
    tool: GPU Operator
    example: Could not unload NVIDIA driver kernel modules, driver is in use
    source: gpu-driver-container, nvidia-driver

  - id: operator-driver-validation
    anchor:
      - error validating driver installation
      - failed to load NVIDIA kernel modules
    cause: driver.not-loaded
    confidence: possible
    weak: true
    summary: The GPU Operator could not validate the driver
    tool: GPU Operator
    example: 'Error: error validating driver installation: error creating symlink creator: failed to load NVIDIA kernel modules'
    source: public reports

  # The validator prints this on every start, until the driver is up.
  - id: operator-driver-wait
    anchor: failed to validate the driver, retrying
    warning: driver.not-validated
    summary: The GPU Operator is waiting for the driver
    tool: GPU Operator
    example: 'level=warning msg="failed to validate the driver, retrying after 5 seconds"'
    source: public reports

  # Containers
  - id: container-cuda-requirement
    anchor: 'unsatisfied condition: cuda'
    pattern: 'unsatisfied condition: cuda ?(?:>=|\\u003e=) ?(?<version>\d+\.\d+)'
    cause: driver.too-old
    confidence: confirmed
    summary: 'The image needs a driver for CUDA {version} or later'
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.6, please update your driver to a newer version, or use an earlier cuda container: unknown'
    source: public reports

  - id: container-cuda-requirement-wrapped
    anchor:
      - unsatisfied condition
      - please update your driver to a newer
      - or use an earlier cuda container
      - 'requirement error:'
    pattern: 'requirement error:(?: unsatisfied)?\s*$|unsatisfied condition(?::? ?\S{0,14}\s*$|: cuda)|please update your driver|earlier cuda container'
    except: 'condition: (?:cuda ?(?:>=|\\u003e=) ?\d+\.\d|arch)'
    cause: driver.too-old
    confidence: likely
    summary: The image needs a newer driver than the host has
    tool: NVIDIA Container Toolkit
    example:
      - 'nvidia-container-cli: requirement error: unsatisfied condition:'
      - 'cuda>=12.6, please update your driver to a newer version, or use an earlier cuda container: unknown'
      - 'requirement error: unsatisfied condition: cuda&gt;=12.4: unknown'
    source: public reports, as a terminal or an event list wraps the line

  - id: container-other-requirement
    anchor: 'requirement error: unsatisfied condition:'
    pattern: 'condition: (?:brand|driver)'
    cause: driver.too-old
    confidence: likely
    summary: "The driver does not meet the image's requirements"
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: requirement error: unsatisfied condition: brand = tesla'
    source: public reports

  - id: container-no-driver
    anchor:
      - 'initialization error: load library failed'
      - 'initialization error: driver error: failed to process request'
      - 'initialization error: driver rpc error: failed to process request'
    cause: driver.not-loaded
    confidence: likely
    weak: true
    symptom: launcher.container-failed
    summary: "The container runtime cannot load the host's NVIDIA driver libraries"
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: initialization error: load library failed: libnvidia-ml.so.1: cannot open shared object file: no such file or directory: unknown'
    source: public reports

  - id: container-device-file-missing
    anchor: 'while adding custom device '
    pattern: 'device \S{0,2}(?<file>/dev/nvidia[\w-]*)'
    cause: driver.not-loaded
    confidence: likely
    weak: true
    symptom: launcher.container-failed
    summary: 'The host has no {file} to give to the container'
    example: 'error gathering device information while adding custom device "/dev/nvidia-uvm": no such file or directory'
    source: Docker

  - id: container-no-device
    anchor:
      - ': unknown device'
      - 'initialization error: cuda error: no cuda-capable device'
      - WSL environment detected but no adapters were found
      - unresolvable CDI devices
    pattern: 'nvidia-container-cli|nvidia\.com/'
    cause: cuda.no-device
    confidence: likely
    weak: true
    symptom: launcher.container-failed
    summary: The container asks for a GPU that the runtime cannot find
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: device error: 6: unknown device: unknown'
    nearMiss: 'udevadm: unknown device'
    source: public reports

  - id: container-gpu-unreadable
    anchor: 'detection error: nvml error: unknown error'
    cause: pcie.gpu-off-bus
    confidence: possible
    weak: true
    symptom: launcher.container-failed
    summary: The container runtime could not query one of the GPUs
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: detection error: nvml error: unknown error: unknown'
    source: public reports

  - id: container-no-gpu-runtime
    anchor:
      - could not select device driver
      - 'nknown or invalid runtime name: nvidia'
      - Unknown runtime specified nvidia
      - 'no runtime for "nvidia" is configured'
      - 'no runtime for \"nvidia\" is configured'
    cause: cuda.no-device
    confidence: likely
    symptom: launcher.container-failed
    summary: The NVIDIA Container Toolkit is not installed or not registered with the runtime
    action: fix-config
    tool: NVIDIA Container Toolkit
    example: 'docker: Error response from daemon: could not select device driver "nvidia" with capabilities: [[gpu]].'
    source: public reports

  - id: container-cli-error
    anchor:
      - 'nvidia-container-cli: '
      - 'nvidia-container-cli.real: '
    pattern: 'nvidia-container-cli(?:\.real)?: [a-z]+ error'
    symptom: launcher.container-failed
    summary: The NVIDIA container hook failed
    tool: NVIDIA Container Toolkit
    example: 'nvidia-container-cli: detection error: nvml error: unknown error'
    nearMiss: 'nvidia-container-cli: version 1.16.2'
    source: public reports

  - id: container-optional-files
    anchor:
      - '] missing library lib'
      - '] missing compat32 library'
      - '] missing binary nv'
      - '] missing ipc path'
    noise: driver.optional-files
    summary: The container hook skips optional parts of the driver
    tool: NVIDIA Container Toolkit
    example: 'W0402 11:05:19.330127 8812 nvc_info.c:402] missing library libnvidia-nscq.so'
    source: public reports

version: 1
tool: Fabric Manager
origin: node
signatures:
  - id: fm-version-mismatch
    anchor:
      - NVIDIA GPU driver interface version
      - Please update with matching NVIDIA driver package
    pattern: 'interface version [\d.]+(?: do|\s*$)|Please update with matching'
    cause: nvlink.fm-version-mismatch
    confidence: confirmed
    summary: Fabric Manager and the driver have different versions
    example:
      - "fabric manager NVIDIA GPU driver interface version 570.86.15 don't match with driver version 570.124.06. Please update with matching NVIDIA driver package."
      - 'fabric manager NVIDIA GPU driver interface version 570.86.15 don’'
    source: public reports

  - id: fm-switch-count
    anchor: detected number of NVSwitches do
    cause: pcie.nvswitch-missing
    confidence: likely
    summary: The NVSwitches that Fabric Manager found fit no supported system
    example: "[ERROR] [tid 2210] detected number of NVSwitches don't match with any supported system topology, aborting fabric manager"
    source: public reports

  - id: fm-aborted
    anchor: aborting fabric manager
    cause: nvlink.fm-not-running
    confidence: likely
    summary: Fabric Manager gave up
    example: '[ERROR] [tid 2210] failed to configure the fabric, aborting fabric manager'
    source: public reports

  # A host without NVSwitches prints this at every boot, so it is weak unless something shows that the fabric is needed.
  - id: fm-no-switch
    anchor:
      - NV_WARN_NOTHING_TO_DO
      - 'NVSwitch driver failed with error:WARNING Nothing'
    except: NVRM
    cause: nvlink.fm-no-switch
    confidence: likely
    weak: true
    summary: Fabric Manager found no NVSwitch to manage
    example: 'nv-fabricmanager: request to query NVSwitch device information from NVSwitch driver failed with error:WARNING Nothing to do [NV_WARN_NOTHING_TO_DO]'
    source: public reports

  - id: fm-no-switch-but-needed
    anchor:
      - NV_WARN_NOTHING_TO_DO
      - 'NVSwitch driver failed with error:WARNING Nothing'
    except: NVRM
    cause: nvlink.fm-no-switch
    confidence: likely
    summary: Fabric Manager found no NVSwitch, though the GPUs need one
    needs: ['nvswitch|cuda.system-not-ready|nvlink.fabric-not-ready']
    otherwise: nothing
    example: 'nv-fabricmanager: request to query NVSwitch device information from NVSwitch driver failed with error:WARNING Nothing to do [NV_WARN_NOTHING_TO_DO]'
    source: public reports

  - id: fm-switch-driver
    anchor:
      - from NVSwitch driver failed with error
      - failed to acquire required privileges to access NVSwitch
      - failed to open handle to NVSwitch
      - failed to allocate handle (client) to NVIDIA GPU driver
      - failed to open handle to NVLink driver
    except: 'Nothing to|NOTHING_TO_DO'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: Fabric Manager could not use the driver
    example: 'request to query NVSwitch device information from NVSwitch driver failed with error:Failure: Generic Error [NV_ERR_GENERIC]'
    source: public reports

  - id: fm-bad-config
    anchor:
      - fabric manager config file item
      - failed to open fabric manager config
      - failed to open/read fabric topology file
    cause: nvlink.fm-not-running
    confidence: likely
    summary: Fabric Manager rejected its configuration
    action: fix-config
    example: 'fabric manager config file item: TOPOLOGY_FILE_PATH has an invalid value'
    source: public reports

  - id: fm-link-training
    anchor:
      - NVLink initialization failed for
      - NVLink connections are not trained
      - not all the access NVLink
      - not all the trunk NVLink
    cause: nvlink.link-error
    confidence: likely
    summary: Fabric Manager could not train all NVLinks
    example: '[ERROR] [tid 2210] NVLink initialization failed for NodeId:0 GPU PCI bus id:00000000:4E:00.0 enumIndex:3 NVLinkIndex 7'
    source: public reports

  - id: fm-multicast-handle
    anchor: failed to find the GPU handle
    cause: nvlink.nvls-failure
    confidence: confirmed
    summary: Fabric Manager refused a multicast team because it does not know one of its GPUs
    example: '[ERROR] [tid 2210] failed to find the GPU handle 7310284419052 in the multicast team request setup 90211873345.'
    source: public reports

  - id: fm-multicast-failed
    anchor:
      - multicast team
      - multicast group
    pattern: '(?i)(?:failed to|unable to|cannot) (?:allocate|set ?up|configure|program|create) .{0,30}multicast (?:team|group).{0,60}(?:request|handle|partition)'
    cause: nvlink.nvls-failure
    confidence: likely
    summary: Fabric Manager could not set up a multicast team
    example: '[ERROR] [tid 2210] failed to allocate multicast group for request id 90211873345'
    nearMiss: '[INFO] [tid 2210] multicast group 3 is allocated.'
    source: public reports

  - id: fm-other-error
    anchor: '[ERROR] [tid '
    except: 'detected NVSwitch|detected number|GPU handle|Handle: |aborting|interface version|NVSwitch driver'
    warning: nvlink.fm-error
    summary: Fabric Manager or IMEX logged an error
    example: '[Mar 03 2025 10:41:07] [ERROR] [tid 2210] failed to send a heartbeat'
    source: public reports

  - id: fm-configured
    anchor: Successfully configured all the available
    clears: [pcie.nvswitch-missing, nvlink.fm-not-running, nvlink.fm-version-mismatch, nvlink.fm-no-switch]
    example: '[INFO] [tid 2210] Successfully configured all the available NVSwitches to route GPU NVLink traffic.'
    source: public reports

  - id: fm-running
    anchor:
      - Fabric Manager Log initializing at
      - is running with the following configuration options
      - Started NVIDIA fabric manager service
      - Started nvidia-fabricmanager.service
      - Received an inband message
      - successfully setup multicast team
      - successfully released multicast team
    example: 'Started NVIDIA fabric manager service.'
    source: public reports

  # The start script and NVLSM
  - id: fm-script-arguments
    anchor:
      - 'Unknown option: /usr/share/nvidia/nvswitch'
      - 'Usage: /usr/bin/nvidia-fabricmanager-start.sh'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: The start script rejected its arguments, so Fabric Manager did not start
    action: fix-config
    example: 'start: Unknown option: /usr/share/nvidia/nvswitch/site.cfg'
    source: public reports

  - id: fm-script-umad
    anchor: fabric manager cannot be started
    cause: nvlink.fm-not-running
    confidence: confirmed
    summary: Fabric Manager cannot start without a kernel module or tool that it needs
    action: fix-config
    example: 'Kernel module "ib_umad" has not been loaded, fabric manager cannot be started'
    source: public reports

  - id: fm-script-failed
    anchor: 'failed! Exit code:'
    pattern: 'nv-fabricmanager|nvlsm'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: Fabric Manager or the NVLink subnet manager exited at start
    unless: [nvlink.fm-no-switch]
    otherwise: nothing
    example: '"/usr/bin/nv-fabricmanager -c /etc/nvidia/fm.cfg" failed! Exit code: 1'
    nearMiss: '"/usr/bin/backup" failed! Exit code: 1'
    source: public reports

  # The service
  - id: fm-unit-failed
    anchor:
      - Failed to start NVIDIA fabric manager
      - Failed to start nvidia-fabricmanager
      - Job for nvidia-fabricmanager.service failed
      - 'nvidia-fabricmanager.service: Failed with result'
      - 'nvidia-fabricmanager.service: Control process exited'
      - 'nvidia-fabricmanager.service: Main process exited'
      - nvidia-fabricmanager.service entered failed state
      - '× nvidia-fabricmanager.service'
    except: 'status=0\b'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: The Fabric Manager service failed
    unless: [nvlink.fm-no-switch]
    otherwise: nothing
    tool: systemd
    example: "nvidia-fabricmanager.service: Failed with result 'exit-code'."
    nearMiss: 'nvidia-fabricmanager.service: Main process exited, code=exited, status=0/SUCCESS'
    source: public reports

  - id: fm-unit-absent
    anchor:
      - nvidia-fabricmanager.service could not be found
      - nvidia-fabricmanager.service not found
      - nvidia-fabricmanager.service is masked
      - nvidia-fabricmanager.service does not exist
      - '○ nvidia-fabricmanager.service'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: The Fabric Manager service is missing, masked or stopped
    needs: ['nvswitch|cuda.system-not-ready|nvlink.fabric-not-ready', failure]
    otherwise: nothing
    tool: systemd
    example: Unit nvidia-fabricmanager.service could not be found.
    source: public reports

  # The Active line does not name its unit, so it counts only when Fabric Manager's is the one status in the input.
  - id: fm-unit-status
    anchor:
      - nvidia-fabricmanager.service - NVIDIA
      - '/nvidia-fabricmanager.service;'
    sets: [fm-status]
    tool: systemd
    example: 'Loaded: loaded (/lib/systemd/system/nvidia-fabricmanager.service; disabled; vendor preset: enabled)'
    source: public reports

  - id: fm-other-unit-status
    anchor: 'Loaded: loaded (/'
    pattern: 'nvidia|dcgm|docker|containerd|kubelet|slurm|opensm|openibd'
    except: fabricmanager
    sets: [other-unit-status]
    tool: systemd
    example: 'Loaded: loaded (/etc/systemd/system/nvidia-dcgm.service; disabled; preset: disabled)'
    source: public reports

  - id: fm-unit-not-active
    anchor:
      - 'Active: inactive (dead)'
      - 'Active: failed (Result'
    cause: nvlink.fm-not-running
    confidence: likely
    summary: The Fabric Manager service is not running
    needs: [fm-status]
    unless: [other-unit-status, nvlink.fm-no-switch]
    otherwise: nothing
    tool: systemd
    example: 'Active: failed (Result: exit-code) since Mon 2025-03-03 10:41:07 UTC; 2h ago'
    source: public reports

  - id: imex-unit-failed
    anchor:
      - 'nvidia-imex.service: Failed with result'
      - Failed to start nvidia-imex
      - Failed to start NVIDIA IMEX
      - Job for nvidia-imex.service failed
    cause: nvlink.imex-missing
    confidence: likely
    weak: true
    summary: The IMEX service failed
    tool: systemd
    example: "nvidia-imex.service: Failed with result 'exit-code'."
    source: public reports

  # IMEX
  - id: imex-node-config
    anchor: No matching network interface found for any IP addresses
    cause: nvlink.imex-missing
    confidence: likely
    summary: IMEX does not find this node in its list of nodes
    action: fix-config
    tool: IMEX
    example: No matching network interface found for any IP addresses in the node configuration file /etc/imex/nodes.cfg.
    source: public reports

  - id: imex-no-channel
    anchor: '/dev/nvidia-caps-imex-channels'
    pattern: 'imex-channels[\w/]{0,12}''?: [Nn]o such file'
    cause: nvlink.imex-missing
    confidence: likely
    summary: The node has no IMEX channel
    needs: [failure]
    tool: IMEX
    example: "ls: cannot access '/dev/nvidia-caps-imex-channels': No such file or directory"
    source: public reports

  - id: imex-log-file
    anchor:
      - failed to open IMEX log file
      - failed to chmod IMEX log file
    noise: nvlink.imex-log-file
    summary: IMEX logs to standard error
    tool: IMEX
    example: 'WARNING: failed to open IMEX log file /var/log/imex.log errno = No such file or directory'
    source: public reports

  - id: imex-running
    anchor: IMEX Log initializing at
    tool: IMEX
    example: 'IMEX Log initializing at: 3/3/2025 10:41:07.118'
    source: public reports

# The Xids in use. Numbers and vendorAction come from NVIDIA's Xid catalogue, as tabulated in leptonai/gpud; 173,
# 175 and 176 come from nverror.h in NVIDIA/open-gpu-kernel-modules. Owner, action, cause and confidence are model-
# labelled. An engine error that only needs the program restarted has owner unknown, so that it does not put a healthy
# host on the exclude list.
version: 1
xids:
  - code: 8
    title: the GPU stopped making progress on a channel
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: A stuck kernel or the driver can raise it; suspect the GPU if different programs hit the same one.
  - code: 11
    title: bad command stream
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 13
    title: a kernel raised an exception
    owner: user
    action: fix-code
    vendorAction: RESTART_APP
    cause: app.illegal-access
    confidence: likely
    note: >-
      Usually a bad address or instruction that compute-sanitizer can find; suspect the GPU if different programs
      fault on the same GPC and TPC.
  - code: 25
    title: illegal command stream
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 31
    title: page fault in GPU memory
    owner: user
    action: fix-code
    vendorAction: RESTART_APP
    cause: app.illegal-access
    confidence: likely
    note: Usually a bad pointer in the program; suspect the GPU if different programs fault on this one only.
  - code: 32
    title: corrupt command stream
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Commands travel over PCIe, so look for AER errors if it stays with one GPU.
  - code: 37
    title: the context-switch firmware got a method it does not know
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 38
    title: the context-switch firmware timed out
    owner: unknown
    action: investigate
    vendorAction: IGNORE
    cause: gpu.engine-fault
    confidence: possible
    note: NVIDIA asks for no immediate action; reset the GPU if work on it keeps failing.
  - code: 39
    title: error in copy engine 0
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 40
    title: error in copy engine 1
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 41
    title: error in copy engine 2
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 43
    title: a channel was stopped after a software fault
    owner: user
    action: fix-code
    vendorAction: IGNORE
    cause: app.illegal-access
    confidence: possible
    weak: true
    note: The GPU stays healthy; look for an earlier Xid 13 or 31, or a device-side assert in the job.
  - code: 44
    title: graphics engine fault in a context switch
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 45
    title: a process's channels were torn down
    owner: unknown
    action: none
    vendorAction: WORKFLOW_XID_45
    follows: true
    note: >-
      Ctrl-C, a kill, a reset or an earlier fault prints it; if it stands alone and nothing was killed, check Fabric
      Manager.
  - code: 46
    title: the GPU timed out
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.engine-fault
    confidence: likely
  - code: 48
    title: double-bit ECC error
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_XID_48
    cause: gpu.ecc-uncorrectable
    confidence: confirmed
    note: Xid 63 after it means that a reset will retire the bad memory; Xid 64 means that retiring it failed.
  - code: 54
    title: auxiliary power is not connected
    owner: node
    action: repair
    vendorAction: CHECK_MECHANICALS
    cause: gpu.init-failed
    confidence: likely
    note: Check the card's power cables.
  - code: 60
    title: SEC2 engine error
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 61
    title: an internal microcontroller hit a breakpoint
    owner: node
    action: reset-gpu
    vendorAction: CONTACT_SUPPORT
    cause: gpu.engine-fault
    confidence: possible
    note: NVIDIA's catalogue for Ampere and later lists it as unused, so expect it only from older GPUs or drivers.
  - code: 62
    title: an internal microcontroller halted
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.engine-fault
    confidence: likely
    note: Xids from other processes on this GPU after it are usually consequences.
  - code: 63
    title: bad memory was marked for retirement
    owner: node
    action: reset-gpu
    vendorAction: IGNORE
    cause: gpu.row-remap-pending
    confidence: confirmed
    note: By itself it ends no job; the repair takes effect at the next reset.
  - code: 64
    title: bad memory could not be retired
    owner: node
    action: repair
    vendorAction: RESET_GPU
    cause: gpu.row-remap-failure
    confidence: confirmed
    note: Drain the node and read nvidia-smi -q -d ROW_REMAPPER,PAGE_RETIREMENT before asking for a replacement.
  - code: 66
    title: the driver made an illegal register access
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 67
    title: the driver made an illegal access
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 68
    title: error in video decoder 0
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 69
    title: the graphics engine refused a command
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 70
    title: error in copy engine 3
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 71
    title: error in copy engine 4
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 72
    title: error in copy engine 5
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 74
    title: NVLink error
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK_ERR
    cause: nvlink.link-error
    confidence: confirmed
    note: The fault may be at the far end, so look for an earlier Xid or SXid on the peer GPU or switch.
  - code: 75
    title: error in copy engine 6
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 76
    title: error in copy engine 7
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 77
    title: error in copy engine 8
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 78
    title: a vGPU could not start
    owner: node
    action: fix-config
    vendorAction: UPDATE_SWFW
    cause: gpu.init-failed
    confidence: possible
    note: Check that the guest driver and the vGPU software on the host are compatible.
  - code: 79
    title: the GPU fell off the bus
    owner: node
    action: reboot
    vendorAction: RESTART_BM
    cause: pcie.gpu-off-bus
    confidence: confirmed
    note: If it comes back after a reboot, check power, cooling and seating, and read the BMC's event log.
  - code: 80
    title: commands reached the GPU with a bad checksum
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Look for PCIe and host memory errors if it stays with one node.
  - code: 82
    title: error in JPEG decoder 0
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 83
    title: error in video decoder 1
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 84
    title: error in video decoder 2
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 85
    title: error in copy engine 9
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 86
    title: error in optical-flow engine 0
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 88
    title: error in video decoder 3
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 89
    title: error in video decoder 4
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 92
    title: many corrected ECC errors
    owner: node
    action: investigate
    vendorAction: IGNORE
    note: No data was lost, but failing memory can start this way; watch the ECC counters.
  - code: 93
    title: the InfoROM passed its wear limit
    owner: node
    action: none
    vendorAction: IGNORE
    note: Jobs are not affected.
  - code: 94
    title: contained memory error
    owner: node
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.ecc-uncorrectable
    confidence: likely
    note: >-
      Only the process that met it must restart; if the ECC counters are at zero, suspect a bad peer access over
      NVLink.
  - code: 95
    title: uncontained memory error
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.ecc-uncorrectable
    confidence: confirmed
    note: Every process on the GPU is affected, and it needs a reset before further use.
  - code: 96
    title: error in video decoder 5
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 97
    title: error in video decoder 6
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 98
    title: error in video decoder 7
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 99
    title: error in JPEG decoder 1
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 100
    title: error in JPEG decoder 2
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 101
    title: error in JPEG decoder 3
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 102
    title: error in JPEG decoder 4
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 103
    title: error in JPEG decoder 5
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 104
    title: error in JPEG decoder 6
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 105
    title: error in JPEG decoder 7
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 106
    title: test message from the management interface
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 107
    title: silent test message from the management interface
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 109
    title: a context switch timed out
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.engine-fault
    confidence: likely
    note: If the same job raises it on other nodes, suspect the program or the driver version.
  - code: 110
    title: hardware security fault
    owner: node
    action: power-cycle
    vendorAction: RESET_GPU
    cause: gpu.engine-fault
    confidence: likely
    note: It needs a cold reset; undo any recent change to the hardware or firmware.
  - code: 119
    title: the GSP firmware did not answer
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.gsp-timeout
    confidence: confirmed
    note: >-
      It repeats for every caller until a reset; the process named is not the culprit, and the call trace is not a
      panic.
  - code: 120
    title: the GSP firmware reported an error
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.gsp-timeout
    confidence: confirmed
    note: Power-cycle the node if a reset does not clear it.
  - code: 121
    title: corrected errors on the link to the Grace CPU
    owner: node
    action: none
    vendorAction: IGNORE
    note: Jobs are not affected; report it if it keeps coming.
  - code: 126
    title: error in copy engine 10
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 127
    title: error in copy engine 11
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 128
    title: error in copy engine 12
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 129
    title: error in copy engine 13
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 130
    title: error in copy engine 14
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 131
    title: error in copy engine 15
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 132
    title: error in copy engine 16
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 133
    title: error in copy engine 17
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 134
    title: error in copy engine 18
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 135
    title: error in copy engine 19
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
    note: Suspect the GPU only if different programs raise it on the same one.
  - code: 136
    title: an NVLink failed to train
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: nvlink.link-error
    confidence: likely
    note: If it survives a reset, have the link's signal quality checked.
  - code: 137
    title: a peer refused an access over NVLink
    owner: user
    action: fix-code
    vendorAction: IGNORE
    cause: app.illegal-access
    confidence: possible
    note: Usually a bad access to peer memory, or a peer process that has exited, rather than a bad link.
  - code: 139
    title: error in optical-flow engine 1
    owner: unknown
    action: requeue
    vendorAction: RESTART_APP
    cause: gpu.engine-fault
    confidence: likely
  - code: 140
    title: ECC error that the driver could not handle
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.ecc-uncorrectable
    confidence: confirmed
    note: The bad memory may not have been marked for retirement, so test the GPU after the reset.
  - code: 141
    title: error on the CUDA fast path
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 142
    title: error in video encoder 3
    owner: unknown
    action: investigate
    vendorAction: CONTACT_SUPPORT
    cause: gpu.engine-fault
    confidence: likely
  - code: 143
    title: the GPU failed to initialise
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.init-failed
    confidence: confirmed
    note: Power-cycle the node if the reset is refused or does not help.
  - code: 144
    title: NVLink 5 error in the SAW unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 145
    title: NVLink 5 error in the RLW unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 146
    title: NVLink 5 error in the TLW unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 147
    title: NVLink 5 error in the TREX unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 148
    title: NVLink 5 error in the NVLPW_CTRL unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 149
    title: NVLink 5 error in the NETIR unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 150
    title: NVLink 5 error in the MSE unit
    owner: node
    action: reset-gpu
    vendorAction: WORKFLOW_NVLINK5_ERR
    cause: nvlink.link-error
    confidence: likely
    note: The line says Fatal or Nonfatal, and many nonfatal ones need no action; the fault may be at the far end.
  - code: 151
    title: key rotation failed in confidential computing
    owner: unknown
    action: reboot
    vendorAction: RESTART_VM
    cause: gpu.engine-fault
    confidence: possible
    note: Restart the virtual machine.
  - code: 152
    title: memory fault in the deep learning accelerator (DLA)
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 153
    title: the deep learning accelerator (DLA) timed out
    owner: unknown
    action: none
    vendorAction: IGNORE
  - code: 154
    title: the recovery that the GPU needs has changed
    owner: node
    action: investigate
    vendorAction: XID_154
    follows: true
    note: The line names the recovery that an earlier Xid needs, such as a GPU reset or a node reboot.
  - code: 155
    title: software took an NVLink down
    owner: unknown
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: nvlink.link-error
    confidence: possible
    note: The link was taken down on purpose, so check whether a peer GPU or a switch was being reset.
  - code: 156
    title: a part of the GPU was marked for retirement
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    note: Reset the GPU when it is next idle.
  - code: 157
    title: a part of the GPU could not be retired
    owner: node
    action: investigate
    vendorAction: IGNORE
    note: NVIDIA asks for no immediate action, but for a support case.
  - code: 158
    title: fatal timeout inside the GPU
    owner: node
    action: reset-gpu
    vendorAction: RESET_GPU
    cause: gpu.engine-fault
    confidence: likely
  - code: 159
    title: error on the coherent link to the CPU (CHI)
    owner: unknown
    action: investigate
    vendorAction: CHECK_UVM
    cause: gpu.engine-fault
    confidence: possible
    weak: true
    note: It tends to accompany another fault; look for other Xids and for nvidia-uvm errors.
  - code: 160
    title: a memory channel was marked for retirement
    owner: node
    action: none
    vendorAction: IGNORE
  - code: 161
    title: a memory channel could not be retired
    owner: node
    action: investigate
    vendorAction: IGNORE
  - code: 162
    title: power smoothing is on again
    owner: node
    action: none
  - code: 163
    title: power smoothing was switched off
    owner: node
    action: none
  - code: 164
    title: the power-smoothing circuit is nearly worn out
    owner: node
    action: investigate
  - code: 165
    title: the power-smoothing circuit is worn out
    owner: node
    action: investigate
  - code: 166
    title: confidential traffic on an NVLink not yet set up for encryption
    owner: unknown
    action: investigate
    cause: nvlink.link-error
    confidence: possible
  - code: 167
    title: fatal PCIe timeout
    owner: node
    action: investigate
    cause: gpu.engine-fault
    confidence: possible
    note: Look for AER errors and Xid 79 at the same time.
  - code: 168
    title: less GPU memory is usable after errors in a protected region
    owner: node
    action: investigate
  - code: 169
    title: the SEC2 microcontroller halted
    owner: node
    action: reset-gpu
    cause: gpu.engine-fault
    confidence: likely
  - code: 170
    title: NVLink error in confidential computing mode
    owner: unknown
    action: investigate
    cause: nvlink.link-error
    confidence: possible
  - code: 171
    title: uncorrectable error in DRAM
    owner: node
    action: reset-gpu
    cause: gpu.ecc-uncorrectable
    confidence: likely
    note: It comes with Xid 48 and says where the error was.
  - code: 172
    title: uncorrectable error in SRAM
    owner: node
    action: reset-gpu
    cause: gpu.ecc-uncorrectable
    confidence: likely
    note: It comes with Xid 48; row remapping cannot repair SRAM, so check the SRAM threshold in nvidia-smi -q -d ECC.
  - code: 173
    title: the chip-to-chip link to the CPU failed
    owner: node
    action: investigate
    cause: gpu.engine-fault
    confidence: possible
    note: Only its name in the driver's header is known.
  - code: 175
    title: error in the memory subsystem
    owner: node
    action: investigate
    cause: gpu.engine-fault
    confidence: possible
    note: Only its name in the driver's header is known.
  - code: 176
    title: correctable PCIe errors
    owner: node
    action: investigate
    note: Only its name in the driver's header is known.

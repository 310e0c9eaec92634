# Error codes. Names and messages come from the CUDA 13.0 runtime, from NCCL's nccl.h and ncclGetErrorString, and from
# enum_strs.c in linux-rdma/rdma-core. An NCCL message is the part that old and new releases share. Meanings and
# causes are model-labelled.
version: 1
codes:
  - family: cuda
    code: 0
    name: cudaSuccess
    message: no error
    meaning: The call succeeded.
  - family: cuda
    code: 1
    name: cudaErrorInvalidValue
    message: invalid argument
    meaning: A call got a value out of range, such as a bad pointer or size.
    causes: [app.exception]
  - family: cuda
    code: 2
    name: cudaErrorMemoryAllocation
    message: out of memory
    meaning: GPU memory or pinned host memory could not be allocated. Another process may be holding it.
    causes: [app.cuda-oom, host.out-of-memory]
  - family: cuda
    code: 3
    name: cudaErrorInitializationError
    message: initialization error
    meaning: >-
      CUDA could not start. Common reasons are a fork after CUDA was first used, and a driver or NVLink fabric that is
      not ready.
    causes: [app.exception, nvlink.fabric-not-ready, gpu.init-failed, driver.not-loaded]
  - family: cuda
    code: 4
    name: cudaErrorCudartUnloading
    message: driver shutting down
    meaning: CUDA was called while the process was exiting. The reason for the exit is earlier in the log.
  - family: cuda
    code: 9
    name: cudaErrorInvalidConfiguration
    message: invalid configuration argument
    meaning: A kernel was launched with an empty or oversized grid or block, often because of an empty or huge tensor.
    causes: [app.exception]
  - family: cuda
    code: 13
    name: cudaErrorInvalidSymbol
    message: invalid device symbol
    meaning: The symbol is not a device variable in the loaded code.
    causes: [cuda.unsupported-arch, app.exception]
  - family: cuda
    code: 34
    name: cudaErrorStubLibrary
    message: CUDA driver is a stub library
    meaning: >-
      The toolkit's link-time stub was loaded in place of the driver's libcuda. Take the stubs directory off
      LD_LIBRARY_PATH.
    causes: [cuda.no-device]
  - family: cuda
    code: 35
    name: cudaErrorInsufficientDriver
    message: CUDA driver version is insufficient for CUDA runtime version
    meaning: >-
      The driver is older than this CUDA runtime needs, or there is no libcuda at all, as in a container started
      without GPUs.
    causes: [driver.too-old, driver.not-loaded, cuda.no-device]
  - family: cuda
    code: 36
    name: cudaErrorCallRequiresNewerDriver
    message: API call is not supported in the installed CUDA driver
    meaning: This call needs a newer driver than the one installed.
    causes: [driver.too-old]
  - family: cuda
    code: 46
    name: cudaErrorDevicesUnavailable
    message: CUDA-capable device(s) is/are busy or unavailable
    meaning: The GPU takes no new context. Another process holds it in exclusive mode, or it is waiting for a reset.
    causes: [cuda.no-device, nccl.duplicate-gpu, gpu.ecc-uncorrectable, nvlink.fabric-not-ready]
  - family: cuda
    code: 98
    name: cudaErrorInvalidDeviceFunction
    message: invalid device function
    meaning: The kernel does not exist in a form that this GPU can run.
    causes: [cuda.unsupported-arch]
  - family: cuda
    code: 100
    name: cudaErrorNoDevice
    message: no CUDA-capable device is detected
    meaning: CUDA sees no GPU. Check CUDA_VISIBLE_DEVICES and the job's allocation, then the driver.
    causes: [cuda.no-device, driver.not-loaded, gpu.init-failed, pcie.gpu-off-bus]
  - family: cuda
    code: 101
    name: cudaErrorInvalidDevice
    message: invalid device ordinal
    meaning: The GPU index does not exist. There are more local ranks than visible GPUs, or a GPU is gone.
    causes: [launcher.misconfigured, pcie.gpu-missing, pcie.gpu-off-bus]
  - family: cuda
    code: 102
    name: cudaErrorDeviceNotLicensed
    message: device doesn't have valid Grid license
    meaning: The virtual GPU has no valid licence.
  - family: cuda
    code: 200
    name: cudaErrorInvalidKernelImage
    message: device kernel image is invalid
    meaning: The GPU code is damaged, or built in a form that this driver cannot load.
    causes: [cuda.unsupported-arch, driver.too-old]
  - family: cuda
    code: 201
    name: cudaErrorDeviceUninitialized
    message: invalid device context
    meaning: The thread has no valid CUDA context.
    causes: [app.exception]
  - family: cuda
    code: 205
    name: cudaErrorMapBufferObjectFailed
    message: mapping of buffer object failed
    meaning: A buffer could not be mapped. Between GPUs, look at the peer-to-peer path.
    causes: [nvlink.fabric-not-ready, pcie.p2p-blocked]
  - family: cuda
    code: 209
    name: cudaErrorNoKernelImageForDevice
    message: no kernel image is available for execution on the device
    meaning: The program or one of its libraries was not compiled for this GPU's architecture.
    causes: [cuda.unsupported-arch]
  - family: cuda
    code: 214
    name: cudaErrorECCUncorrectable
    message: uncorrectable ECC error encountered
    meaning: The GPU met a memory error that ECC could not correct. Look for Xid 48, 94 or 95.
    causes: [gpu.ecc-uncorrectable, gpu.row-remap-failure]
  - family: cuda
    code: 217
    name: cudaErrorPeerAccessUnsupported
    message: peer access is not supported between these two devices
    meaning: The two GPUs cannot reach each other's memory directly.
    causes: [pcie.p2p-blocked, nvlink.fabric-not-ready]
  - family: cuda
    code: 218
    name: cudaErrorInvalidPtx
    message: a PTX JIT compilation failed
    meaning: The driver could not compile the program's PTX for this GPU.
    causes: [cuda.unsupported-arch, driver.too-old]
  - family: cuda
    code: 220
    name: cudaErrorNvlinkUncorrectable
    message: uncorrectable NVLink error detected during the execution
    meaning: An NVLink transfer failed beyond repair. Look for Xid 74, Xids 144 to 150 or an SXid.
    causes: [nvlink.link-error, nvlink.switch-error]
  - family: cuda
    code: 221
    name: cudaErrorJitCompilerNotFound
    message: PTX JIT compiler library not found
    meaning: The driver's PTX compiler library is missing, as in a container that was given only part of the driver.
    causes: [driver.version-mismatch]
  - family: cuda
    code: 222
    name: cudaErrorUnsupportedPtxVersion
    message: the provided PTX was compiled with an unsupported toolchain
    meaning: The PTX comes from a newer toolkit than the driver knows.
    causes: [driver.too-old]
  - family: cuda
    code: 226
    name: cudaErrorContained
    message: Invalid access of peer GPU memory over nvlink or a hardware error
    meaning: >-
      The GPU contained a fault, either a bad access to a peer's memory or a hardware error. Look for Xid 94 or 137,
      and at the ECC counters.
    causes: [app.illegal-access, gpu.ecc-uncorrectable, nvlink.link-error]
  - family: cuda
    code: 304
    name: cudaErrorOperatingSystem
    message: OS call failed or operation not supported on this OS
    meaning: A system call failed inside CUDA. Check process limits, the device files and any sandbox.
    causes: [host.open-files-limit, host.memlock-limit]
  - family: cuda
    code: 400
    name: cudaErrorInvalidResourceHandle
    message: invalid resource handle
    meaning: A stream, event or other handle is not valid here. It was destroyed, or belongs to another GPU.
    causes: [app.exception]
  - family: cuda
    code: 401
    name: cudaErrorIllegalState
    message: the operation cannot be performed in the present state
    meaning: A resource is not in a state that allows the call. In NCCL's NVLS set-up, look at Fabric Manager.
    causes: [nvlink.nvls-failure, nvlink.fabric-not-ready, app.exception]
  - family: cuda
    code: 500
    name: cudaErrorSymbolNotFound
    message: named symbol not found
    meaning: A kernel, variable or driver function of that name was not found.
    causes: [cuda.unsupported-arch, driver.too-old]
  - family: cuda
    code: 600
    name: cudaErrorNotReady
    message: device not ready
    meaning: Queued work has not finished yet. This is the answer to a query, not a failure.
  - family: cuda
    code: 700
    name: cudaErrorIllegalAddress
    message: an illegal memory access was encountered
    meaning: >-
      A kernel used a bad address. Look for Xid 13 or 31. The process must restart, and the call that reports it is
      often not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 701
    name: cudaErrorLaunchOutOfResources
    message: too many resources requested for launch
    meaning: The kernel needs more registers or threads in a block than the GPU has.
    causes: [app.exception]
  - family: cuda
    code: 702
    name: cudaErrorLaunchTimeout
    message: the launch timed out and was terminated
    meaning: A kernel ran past the watchdog's limit, which applies mainly to GPUs that drive a display.
    causes: [gpu.engine-fault]
  - family: cuda
    code: 704
    name: cudaErrorPeerAccessAlreadyEnabled
    message: peer access is already enabled
    meaning: Peer access was enabled twice. Libraries often ignore this on purpose.
  - family: cuda
    code: 705
    name: cudaErrorPeerAccessNotEnabled
    message: peer access has not been enabled
    meaning: Peer access was turned off without having been turned on.
    causes: [app.exception]
  - family: cuda
    code: 709
    name: cudaErrorContextIsDestroyed
    message: context is destroyed
    meaning: The context was destroyed before this call, often during exit.
    causes: [app.exception]
  - family: cuda
    code: 710
    name: cudaErrorAssert
    message: device-side assert triggered
    meaning: >-
      An assertion in a kernel failed, often on an index out of range. The process must restart, and the call that
      reports it is often not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 711
    name: cudaErrorTooManyPeers
    message: peer mapping resources exhausted
    meaning: The GPU has no room to map another peer.
    causes: [launcher.misconfigured]
  - family: cuda
    code: 712
    name: cudaErrorHostMemoryAlreadyRegistered
    message: part or all of the requested memory range is already mapped
    meaning: The host memory is already pinned.
    causes: [app.exception]
  - family: cuda
    code: 713
    name: cudaErrorHostMemoryNotRegistered
    message: pointer does not correspond to a registered memory region
    meaning: The host memory was never pinned, or was already released.
    causes: [app.exception]
  - family: cuda
    code: 714
    name: cudaErrorHardwareStackError
    message: hardware stack error
    meaning: >-
      A kernel overran or corrupted its call stack. The process must restart, and the call that reports it is often
      not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 715
    name: cudaErrorIllegalInstruction
    message: an illegal instruction was encountered
    meaning: >-
      A kernel ran an instruction that is not valid. The process must restart, and the call that reports it is often
      not the one at fault.
    causes: [app.illegal-access, cuda.unsupported-arch, gpu.engine-fault]
  - family: cuda
    code: 716
    name: cudaErrorMisalignedAddress
    message: misaligned address
    meaning: >-
      A kernel used an address that is not aligned for its type. The process must restart, and the call that reports
      it is often not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 717
    name: cudaErrorInvalidAddressSpace
    message: operation not supported on global/shared address space
    meaning: >-
      A kernel used an instruction on a kind of memory that it does not apply to. The process must restart, and the
      call that reports it is often not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 718
    name: cudaErrorInvalidPc
    message: invalid program counter
    meaning: >-
      A kernel jumped to an address that holds no code. The process must restart, and the call that reports it is
      often not the one at fault.
    causes: [app.illegal-access]
  - family: cuda
    code: 719
    name: cudaErrorLaunchFailure
    message: unspecified launch failure
    meaning: >-
      A kernel died for a reason that CUDA cannot name. Both bugs and hardware faults end this way; the Xid in the
      kernel log tells which.
    causes: [app.illegal-access, pcie.gpu-off-bus, gpu.engine-fault, gpu.gsp-timeout, nvlink.link-error]
  - family: cuda
    code: 720
    name: cudaErrorCooperativeLaunchTooLarge
    message: too many blocks in cooperative launch
    meaning: A cooperative launch has more blocks than the GPU can run at once.
    causes: [app.exception]
  - family: cuda
    code: 721
    name: cudaErrorTensorMemoryLeak
    message: tensor memory not completely freed
    meaning: A kernel ended without freeing its tensor memory.
    causes: [app.exception]
  - family: cuda
    code: 800
    name: cudaErrorNotPermitted
    message: operation not permitted
    meaning: The call is not allowed. When it allocates fabric memory, the process usually lacks an IMEX channel.
    causes: [nvlink.imex-missing]
  - family: cuda
    code: 801
    name: cudaErrorNotSupported
    message: operation not supported
    meaning: This GPU, driver or virtual machine lacks the feature.
    causes: [driver.too-old, nvlink.imex-missing, nvlink.nvls-failure]
  - family: cuda
    code: 802
    name: cudaErrorSystemNotReady
    message: system not yet initialized
    meaning: The NVLink fabric is not ready. On a node with NVSwitches, find out why Fabric Manager has not set it up.
    causes: [nvlink.fm-not-running, nvlink.fm-version-mismatch, pcie.nvswitch-missing, nvlink.fabric-not-ready]
  - family: cuda
    code: 803
    name: cudaErrorSystemDriverMismatch
    message: system has unsupported display driver / cuda driver combination
    meaning: >-
      libcuda and the kernel module do not belong together, after an upgrade without a reboot or with a stale compat
      library on the path.
    causes: [driver.version-mismatch]
  - family: cuda
    code: 804
    name: cudaErrorCompatNotSupportedOnDevice
    message: forward compatibility was attempted on non supported HW
    meaning: A libcuda newer than the kernel module was loaded on a GPU that has no forward compatibility.
    causes: [driver.version-mismatch, driver.too-old]
  - family: cuda
    code: 805
    name: cudaErrorMpsConnectionFailed
    message: MPS client failed to connect to the MPS control daemon or the MPS server
    meaning: The process could not reach the MPS daemon. Check that it runs, and check CUDA_MPS_PIPE_DIRECTORY.
  - family: cuda
    code: 806
    name: cudaErrorMpsRpcFailure
    message: the remote procedural call between the MPS server and the MPS client failed
    meaning: A call between the process and the MPS server failed.
  - family: cuda
    code: 807
    name: cudaErrorMpsServerNotReady
    message: MPS server is not ready to accept new MPS client requests
    meaning: The MPS server takes no clients now, as when it recovers from a fault.
  - family: cuda
    code: 808
    name: cudaErrorMpsMaxClientsReached
    message: the hardware resources required to create MPS client have been exhausted
    meaning: The MPS server has no room for another client.
  - family: cuda
    code: 809
    name: cudaErrorMpsMaxConnectionsReached
    message: the hardware resources required to support device connections have been exhausted
    meaning: The MPS server has no room for more connections to the GPU.
  - family: cuda
    code: 810
    name: cudaErrorMpsClientTerminated
    message: the MPS client has been terminated by the server
    meaning: The MPS server ended this client.
  - family: cuda
    code: 900
    name: cudaErrorStreamCaptureUnsupported
    message: operation not permitted when stream is capturing
    meaning: The call is not allowed while a CUDA graph is being captured, as with a synchronisation.
    causes: [app.exception]
  - family: cuda
    code: 901
    name: cudaErrorStreamCaptureInvalidated
    message: operation failed due to a previous error during capture
    meaning: An earlier error spoiled the graph capture. Look for that error.
    causes: [app.exception]
  - family: cuda
    code: 906
    name: cudaErrorStreamCaptureImplicit
    message: operation would make the legacy stream depend on a capturing blocking stream
    meaning: The default stream was used while another stream was being captured.
    causes: [app.exception]
  - family: cuda
    code: 909
    name: cudaErrorTimeout
    message: wait operation timed out
    meaning: A wait ran out of time.
  - family: cuda
    code: 999
    name: cudaErrorUnknown
    message: unknown error
    meaning: The driver failed without saying why. Read the kernel log, and check that nvidia_uvm is loaded.
    causes: [pcie.gpu-off-bus, gpu.gsp-timeout, gpu.init-failed, driver.not-loaded]
  - family: nccl
    code: 0
    name: ncclSuccess
    message: no error
    meaning: The call succeeded.
  - family: nccl
    code: 1
    name: ncclUnhandledCudaError
    message: unhandled cuda error
    meaning: A CUDA call inside NCCL failed. The NCCL WARN line before it names the CUDA error.
    causes: [app.cuda-oom, app.illegal-access, driver.too-old, nvlink.nvls-failure, nvlink.fabric-not-ready]
  - family: nccl
    code: 2
    name: ncclSystemError
    message: unhandled system error
    meaning: A call for sockets, shared memory or RDMA failed. The NCCL WARN line before it says which.
    causes: [host.shm-too-small, host.memlock-limit, bootstrap.wrong-interface, bootstrap.unreachable, nic.wrong-gid]
  - family: nccl
    code: 3
    name: ncclInternalError
    message: internal error
    meaning: >-
      One of NCCL's own checks failed. Ranks that differ in version, settings or network are more often the reason
      than a bug.
    causes: [nccl.version-mismatch, bootstrap.wrong-interface, nccl.bad-setting, nccl.plugin-failure]
  - family: nccl
    code: 4
    name: ncclInvalidArgument
    message: invalid argument
    meaning: The caller passed a bad value, such as a null pointer or a rank out of range.
    causes: [app.exception, launcher.misconfigured]
  - family: nccl
    code: 5
    name: ncclInvalidUsage
    message: invalid usage
    meaning: The calls or settings break one of NCCL's rules, as when two ranks share a GPU.
    causes: [nccl.duplicate-gpu, nccl.bad-setting, nccl.collective-mismatch]
  - family: nccl
    code: 6
    name: ncclRemoteError
    message: remote process exited or there was a network error
    meaning: A peer went away, or the path to it failed. This rank is usually a victim; find the rank that failed first.
    causes: [fabric.peer-unreachable, host.node-lost, host.out-of-memory, launcher.killed]
  - family: nccl
    code: 7
    name: ncclInProgress
    message: NCCL operation in progress
    meaning: A non-blocking call has not finished yet. It is not a failure.
  - family: nccl
    code: 8
    name: ncclTimeout
    meaning: An operation passed its time limit. Only recent releases return it.
    causes: [nccl.timeout, nccl.rank-missing]
  - family: verbs
    code: 0
    name: IBV_WC_SUCCESS
    message: success
    meaning: The request completed.
  - family: verbs
    code: 1
    name: IBV_WC_LOC_LEN_ERR
    message: local length error
    meaning: A message did not fit its buffer, or passed the port's size limit.
    causes: [nccl.collective-mismatch, nccl.version-mismatch]
  - family: verbs
    code: 2
    name: IBV_WC_LOC_QP_OP_ERR
    message: local QP operation error
    meaning: The adapter found the request at odds with its queue pair.
    causes: [nccl.plugin-failure, nic.hardware-error]
  - family: verbs
    code: 3
    name: IBV_WC_LOC_EEC_OP_ERR
    message: local EE context operation error
    meaning: It belongs to the reliable datagram transport, which NCCL does not use.
  - family: verbs
    code: 4
    name: IBV_WC_LOC_PROT_ERR
    message: local protection error
    meaning: The adapter could not use a local buffer. With GPU memory, suspect ACS, the IOMMU or the GPUDirect set-up.
    causes: [pcie.p2p-blocked, driver.peermem-missing]
  - family: verbs
    code: 5
    name: IBV_WC_WR_FLUSH_ERR
    message: Work Request Flushed Error
    meaning: >-
      The queue pair had already failed, so this request was dropped. Find the first completion with another status.
  - family: verbs
    code: 6
    name: IBV_WC_MW_BIND_ERR
    message: memory management operation error
    meaning: A memory window could not be bound, or a similar memory operation failed.
  - family: verbs
    code: 7
    name: IBV_WC_BAD_RESP_ERR
    message: bad response error
    meaning: The peer answered with an unexpected kind of packet.
    causes: [nic.hardware-error]
  - family: verbs
    code: 8
    name: IBV_WC_LOC_ACCESS_ERR
    message: local access error
    meaning: An incoming write with immediate data hit a local buffer that does not allow it.
    causes: [pcie.p2p-blocked, driver.peermem-missing]
  - family: verbs
    code: 9
    name: IBV_WC_REM_INV_REQ_ERR
    message: remote invalid request error
    meaning: The peer refused the request as too long or not allowed on its queue pair.
    causes: [nic.mtu-mismatch, nccl.collective-mismatch]
  - family: verbs
    code: 10
    name: IBV_WC_REM_ACCESS_ERR
    message: remote access error
    meaning: The peer refused the memory key or address, often because it had freed the buffer. Read the peer's log.
    causes: [pcie.p2p-blocked, driver.peermem-missing]
  - family: verbs
    code: 11
    name: IBV_WC_REM_OP_ERR
    message: remote operation error
    meaning: The peer could not carry out a valid request. Look for a local error in its log.
    causes: [pcie.p2p-blocked, nic.hardware-error]
  - family: verbs
    code: 12
    name: IBV_WC_RETRY_EXC_ERR
    message: transport retry counter exceeded
    meaning: The peer never acknowledged. On the first transfer suspect addressing; later, a dead peer or a failed link.
    causes: [fabric.peer-unreachable, fabric.link-flap, nic.wrong-gid, nic.port-down, fabric.qos-mismatch, host.node-lost]
  - family: verbs
    code: 13
    name: IBV_WC_RNR_RETRY_EXC_ERR
    message: RNR retry counter exceeded
    meaning: The peer answered but had no receive posted. The path works; the receiving process is stuck or slow.
  - family: verbs
    code: 14
    name: IBV_WC_LOC_RDD_VIOL_ERR
    message: local RDD violation error
    meaning: It belongs to the reliable datagram transport, which NCCL does not use.
  - family: verbs
    code: 15
    name: IBV_WC_REM_INV_RD_REQ_ERR
    message: remote invalid RD request
    meaning: It belongs to the reliable datagram transport, which NCCL does not use.
  - family: verbs
    code: 16
    name: IBV_WC_REM_ABORT_ERR
    message: aborted error
    meaning: The peer gave up on the operation.
  - family: verbs
    code: 17
    name: IBV_WC_INV_EECN_ERR
    message: invalid EE context number
    meaning: It belongs to the reliable datagram transport, which NCCL does not use.
  - family: verbs
    code: 18
    name: IBV_WC_INV_EEC_STATE_ERR
    message: invalid EE context state
    meaning: It belongs to the reliable datagram transport, which NCCL does not use.
  - family: verbs
    code: 19
    name: IBV_WC_FATAL_ERR
    message: fatal error
    meaning: The adapter failed. Read the kernel log.
    causes: [nic.hardware-error]
  - family: verbs
    code: 20
    name: IBV_WC_RESP_TIMEOUT_ERR
    message: response timeout error
    meaning: An expected response did not come in time.
    causes: [fabric.peer-unreachable]
  - family: verbs
    code: 21
    name: IBV_WC_GENERAL_ERR
    message: general error
    meaning: No other status fits. Read the vendor error and the kernel log.
    causes: [nic.hardware-error]
  - family: verbs
    code: 22
    name: IBV_WC_TM_ERR
    message: TM error
    meaning: Tag matching in the adapter failed.
  - family: verbs
    code: 23
    name: IBV_WC_TM_RNDV_INCOMPLETE
    message: TM software rendezvous
    meaning: The adapter matched a tag and left the rest of the transfer to software.

# Open MPI with ORTE, PRRTE and PMIx, then MPICH and Intel MPI. Help texts wrap, so each anchor stays within one line.
version: 1
tool: Open MPI
origin: job
signatures:

  # mpirun ends the job because a rank failed. The rank it names is the first to exit, not the culprit
  - id: mpirun-nonzero-exit
    anchor: detected that one or more processes exited with non-zero status
    symptom: launcher.mpirun-abort
    summary: mpirun stopped the job because a rank exited with an error
    example: 'prterun detected that one or more processes exited with non-zero status,'
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-job-aborted
    anchor:
      - Per user-direction, the job has been aborted
      - has exited due to process rank
      - noticed that the job aborted
    symptom: launcher.mpirun-abort
    summary: mpirun stopped the job
    example: a non-zero exit code. Per user-direction, the job has been aborted.
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-rank-signalled
    anchor: noticed that process rank
    symptom: launcher.mpirun-abort
    summary: mpirun stopped the job because a rank died of a signal
    example: mpirun noticed that process rank 5 with PID 0 on node gpu031 exited on signal 11 (Segmentation fault).
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-rank-killed
    anchor: noticed that process rank
    pattern: 'on signal 9\b'
    cause: host.out-of-memory
    confidence: possible
    weak: true
    summary: A rank was killed by signal 9, most often by the out-of-memory killer
    example: mpirun noticed that process rank 5 with PID 0 on node gpu031 exited on signal 9 (Killed).
    nearMiss: mpirun noticed that process rank 5 with PID 0 on node gpu031 exited on signal 6 (Aborted).
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-rank-bus-error
    anchor: noticed that process rank
    pattern: 'on signal 7\b'
    cause: host.shm-too-small
    confidence: possible
    weak: true
    summary: A rank died of a bus error, as happens when /dev/shm fills
    example: mpirun noticed that process rank 5 with PID 0 on node gpu031 exited on signal 7 (Bus error).
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-time-limit
    anchor: user-provided time limit for job execution has been reached
    cause: launcher.killed
    confidence: confirmed
    summary: The job reached mpirun's time limit
    example: 'The user-provided time limit for job execution has been reached:'
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpi-abort
    anchor: MPI_ABORT was invoked on rank
    symptom: launcher.mpirun-abort
    summary: A rank called MPI_Abort
    example: MPI_ABORT was invoked on rank 3 in communicator MPI_COMM_WORLD
    source: Open MPI help-mpi-api.txt

  - id: mpi-process-signal
    anchor: '*** Process received signal ***'
    symptom: app.crashed
    summary: A rank crashed
    example: '[gpu031:40211] *** Process received signal ***'
    source: Open MPI opal/util/stacktrace.c

  - id: mpi-call-failed
    anchor:
      - '*** An error occurred in MPI_'
      - MPI_ERRORS_ARE_FATAL (processes in this
      - failed for some reason; your parallel process is
    symptom: mpi.error
    summary: An MPI call failed
    example: '*** An error occurred in MPI_Init_thread'
    source: Open MPI help-mpi-errors.txt, help-mpi-runtime.txt

  - id: mpi-message-truncated
    anchor: 'MPI_ERR_TRUNCATE: message truncated'
    cause: nccl.collective-mismatch
    confidence: possible
    summary: Two ranks disagree about the size of an MPI message
    example: '*** MPI_ERR_TRUNCATE: message truncated'
    source: Open MPI ompi/errhandler/errcode.c

  # The launch
  - id: mpirun-not-enough-slots
    anchor:
      - There are not enough slots available in the system
      - All nodes which are allocated for this job are already filled
      - requested number of processes exceeds the allocated
    cause: launcher.misconfigured
    confidence: confirmed
    summary: mpirun was asked for more ranks than its hosts have slots
    example: There are not enough slots available in the system to satisfy the 16
    source: Open MPI help-orte-rmaps-base.txt

  - id: mpirun-mapping-failed
    anchor:
      - that would result in binding more
      - Your job failed to map
      - Your job has requested a conflicting number of processes
      - Your job has requested more processes than the ppr
      - While computing bindings, we found no available cpus
      - There are no allocated resources for the application
    cause: launcher.misconfigured
    confidence: likely
    summary: mpirun could not place or bind the ranks as asked
    example: A request was made to bind to that would result in binding more
    source: Open MPI help-orte-rmaps-base.txt

  - id: mpirun-bad-hosts
    anchor:
      - was unable to open the hostfile
      - detected a parse error in the hostfile
      - detected a bad parameter in the hostfile
      - not included in the current allocation
      - hostfile was provided that contains at least one node not
    cause: launcher.misconfigured
    confidence: confirmed
    summary: mpirun's host list is unreadable or does not fit the allocation
    example: 'Open RTE was unable to open the hostfile:'
    source: Open MPI help-hostfile.txt

  - id: mpirun-no-executable
    anchor:
      - was unable to find the specified executable file
      - was unable to launch the specified application as it could not
      - No executable was specified on the
    cause: launcher.misconfigured
    confidence: confirmed
    summary: mpirun could not find or run the program
    example: mpirun was unable to find the specified executable file, and therefore
    source: Open MPI help-orterun.txt, PRRTE help-prun.txt

  - id: mpirun-as-root
    anchor: has detected an attempt to run as root
    cause: launcher.misconfigured
    confidence: confirmed
    summary: mpirun refuses to run as root without --allow-run-as-root
    example: mpirun has detected an attempt to run as root.
    source: Open MPI orte/orted/orted_submit.c

  - id: mpirun-no-ssh
    anchor: 'The value of the MCA parameter "plm_rsh_agent" was set to a path'
    cause: launcher.misconfigured
    confidence: likely
    summary: mpirun found no ssh to start its daemons
    example: 'The value of the MCA parameter "plm_rsh_agent" was set to a path'
    source: Open MPI help-plm-rsh.txt

  - id: mpi-srun-without-pmi
    anchor:
      - appears to have been direct launched using
      - OMPI was not built with SLURM
    cause: launcher.misconfigured
    confidence: confirmed
    summary: srun started an Open MPI that lacks the PMI support it needs
    example: 'The application appears to have been direct launched using "srun",'
    source: Open MPI help-ess-base.txt

  - id: mpi-versions-differ
    anchor: Open MPI detected a mismatch in versions between two processes
    cause: launcher.misconfigured
    confidence: likely
    summary: Hosts run different releases of Open MPI
    example: Open MPI detected a mismatch in versions between two processes.  This
    source: Open MPI help-oob-tcp.txt

  - id: mpi-component-missing
    anchor:
      - A requested component was not found, or was unable to be opened
      - No components were able to be opened in the
    cause: launcher.misconfigured
    confidence: possible
    weak: true
    summary: Open MPI lacks a component that its settings ask for
    needs: [failure]
    example: No components were able to be opened in the pml framework.
    source: Open MPI help-mca-base.txt

  - id: mpirun-daemon-not-started
    anchor:
      - was unable to reliably start one or more daemons
      - daemon has unexpectedly failed after launch and before
    cause: launcher.misconfigured
    confidence: possible
    weak: true
    symptom: launcher.mpirun-abort
    summary: mpirun could not start its daemon on another host
    sets: [mpi-launch-failed]
    example: ORTE was unable to reliably start one or more daemons.
    source: Open MPI help-errmgr-base.txt

  - id: mpirun-daemon-not-found
    anchor:
      - 'orted: command not found'
      - 'orted: not found'
      - 'orted: No such file or directory'
      - 'prted: command not found'
      - 'prted: not found'
      - 'prted: No such file or directory'
      - 'hydra_pmi_proxy: No such file'
    pattern: '\b(?:orted|prted|hydra_pmi_proxy): '
    cause: launcher.misconfigured
    confidence: confirmed
    summary: The MPI daemon is not on another host's PATH
    example: 'bash: line 1: orted: command not found'
    nearMiss: 'upload aborted: not found'
    source: The remote shell

  - id: mpirun-ssh-refused
    anchor:
      - Host key verification failed
      - Permission denied (publickey
      - Permission denied, please try again
    cause: launcher.misconfigured
    confidence: likely
    summary: ssh could not log in to another host of the job
    needs: [mpi-launch-failed]
    otherwise: nothing
    example: Host key verification failed.
    source: OpenSSH

  - id: mpirun-daemon-lost
    anchor:
      - RTE has lost communication with
    cause: host.node-lost
    confidence: possible
    symptom: launcher.mpirun-abort
    summary: mpirun lost its daemon on another host
    example:
      - ORTE has lost communication with a remote daemon.
      - PRTE has lost communication with a remote daemon.
    source: Open MPI help-errmgr-base.txt

  - id: mpirun-daemon-unreachable
    anchor:
      - does not know how to route a message to the specified daemon
      - is unable to establish a communication connection to the
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: launcher.mpirun-abort
    summary: mpirun has no connection to its daemon on another host
    example: ORTE does not know how to route a message to the specified daemon
    source: Open MPI help-errmgr-base.txt

  - id: pmix-error
    anchor:
      - 'PMIX ERROR: '
      - 'ORTE_ERROR_LOG: '
      - 'PRTE ERROR: '
      - 'OPAL ERROR: '
    pattern: ' in file '
    warning: mpi.runtime-error
    summary: MPI's runtime reported an error
    example: '[gpu031:40211] PMIX ERROR: UNREACHABLE in file server/pmix_server.c at line 2198'
    source: Open MPI orte/mca/errmgr/base

  # Open MPI's own TCP connections
  - id: mpi-tcp-connect-failed
    anchor:
      - Open MPI failed to TCP connect to a peer MPI process
      - A process or daemon was unable to complete a TCP connection
    cause: bootstrap.unreachable
    confidence: likely
    weak: true
    symptom: mpi.error
    summary: Open MPI could not open a TCP connection to another host
    sets: [mpi-connect-failed]
    example: 'WARNING: Open MPI failed to TCP connect to a peer MPI process.  This'
    source: Open MPI help-mpi-btl-tcp.txt

  - id: mpi-tcp-connect-errno
    anchor: 'connect() to '
    pattern: 'mca_(?:btl|oob)_tcp\w+\]?:? connect\(\) to (?<address>[\w.:-]+) failed'
    cause: bootstrap.unreachable
    confidence: likely
    weak: true
    symptom: mpi.error
    summary: 'Open MPI could not connect to {address}'
    sets: [mpi-connect-failed]
    example: '[btl_tcp_endpoint.c:638:mca_btl_tcp_endpoint_complete_connect] connect() to 10.8.1.5 failed: No route to host (113)'
    source: Open MPI help-mpi-btl-tcp.txt

  - id: mpi-tcp-bridge-address
    anchor:
      - 'connect() to 172.'
      - connect() to 192.168.122.1
      - 'connect() to 169.254.'
    pattern: 'to (?<address>172\.(?:1[7-9]|2\d|3[01])\.0\.1|192\.168\.122\.1|169\.254\.[\d.]+)[: ]'
    cause: bootstrap.wrong-interface
    confidence: likely
    summary: 'Open MPI tried to reach a peer at {address}, a bridge or link-local address'
    needs: [mpi-connect-failed]
    otherwise: nothing
    example: '  Message:    connect() to 172.17.0.1:1025 failed'
    source: Open MPI help-mpi-btl-tcp.txt

  - id: mpi-tcp-wrong-peer
    anchor:
      - received unexpected process identifier
      - Open MPI detected an inbound MPI TCP connection request from a peer
      - another Open MPI process but cannot find a corresponding process
    cause: bootstrap.wrong-interface
    confidence: likely
    weak: true
    symptom: mpi.error
    summary: An MPI connection arrived at the wrong process or address, as when hosts share an address on docker0
    example: '[btl_tcp_endpoint.c:626:mca_btl_tcp_endpoint_recv_connect_ack] received unexpected process identifier [[5127,1],2]'
    source: Open MPI help-mpi-btl-tcp.txt

  - id: mpi-interface-missing
    anchor:
      - None of the TCP networks specified to be included
      - networks to be excluded for TCP out-of-band
    cause: bootstrap.wrong-interface
    confidence: confirmed
    summary: Open MPI's interface list leaves it no network
    example: None of the TCP networks specified to be included for out-of-band communications
    source: Open MPI help-oob-tcp.txt

  - id: mpi-interface-ignored
    anchor:
      - An invalid value was given for btl_tcp_if_
      - An invalid value was given for oob_tcp_if_
    cause: bootstrap.wrong-interface
    confidence: possible
    weak: true
    summary: An entry in Open MPI's interface list matches no interface
    needs: [mpi.error]
    example: 'WARNING: An invalid value was given for btl_tcp_if_include.  This'
    source: Open MPI help-mpi-btl-tcp.txt

  - id: mpi-no-common-transport
    anchor:
      - At least one pair of MPI processes are unable to reach each other
      - because at least one MPI process is unreachable
    cause: bootstrap.unreachable
    confidence: possible
    weak: true
    symptom: mpi.error
    summary: Two MPI ranks have no transport in common
    example: At least one pair of MPI processes are unable to reach each other for
    source: Open MPI help-mca-bml-r2.txt

  - id: mpi-peer-gone
    anchor:
      - An MPI communication peer process has unexpectedly disconnected
      - 'mca_btl_tcp_frag_recv: readv failed'
    symptom: mpi.error
    summary: An MPI peer closed its connection
    example: 'mca_btl_tcp_frag_recv: readv failed: Connection reset by peer (104)'
    source: Open MPI help-mpi-btl-tcp.txt

  # Shared memory
  - id: mpi-shm-full
    anchor: It appears as if there is not enough space for /dev/shm
    cause: host.shm-too-small
    confidence: likely
    summary: '/dev/shm has no room for Open MPI'
    needs: [failure]
    example: It appears as if there is not enough space for /dev/shm/vader_segment.gpu031.0.1 (the shared-memory backing
    source: Open MPI help-opal-shmem-mmap.txt

  - id: mpi-cma-denied
    anchor: ', errno = 1'
    pattern: 'Read -1, expected \d+, errno = 1\b'
    noise: mpi.no-single-copy
    summary: Open MPI may not copy directly between processes, as is usual in containers
    example: '[gpu031:40211] Read -1, expected 65536, errno = 1'
    nearMiss: Read -1, expected 65536, errno = 14
    source: Open MPI opal/mca/btl/vader/btl_vader_get.c

  # The openib transport. NCCL does not use it, and Open MPI goes on without it
  - id: mpi-openfabrics-warning
    anchor:
      - There was an error initializing an OpenFabrics device
      - No preset parameters were found for the device
      - No OpenFabrics connection schemes reported
      - for Open MPI 4.0 and later, infiniband ports on a device
      - OpenFabrics device found
      - No OpenFabrics devices of the right type
      - nonexistent OpenFabrics devices/ports
      - There are more than one active ports on host
      - help message help-mpi-btl-openib
      - A high-performance Open MPI point-to-point messaging module
      - 'help-mpi-btl-base.txt / btl:no-nics'
      - OpenFabrics subsystem is configured to only
    noise: mpi.openfabrics-warning
    summary: Open MPI's OpenFabrics warnings concern a transport that NCCL does not use
    example:
      - 'WARNING: There was an error initializing an OpenFabrics device.'
      - '[gpu031:40211] 7 more processes have sent help message help-mpi-btl-openib.txt / no device params found'
    source: Open MPI help-mpi-btl-openib.txt

  - id: mpi-openib-memlock
    anchor: allocate some locked memory.  This typically
    cause: host.memlock-limit
    confidence: likely
    weak: true
    summary: Open MPI could not pin memory for RDMA
    unless: [success, app.exception, collective-timeout, ranks-connected]
    example: allocate some locked memory.  This typically can indicate that the
    source: Open MPI help-mpi-btl-openib.txt

  - id: mpi-queue-not-created
    anchor:
      - Failed to create a completion queue (CQ)
      - Failed to create a queue pair (QP)
    cause: host.memlock-limit
    confidence: likely
    weak: true
    summary: Open MPI had no pinned memory for an RDMA queue
    needs: [mpi-no-memory]
    unless: [success, app.exception, collective-timeout, ranks-connected]
    example: 'Failed to create a completion queue (CQ):'
    source: Open MPI help-oob-ud.txt

  - id: mpi-queue-no-memory
    anchor: Cannot allocate memory
    pattern: '^\s*Error: +Cannot allocate memory\s*$'
    sets: [mpi-no-memory]
    example: 'Error:    Cannot allocate memory'
    source: Open MPI help-oob-ud.txt

  - id: mpi-queue-pairs-exhausted
    anchor: A process failed to create a queue pair
    cause: host.memlock-limit
    confidence: possible
    weak: true
    symptom: mpi.error
    summary: Open MPI ran out of queue pairs or of memory to pin
    example: A process failed to create a queue pair. This usually means either
    source: Open MPI help-mpi-btl-openib-cpc-base.txt

  - id: mpi-openib-retry-exceeded
    anchor:
      - The InfiniBand retry count between two MPI processes has been
      - RETRY EXCEEDED ERROR status number 12
    cause: fabric.peer-unreachable
    confidence: likely
    weak: true
    symptom: nic.rdma-error
    summary: A peer never acknowledged an RDMA transfer (retries exceeded)
    sets: [rdma-failure]
    example: The InfiniBand retry count between two MPI processes has been
    source: Open MPI help-mpi-btl-openib.txt

  - id: mpi-openib-link-types-differ
    anchor: two different OpenFabrics transport types
    cause: nic.mixed-link-layer
    confidence: likely
    summary: Open MPI paired ports of different link types
    needs: [failure]
    example: Open MPI detected two different OpenFabrics transport types in the same Infiniband network.
    source: Open MPI help-mpi-btl-openib.txt

  - id: mpi-ucx-failed
    anchor:
      - Failed to create UCP worker
      - Failed to receive UCX worker address
      - 'ucp_ep_create(proc='
    symptom: mpi.error
    summary: Open MPI could not start UCX
    unless: [success]
    example: 'pml_ucx.c:424  Error: ucp_ep_create(proc=8) failed: Destination is unreachable'
    source: Open MPI ompi/mca/pml/ucx/pml_ucx.c

  - id: mpi-libfabric-failed
    anchor:
      - Open MPI failed an OFI Libfabric library call
      - Open MPI failed to register your buffer
      - The OFI MTL was not able to find endpoint information
    symptom: mpi.error
    summary: Open MPI failed in libfabric
    unless: [success]
    example: Open MPI failed an OFI Libfabric library call (fi_endpoint).  This is highly
    source: Open MPI help-mtl-ofi.txt

  # MPICH and Intel MPI
  - id: hydra-bad-termination
    anchor:
      - BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES
      - YOUR APPLICATION TERMINATED WITH THE EXIT STRING
      - 'application called MPI_Abort('
    symptom: launcher.mpirun-abort
    summary: mpiexec stopped the job because a rank failed
    tool: MPICH
    example: '=   BAD TERMINATION OF ONE OF YOUR APPLICATION PROCESSES'
    source: MPICH src/pm/hydra

  - id: hydra-rank-killed
    anchor: 'WITH THE EXIT STRING: Killed (signal 9)'
    cause: host.out-of-memory
    confidence: possible
    weak: true
    summary: A rank was killed by signal 9, most often by the out-of-memory killer
    tool: MPICH
    example: 'YOUR APPLICATION TERMINATED WITH THE EXIT STRING: Killed (signal 9)'
    source: MPICH src/pm/hydra

  - id: hydra-no-executable
    anchor: 'execvp error on file '
    cause: launcher.misconfigured
    confidence: likely
    summary: mpiexec could not run the program
    tool: MPICH
    example: 'HYDU_create_process (utils/launch/launch.c:74): execvp error on file ./train (No such file or directory)'
    source: MPICH src/pm/hydra

  - id: hydra-unreachable
    anchor:
      - 'unable to connect from "'
      - unable to get host address for
    cause: bootstrap.unreachable
    confidence: likely
    summary: mpiexec's proxy could not reach another host
    tool: MPICH
    example: 'HYDU_sock_connect (utils/sock/sock.c:145): unable to connect from "gpu032" to "gpu031" (No route to host)'
    source: MPICH src/pm/hydra

  - id: hydra-proxy-not-started
    anchor:
      - unable to run bstrap_proxy on
      - error setting up the bootstrap proxies
    cause: launcher.misconfigured
    confidence: possible
    weak: true
    symptom: launcher.mpirun-abort
    summary: mpiexec could not start its proxy on a host
    sets: [mpi-launch-failed]
    tool: MPICH
    example: '[mpiexec@gpu031] check_exit_codes (hydra_demux_poll.c:117): unable to run bstrap_proxy on gpu032 (pid 7712, exit code 256)'
    source: Intel MPI's output in public reports

  - id: mpich-call-failed
    anchor:
      - Fatal error in PMPI_
      - Fatal error in MPI_
      - Fatal error in internal_
    symptom: mpi.error
    summary: An MPI call failed
    tool: MPICH
    example: 'Abort(1090191) on node 2 (rank 2 in comm 0): Fatal error in PMPI_Init: Other MPI error, error stack:'
    source: MPICH src/mpi/errhan/errutil.c

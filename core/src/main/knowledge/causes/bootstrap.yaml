version: 1
causes:
  - id: bootstrap.wrong-interface
    title: The ranks use the wrong network interface
    about: >-
      NCCL and Gloo first connect over TCP, on an interface that each host picks for itself. A loopback, a container
      bridge or a name that does not exist leaves the others with no address that they can reach. This holds even when
      the data goes over RDMA.
    owner: user
    action: fix-config
    stage: library
    victimsReport: true
    explains: [bootstrap.unreachable]
    settle:
      do: List the interfaces inside the job on each host, and find the network that they share
      run: ip -br address
    next:
      - do: 'Name that interface for both libraries: an IP interface, not an mlx5 device'
        run: export NCCL_SOCKET_IFNAME==IFACE GLOO_SOCKET_IFNAME=IFACE
      - do: Rerun with NCCL_DEBUG=INFO and check the choice on every host
        run: "grep -E 'Bootstrap ?: Using' LOG"
    wontHelp: [NCCL_IB_DISABLE, NCCL_IB_HCA, a longer timeout]
    source: NCCL user guide, Troubleshooting

  - id: bootstrap.unreachable
    title: The ranks cannot reach each other over TCP
    about: >-
      A rank could not connect to the rendezvous address or to a peer. The name may not resolve, a firewall or a route
      may be in the way, or the process that should listen never started or has died.
    owner: unknown
    action: investigate
    stage: library
    victimsReport: true
    explains: [nccl.timeout]
    settle:
      do: Try the address from the failing host while the job is starting
      run: getent hosts PEER; nc -vz -w 5 PEER PORT
    next:
      - do: "Read the peer's log first: a refused connection often means that it had already failed"
      - do: Check on the peer that something listens, and that MASTER_ADDR and MASTER_PORT name it
        run: ss -ltnp
      - do: Allow TCP between the nodes on all ephemeral ports, not only on the rendezvous port
    wontHelp: [NCCL_IB_DISABLE, NCCL_P2P_DISABLE]
    source: NCCL user guide, Troubleshooting

  - id: bootstrap.port-in-use
    title: The rendezvous port is already in use
    about: >-
      A process could not listen on its port because another holds it. That is usually a leftover of an earlier run, a
      second job on the node with the same default port, or two processes that both act as rank 0.
    owner: user
    action: fix-config
    stage: library
    explains: [bootstrap.unreachable]
    settle:
      do: See who holds the port
      run: sudo ss -ltnp 'sport = :PORT'
    next:
      - do: If it is a leftover of your own job, stop that process
      - do: Otherwise give each job its own MASTER_PORT or --master-port
      - do: Check that the launcher is started once per node, not once per GPU
    wontHelp: [NCCL_SOCKET_IFNAME, a longer timeout]
    source: Common operating practice; no upstream document

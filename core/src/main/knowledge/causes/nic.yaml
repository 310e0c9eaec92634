version: 1
causes:
  - id: nic.port-down
    title: A network port that the job needs is down
    about: >-
      An RDMA port that the job uses has no link, or lost it during the run. The cable, a transceiver, the switch port
      or the adapter can be at fault. Ports that no job uses are often down on purpose.
    owner: node
    action: check-fabric
    stage: hardware
    explains: [fabric.peer-unreachable]
    settle:
      do: 'Read the state of the port: it should be Active and LinkUp'
      run: ibstat HCA
    next:
      - do: See when it fell
        run: sudo dmesg -T | grep -iE 'mlx5|link (is )?(down|up)'
      - do: Ask the adapter why, and read the module levels
        run: sudo mlxlink -d HCA -m -c
      - do: Requeue without this node; check the switch port, and reseat or replace the cable
    wontHelp: [NCCL_IB_GID_INDEX]
    source: NCCL user guide, Troubleshooting

  - id: nic.wrong-hca
    title: NCCL uses the wrong RDMA adapters
    about: >-
      NCCL takes every active RDMA port unless told otherwise, storage and management adapters included. NCCL_IB_HCA
      can also select too much or nothing: its names are RDMA devices, not interfaces, and are prefixes unless the
      list starts with =.
    owner: user
    action: fix-config
    stage: library
    explains: [fabric.peer-unreachable]
    settle:
      do: Rerun with NCCL_DEBUG=INFO and see which ports each host took
      run: "grep 'NET/IB : Using' LOG"
    next:
      - do: List the devices with their interfaces, and see which sit next to the GPUs
        run: rdma link; nvidia-smi topo -m
      - do: Name the compute adapters exactly; the second = turns off prefix matching
        run: export NCCL_IB_HCA==HCA1,HCA2
      - do: Check that those names mean the same adapters on every node
    wontHelp: [NCCL_IB_TIMEOUT]
    source: NCCL user guide, Environment Variables

  - id: nic.mixed-link-layer
    title: NCCL mixes InfiniBand and RoCE ports
    about: >-
      The node has both InfiniBand and Ethernet RDMA ports, and NCCL took both kinds. A connection from one kind to
      the other cannot work. The odd port is usually a storage or management adapter.
    owner: user
    action: fix-config
    stage: library
    explains: [nic.wrong-gid, nic.wrong-hca]
    settle:
      do: List the link layer of each port
      run: grep . /sys/class/infiniband/*/ports/*/link_layer
    next:
      - do: Name only the compute adapters, all of one link layer
        run: export NCCL_IB_HCA==HCA1,HCA2
      - do: Rerun with NCCL_DEBUG=INFO and check that the list holds only /IB or only /RoCE
        run: "grep 'NET/IB : Using' LOG"
    wontHelp: [NCCL_IB_GID_INDEX, NCCL_IB_TIMEOUT]
    source: NCCL user guide, Environment Variables

  - id: nic.wrong-gid
    title: RoCE uses the wrong GID index
    about: >-
      The GID index picks the source address and RoCE version of a port. An empty, link-local or RoCE v1 entry cannot
      reach a peer across a router. Indexes differ between hosts and containers, so a fixed value can be right on one
      and wrong on the next.
    owner: user
    action: fix-config
    stage: library
    explains: [fabric.peer-unreachable]
    settle:
      do: 'List the GIDs inside the job: the right one is RoCE v2 with the IP address of the port'
      run: ibv_devinfo -v -d HCA | grep GID
    next:
      - do: With NCCL 2.21 or later, unset NCCL_IB_GID_INDEX; before that, set it to the RoCE v2 entry
      - do: If there is no such entry, give the interface an address
        run: ip -br address
      - do: Test that index between two hosts (leave out PEER on the server)
        run: ib_write_bw -d HCA -x INDEX PEER
    wontHelp: [NCCL_IB_TIMEOUT]
    source: NCCL user guide, Troubleshooting

  - id: nic.hardware-error
    title: A network adapter or its firmware failed
    about: >-
      The adapter reported a fatal error, overheated or stopped answering commands. All its connections fail, and
      peers see retries run out. The driver may recover the device, but not the job.
    owner: node
    action: reboot
    stage: hardware
    explains: [nic.port-down, fabric.link-flap]
    settle:
      do: Look for the adapter's health report in the kernel log
      run: sudo dmesg -T | grep -E 'mlx[45]'
    next:
      - do: Save evidence before any reset
        run: sudo railscope collect
      - do: Drain and reboot the node; remove power fully if the adapter does not come back
      - do: If it recurs, check its cooling and firmware version, then go to the vendor
    wontHelp: [NCCL_IB_TIMEOUT, NCCL_IB_GID_INDEX]
    source: Linux, drivers/net/ethernet/mellanox/mlx5/core/health.c

  - id: nic.mtu-mismatch
    title: The MTU differs along the path
    about: >-
      Two hosts, or a host and a switch, disagree on the largest packet. Small messages pass, so connections are made,
      and the first large transfer fails or hangs.
    owner: fabric
    action: fix-config
    stage: service
    explains: [fabric.peer-unreachable]
    settle:
      do: Compare the active MTU on both hosts
      run: ibv_devinfo | grep -E 'hca_id|active_mtu'
    next:
      - do: Compare the MTU of the interfaces too
        run: ip link show
      - do: On Ethernet, send a full packet through the path (8972 for an MTU of 9000)
        run: ping -c 3 -M do -s 8972 -I IFACE PEER
      - do: Set one MTU on all hosts, and at least that on every switch port between them
    wontHelp: [NCCL_IB_TIMEOUT]
    source: Common operating practice; no upstream document

  - id: nic.link-degraded
    title: A network link runs below its rate
    about: >-
      The port came up with fewer lanes or at a lower speed than its peers. Jobs still run, but a collective goes at
      the pace of its slowest link. A poor cable or a speed setting on the switch is the usual reason.
    owner: node
    action: check-fabric
    stage: hardware
    degrades: true
    settle:
      do: Compare the rates with those on a good node
      run: grep . /sys/class/infiniband/*/ports/*/rate
    next:
      - do: Read the enabled and supported speeds, the module and the error counters
        run: sudo mlxlink -d HCA -m -c
      - do: Check the speed set on the switch port, and the rating of the cable
      - do: Drain the node, then clean and reseat the cable, or replace it
    wontHelp: [NCCL settings]
    source: Common operating practice; no upstream document

  - id: nic.low-bandwidth
    title: An RDMA transfer is far slower than its link
    about: >-
      With large messages perftest reached under two thirds of the link's rate. One run cannot say which end or which
      cable is at fault. A narrow PCIe link, a slower peer, a distant GPU or other traffic gives the same figure.
    owner: unknown
    action: investigate
    stage: library
    degrades: true
    settle:
      do: Test each end against other adapters
      run: railscope verify schedule SNAPSHOTS
    next:
      - do: Check the rate and the PCIe width at both ends
        run: 'ibstat; sudo lspci -vvv -d 15b3:'
    source: Common operating practice; no upstream document

  - id: nic.arp-flux
    title: Rails in one subnet answer ARP for each other
    about: >-
      By default Linux answers ARP for any of its addresses on any interface. With several RoCE ports in one subnet, a
      peer can learn the wrong port's MAC, and that port drops the packets. Which pairs fail changes from run to run.
    owner: node
    action: fix-config
    stage: service
    explains: [fabric.peer-unreachable]
    settle:
      do: On a peer, see whether two of this host's addresses have the same MAC
      run: ip neighbour show
    next:
      - do: Let each interface answer only for its own address, on every host
        run: sudo sysctl -w net.ipv4.conf.all.arp_ignore=1 net.ipv4.conf.all.arp_announce=2
      - do: Flush the peers' neighbour tables, or wait until the entries expire
    wontHelp: [NCCL_IB_TIMEOUT]
    source: Linux, Documentation/networking/ip-sysctl.rst

  - id: nic.route-missing
    title: A rail has no route of its own
    about: >-
      A RoCE port sends only by routes that leave through its own interface. Without one it reaches only its own
      subnet. Rails that share a subnet and filter by route need a routing table each.
    owner: node
    action: fix-config
    stage: service
    explains: [fabric.peer-unreachable]
    settle:
      do: Ask for the route from this rail to the peer's RoCE address
      run: ip route get PEER oif IFACE
    next:
      - do: Compare the routes and rules with those of a host that works
        run: ip route show table all; ip rule
    wontHelp: [NCCL_IB_TIMEOUT]
    source: Common operating practice; no upstream document

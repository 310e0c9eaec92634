package org.railscope.internal.fabric.cabling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.cabling.Box;
import org.railscope.internal.model.cabling.Cable;
import org.railscope.internal.model.cabling.LineRate;
import org.railscope.internal.model.cabling.Socket;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.Link;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;
import org.railscope.internal.model.roce.End;
import org.railscope.internal.model.roce.EthernetLink;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;

/** Every cable that the input shows, from InfiniBand's dumps and from LLDP. */
public final class Plant {
    private final Fabric fabric;
    private final List<HostWiring> hosts;
    private final List<Box> boxes = new ArrayList<>();
    private final List<Cable> cables = new ArrayList<>();
    private final Map<String, Box> onEthernet = new HashMap<>();
    private final Map<String, HostWiring> wirings = new HashMap<>();
    private final Map<Socket, Cable> bySocket = new HashMap<>();
    private final Map<Box, List<Socket>> cabled = new HashMap<>();

    public Plant(Fabric fabric, List<EthernetLink> ethernet, List<HostWiring> hosts) {
        this.fabric = fabric;
        this.hosts = hosts;
        hosts.forEach(host -> wirings.put(host.label(), host));
        Topology topology = fabric.topology();
        topology.nodes()
                .forEach(node ->
                        boxes.add(new Box(node.index(), topology.name(node), node.isSwitch(), node.host(), node)));
        for (Link link : topology.links()) {
            if (!link.isInternal()) {
                add(new Cable(
                        socket(link.a()),
                        socket(link.b()),
                        link.rate() == null ? null : LineRate.of(link.rate()),
                        link.evidence()));
            }
        }
        ethernet.forEach(
                link -> add(new Cable(socket(link.one()), socket(link.other()), rateAt(link.one()), link.evidence())));
    }

    private void add(Cable cable) {
        cables.add(cable);
        for (Socket end : List.of(cable.a(), cable.b())) {
            bySocket.put(end, cable);
            cabled.computeIfAbsent(end.box(), box -> new ArrayList<>()).add(end);
        }
    }

    private Socket socket(End end) {
        Box box = onEthernet.computeIfAbsent(
                end.node(), name -> new Box(boxes.size(), name, end.onSwitch(), end.onSwitch() ? null : name, null));
        if (box.index() == boxes.size()) {
            boxes.add(box);
        }
        return new Socket(box, end.port());
    }

    private @Nullable LineRate rateAt(End end) {
        HostWiring host = wirings.get(end.node());
        return (host == null ? List.<HcaPort>of() : host.ports())
                .stream()
                        .filter(port ->
                                end.port().equals(port.netdev()) && port.peers().size() < 2)
                        .flatMap(port -> Stream.ofNullable(port.gbps()))
                        .findFirst()
                        .map(LineRate::ofGbps)
                        .orElse(null);
    }

    public Socket socket(Port port) {
        return new Socket(box(port.node()), Integer.toString(port.number()));
    }

    public Box box(Node node) {
        return boxes.get(node.index());
    }

    /** Null on Ethernet. */
    public @Nullable Port port(Socket socket) {
        Node node = socket.box().node();
        return node == null ? null : fabric.topology().port(node, Integer.parseInt(socket.port()));
    }

    public Fabric fabric() {
        return fabric;
    }

    public List<HostWiring> hosts() {
        return hosts;
    }

    public List<Box> boxes() {
        return boxes;
    }

    /** Without the links to aggregation nodes, which lie within a switch. */
    public List<Cable> cables() {
        return cables;
    }

    public @Nullable Cable cable(Socket socket) {
        return bySocket.get(socket);
    }

    public @Nullable Socket peer(Socket socket) {
        Cable cable = bySocket.get(socket);
        return cable == null ? null : cable.other(socket);
    }

    public List<Socket> cabled(Box box) {
        return cabled.getOrDefault(box, List.of());
    }

    /** The far end of each of its cables. */
    public List<Socket> peers(Box box) {
        return cabled(box).stream()
                .flatMap(socket -> Stream.ofNullable(peer(socket)))
                .toList();
    }

    /** Whether the input proves that a port without a cable has no link. LLDP's silence does not: it may be off. */
    public boolean isSurelyDown(Socket socket) {
        if (socket.box().node() != null) {
            return !fabric.isPartial();
        }
        HostWiring host = wirings.get(socket.box().name());
        return host != null
                && host.netdev(socket.port())
                        .filter(netdev -> Boolean.FALSE.equals(netdev.running()))
                        .isPresent();
    }

    public String name(Socket socket) {
        Port port = port(socket);
        return port != null ? fabric.topology().name(port) : socket.box() + " " + socket.port();
    }

    public String name(Cable cable) {
        return name(cable.a()) + " - " + name(cable.b());
    }
}

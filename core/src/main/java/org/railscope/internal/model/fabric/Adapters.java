package org.railscope.internal.model.fabric;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.wiring.HcaPort;

/** Finds the fabric's port for what a host calls its own. */
public final class Adapters {
    private final Topology topology;
    private final Map<String, List<Port>> byHost = new HashMap<>();

    public Adapters(Topology topology) {
        this.topology = topology;
        for (Port port : topology.hcaPorts()) {
            String host = port.node().host();
            if (host != null) {
                byHost.computeIfAbsent(host.toLowerCase(Locale.ROOT), name -> new ArrayList<>())
                        .add(port);
            }
        }
    }

    /** The cabled ports whose description names this host. */
    public List<Port> of(@Nullable String host) {
        return host == null ? List.of() : byHost.getOrDefault(host.toLowerCase(Locale.ROOT), List.of());
    }

    /** The cabled ports that are described as {@code host device}. */
    public List<Port> named(@Nullable String host, String device) {
        return of(host).stream()
                .filter(port -> device.equals(port.node().device()))
                .toList();
    }

    public @Nullable Port withGuid(Guid portGuid) {
        Node node = topology.node(portGuid);
        if (node == null || !node.isHca()) {
            return null;
        }
        // Some dumps print only the node's GUID, which a card with one port shares with it.
        return only(topology.ports(node).stream()
                .filter(port -> portGuid.equals(port.guid()) || (port.guid() == null && node.portCount() == 1))
                .toList());
    }

    /** A GUID decides. A description counts only without one, since it outlives a renamed device or a replaced card. */
    public @Nullable Port of(@Nullable String host, HcaPort own) {
        if (own.linkLayer() == LinkLayer.ETHERNET) {
            return null;
        }
        Port port = own.guid() == null ? null : withGuid(own.guid());
        Guid nodeGuid = own.hca().nodeGuid();
        Node node = port != null || nodeGuid == null ? null : topology.node(nodeGuid);
        if (node != null && node.isHca()) {
            return topology.port(node, own.port());
        }
        return own.guid() != null || nodeGuid != null
                ? port
                : only(named(host, own.hca().name()).stream()
                        .filter(named -> named.number() == own.port())
                        .toList());
    }

    public static @Nullable Port only(List<Port> ports) {
        return ports.size() == 1 ? ports.get(0) : null;
    }
}

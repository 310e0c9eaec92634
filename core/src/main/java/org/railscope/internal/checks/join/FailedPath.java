package org.railscope.internal.checks.join;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.fabric.Route;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.Link;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;
import org.railscope.internal.model.job.LostTransfer;

/**
 * The cables under one lost transfer, there and back: a lost acknowledgement uses up retries as lost data does.
 *
 * @param crossed those that it is known to cross
 * @param possible where the tables do not decide, the others that lie on a shortest way
 */
record FailedPath(
        Observed<LostTransfer> seen, Endpoints.Ends ends, Set<Link> crossed, Set<Link> possible, boolean traced) {
    static FailedPath of(Fabric fabric, Observed<LostTransfer> seen, Endpoints.Ends ends) {
        Topology topology = fabric.topology();
        Port source = ends.source();
        Port target = ends.target();
        Set<Link> crossed = new LinkedHashSet<>();
        Stream.of(source, target)
                .flatMap(Stream::ofNullable)
                .flatMap(end -> Stream.ofNullable(topology.link(end)))
                .forEach(crossed::add);
        if (source == null || target == null) {
            return new FailedPath(seen, ends, crossed, Set.of(), false);
        }
        Route there = Route.between(topology, fabric.routes(), source, target);
        Route back = Route.between(topology, fabric.routes(), target, source);
        if (fabric.tablesDecide() && there.isDelivered() && back.isDelivered()) {
            crossed.addAll(there.links());
            crossed.addAll(back.links());
            return new FailedPath(seen, ends, crossed, Set.of(), true);
        }
        return new FailedPath(seen, ends, crossed, shortestWays(topology, source, target), false);
    }

    boolean mayCross(Link link) {
        return crossed.contains(link) || possible.contains(link);
    }

    private static Set<Link> shortestWays(Topology topology, Port source, Port target) {
        Port first = topology.peer(source);
        Port last = topology.peer(target);
        if (first == null || last == null) {
            return Set.of();
        }
        Map<Node, Integer> hops = new HashMap<>(Map.of(first.node(), 0));
        Deque<Node> waiting = new ArrayDeque<>(List.of(first.node()));
        while (!waiting.isEmpty()) {
            Node node = waiting.remove();
            for (Port port : topology.ports(node)) {
                Port peer = topology.peer(port);
                if (peer != null
                        && peer.node().isSwitch()
                        && hops.putIfAbsent(peer.node(), hops.getOrDefault(node, 0) + 1) == null) {
                    waiting.add(peer.node());
                }
            }
        }
        Set<Link> links = new HashSet<>();
        Set<Node> reached = new HashSet<>();
        for (waiting.add(last.node()); !waiting.isEmpty(); ) {
            Node node = waiting.remove();
            for (Port port : reached.add(node) ? topology.ports(node) : List.<Port>of()) {
                Link link = topology.link(port);
                if (link != null
                        && hops.getOrDefault(link.other(port).node(), Integer.MIN_VALUE)
                                == hops.getOrDefault(node, 0) - 1) {
                    links.add(link);
                    waiting.add(link.other(port).node());
                }
            }
        }
        return links;
    }

    String describe() {
        int rank = seen.printer().rank();
        return (rank == Printer.UNKNOWN ? "" : "rank " + rank + " on ") + name(ends.source(), seen.host()) + " to "
                + name(ends.target(), seen.fact().peer());
    }

    private static String name(@Nullable Port port, @Nullable String host) {
        return port != null && (host == null || port.node().host() != null)
                ? port.node().toString()
                : Objects.requireNonNullElse(host, "an unknown host");
    }
}

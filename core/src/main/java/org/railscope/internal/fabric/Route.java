package org.railscope.internal.fabric;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.ForwardingTable;
import org.railscope.internal.model.fabric.Link;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Routes;
import org.railscope.internal.model.fabric.Topology;

/**
 * The way of a packet through the forwarding tables, as far as it gets.
 *
 * @param hops one for each switch that it enters
 * @param links the cables that it crosses, in order
 */
public record Route(List<Hop> hops, List<Link> links, Outcome outcome) {
    /** {@code in} is port 0 at a switch that sends it. {@code out} is port 0 at one that receives it, and null where it is stuck. */
    public record Hop(Port in, @Nullable Port out) {}

    public enum Outcome {
        DELIVERED,
        /** The destination has no LID. */
        NO_LID,
        /** The last switch's table, or that part of it, is not in the input. */
        NO_TABLE,
        NO_ROUTE,
        /** It is sent to a port without a cable. */
        DEAD_PORT,
        /** It reaches a node other than its destination. */
        MISDELIVERED,
        LOOP
    }

    /** To the destination's base LID. */
    public static Route between(Topology topology, Routes routes, Port from, Port to) {
        return between(topology, routes, from, to, to.lid());
    }

    /** To one of the destination's LIDs. An end is an adapter's port, or port 0 of a switch. */
    public static Route between(Topology topology, Routes routes, Port from, Port to, int lid) {
        List<Hop> hops = new ArrayList<>();
        List<Link> links = new ArrayList<>();
        Outcome outcome = from.equals(to)
                ? Outcome.DELIVERED
                : lid == 0 ? Outcome.NO_LID : walk(topology, routes, from, to, lid, hops, links);
        return new Route(List.copyOf(hops), List.copyOf(links), outcome);
    }

    private static Outcome walk(
            Topology topology, Routes routes, Port from, Port to, int lid, List<Hop> hops, List<Link> links) {
        Set<Node> entered = new HashSet<>();
        Port at = from;
        while (true) {
            Port out = at;
            if (at.node().isSwitch()) {
                if (!entered.add(at.node())) {
                    return Outcome.LOOP;
                }
                ForwardingTable table = routes.of(at.node());
                int number =
                        at.node().equals(to.node()) ? 0 : table == null ? ForwardingTable.NOT_READ : table.outPort(lid);
                out = topology.port(at.node(), number);
                hops.add(new Hop(at, out));
                if (out == null) {
                    return number == ForwardingTable.NOT_READ
                            ? Outcome.NO_TABLE
                            : number == ForwardingTable.NO_ROUTE ? Outcome.NO_ROUTE : Outcome.DEAD_PORT;
                }
                if (number == 0) {
                    return at.node().equals(to.node()) ? Outcome.DELIVERED : Outcome.MISDELIVERED;
                }
            }
            Link link = topology.link(out);
            if (link == null) {
                return Outcome.DEAD_PORT;
            }
            links.add(link);
            at = link.other(out);
            if (!at.node().isSwitch()) {
                return at.equals(to) ? Outcome.DELIVERED : Outcome.MISDELIVERED;
            }
        }
    }

    public boolean isDelivered() {
        return outcome == Outcome.DELIVERED;
    }
}

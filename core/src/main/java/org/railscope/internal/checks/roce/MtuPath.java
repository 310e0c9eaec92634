package org.railscope.internal.checks.roce;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.railscope.internal.model.roce.End;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Knobs;
import org.railscope.internal.model.roce.Stated;
import org.railscope.internal.model.wiring.Netdev;

/** Compares the packets that hosts send with what the ports on their way accept. */
final class MtuPath {
    static final String ID = "nic.mtu-mismatch";
    /** IPv4, UDP, the base and RDMA transport headers, and the ICRC. */
    private static final int HEADER_BYTES = 20 + 8 + 12 + 16 + 4;

    private final Graph graph;
    private final Knobs knobs;
    private final Verdicts out;
    private final Set<End> followed = new HashSet<>();

    MtuPath(Graph graph, Knobs knobs, Verdicts out) {
        this.graph = graph;
        this.knobs = knobs;
        this.out = out;
    }

    void follow(List<Rail> rails) {
        Map<String, List<Rail>> islands = new LinkedHashMap<>();
        Map<String, List<Rail>> subnets = new LinkedHashMap<>();
        for (Rail rail : rails) {
            if (rail.rdmaMtu() == null) {
                out.notChecked(rail.end(), "the MTU; add ibv_devinfo or ip address");
                continue;
            }
            islands.computeIfAbsent(graph.islandOf(rail.end()), key -> new ArrayList<>())
                    .add(rail);
            String subnet = RailRouting.subnetOf(rail);
            if (subnet != null) {
                subnets.computeIfAbsent(subnet, key -> new ArrayList<>()).add(rail);
            }
        }
        Set<End> odd = new HashSet<>();
        Stream.concat(islands.values().stream(), subnets.values().stream()).forEach(peers -> compareHosts(peers, odd));
        for (List<Rail> island : islands.values()) {
            Rail usual = usual(island);
            Set<String> leaves = new HashSet<>();
            for (Rail rail : island) {
                End peer = graph.peer(rail.end());
                if (peer != null && peer.onSwitch()) {
                    leaves.add(peer.node());
                    pass(rail, peer);
                }
            }
            graph.between(leaves).forEach(end -> pass(usual, end));
        }
    }

    private static Stated<Integer> mtuOf(Rail rail) {
        return Objects.requireNonNull(rail.rdmaMtu());
    }

    /** One with the commonest MTU; of equally common ones, the largest. */
    private static Rail usual(List<Rail> rails) {
        Map<Integer, Integer> votes = new HashMap<>();
        rails.forEach(rail -> votes.merge(mtuOf(rail).value(), 1, Integer::sum));
        return Collections.max(
                rails,
                Comparator.comparing(
                                (Rail rail) -> votes.getOrDefault(mtuOf(rail).value(), 0))
                        .thenComparing(rail -> mtuOf(rail).value()));
    }

    private void compareHosts(List<Rail> peers, Set<End> odd) {
        Rail usual = usual(peers);
        boolean severalHosts = peers.stream()
                .anyMatch(rail -> !rail.end().node().equals(usual.end().node()));
        for (Rail rail : peers) {
            if (severalHosts && !mtuOf(rail).value().equals(mtuOf(usual).value()) && odd.add(rail.end())) {
                out.add(
                                ID,
                                true,
                                rail.end(),
                                "the RDMA MTU is " + mtuOf(rail).value() + ", and that of its peers "
                                        + mtuOf(usual).value())
                        .cite(List.of(mtuOf(rail), mtuOf(usual)));
            }
        }
    }

    private void pass(Rail sender, End end) {
        followed.add(end);
        Stated<Integer> limit = knobs.get(end, Knob.MTU);
        int payload = mtuOf(sender).value();
        Netdev netdev = sender.ipInterface();
        if (limit == null) {
            out.notChecked(end, "the MTU; add the switch's interface configuration");
        } else if (limit.value() < payload + HEADER_BYTES) {
            out.add(
                            ID,
                            true,
                            end,
                            "the MTU is " + limit.value() + ", but an RDMA MTU of " + payload + " makes packets of "
                                    + (payload + HEADER_BYTES) + " bytes")
                    .cite(List.of(limit, mtuOf(sender)))
                    .note("Small messages pass, so connections are made and the first large transfer fails");
        } else if (netdev != null && netdev.mtu() != null && limit.value() < netdev.mtu()) {
            out.add(
                            ID,
                            false,
                            end,
                            "the MTU is " + limit.value() + ", below the hosts' " + netdev.mtu()
                                    + "; RoCE fits, but large TCP packets do not")
                    .cite(List.of(limit))
                    .cite(netdev.evidence());
        } else {
            out.inOrder(end, "the MTU fits the hosts' packets");
        }
    }

    /** For a cable between switches that no host's path is known to use. Vendors count headers differently. */
    void compare(End one, End other) {
        Stated<Integer> here = knobs.get(one, Knob.MTU);
        Stated<Integer> there = knobs.get(other, Knob.MTU);
        if (here != null
                && there != null
                && !followed.contains(one)
                && Math.abs(here.value() - there.value()) > 2 * HEADER_BYTES + 100) {
            out.add(
                            ID,
                            false,
                            here.value() < there.value() ? one : other,
                            "the MTU is " + Math.min(here.value(), there.value()) + ", and "
                                    + Math.max(here.value(), there.value()) + " at the other end of the cable")
                    .cite(List.of(here, there));
        }
    }
}

package org.railscope.internal.fabric;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.ForwardingTable;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Routes;
import org.railscope.internal.model.fabric.Topology;

/**
 * Follows the tables from every HCA to every LID of every other HCA of its subnet. For each LID it enters a switch once, so
 * its time grows with the size of the tables and not with the number of pairs.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are used only in memory.
public final class RouteSurvey {
    private static final Route.Outcome[] OUTCOMES = Route.Outcome.values();
    private static final int DELIVERED = Route.Outcome.DELIVERED.ordinal();
    private static final int LOOP = Route.Outcome.LOOP.ordinal();

    // By node.
    private final @Nullable ForwardingTable[] tables;
    private final int[] firstPort;
    private final int[] portCount;
    private final int[] visitedIn;
    private final int[] outNumber;
    private final int[] outcome;
    private final int[] stuckAt;
    private final int[] trail;

    // By port: the peer, and its node if that is a switch; otherwise -1.
    private final int[] peerPort;
    private final int[] peerSwitch;

    private final Topology topology;
    private final Dependencies dependencies;
    private final Map<Integer, Break> breaks = new LinkedHashMap<>();
    private int round;
    private long paths;

    /** The paths that end in the same way at the same switch, and one of them. */
    public static final class Break {
        private final Route.Outcome outcome;
        private final Node at;
        private final Port source;
        private final Port target;
        private final int lid;
        private long paths;

        private Break(Route.Outcome outcome, Node at, Port source, Port target, int lid) {
            this.outcome = outcome;
            this.at = at;
            this.source = source;
            this.target = target;
            this.lid = lid;
        }

        public Route.Outcome outcome() {
            return outcome;
        }

        public Node at() {
            return at;
        }

        public Port source() {
            return source;
        }

        public Port target() {
            return target;
        }

        public int lid() {
            return lid;
        }

        public long paths() {
            return paths;
        }
    }

    public RouteSurvey(Topology topology, Routes routes) {
        this.topology = topology;
        int nodes = topology.nodes().size();
        tables = new ForwardingTable[nodes];
        firstPort = new int[nodes];
        portCount = new int[nodes];
        visitedIn = new int[nodes];
        outNumber = new int[nodes];
        outcome = new int[nodes];
        stuckAt = new int[nodes];
        trail = new int[nodes];
        peerPort = new int[topology.portSlots()];
        peerSwitch = new int[topology.portSlots()];
        dependencies = new Dependencies(topology, 1);
        for (int index = 0; index < peerPort.length; index++) {
            Port port = topology.port(index);
            Port peer = topology.peer(port);
            peerPort[index] = peer == null ? -1 : peer.index();
            peerSwitch[index] =
                    peer == null || !peer.node().isSwitch() ? -1 : peer.node().index();
            tables[port.node().index()] = routes.of(port.node());
            firstPort[port.node().index()] = index - port.number();
            portCount[port.node().index()] = port.number();
        }
        Map<Integer, Map<Integer, List<Port>>> islands = new TreeMap<>();
        for (Port port : topology.hcaPorts()) {
            if (port.lid() != 0 && peerSwitch[port.index()] >= 0) {
                islands.computeIfAbsent(topology.island(port), island -> new TreeMap<>())
                        .computeIfAbsent(peerSwitch[port.index()], leaf -> new ArrayList<>())
                        .add(port);
            }
        }
        islands.values().forEach(this::survey);
    }

    private void survey(Map<Integer, List<Port>> byLeaf) {
        int[] leaves = byLeaf.keySet().stream().mapToInt(Integer::intValue).toArray();
        Port[][] sources = byLeaf.values().stream()
                .map(ports -> ports.toArray(new Port[0]))
                .toArray(Port[][]::new);
        // In the order of the LIDs, so that each table is read from its start to its end.
        List<Port> targets = byLeaf.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparingInt(Port::lid))
                .toList();
        for (Port target : targets) {
            for (int lid = target.lid(); lid < target.lid() + target.lidCount(); lid++) {
                paths += targets.size() - 1;
                surveyLid(leaves, sources, target, lid);
            }
        }
    }

    private void surveyLid(int[] leaves, Port[][] sources, Port target, int lid) {
        round++;
        int ownLeaf = peerSwitch[target.index()];
        for (int i = 0; i < leaves.length; i++) {
            int leaf = leaves[i];
            int senders = sources[i].length - (leaf == ownLeaf ? 1 : 0);
            if (senders > 0) {
                Port source = sources[i][sources[i][0].index() == target.index() ? 1 : 0];
                follow(leaf, source, target.index(), lid);
                if (outcome[leaf] != DELIVERED) {
                    noteBreak(leaf, source, target, lid).paths += senders;
                }
            }
        }
    }

    private Break noteBreak(int leaf, Port source, Port target, int lid) {
        return breaks.computeIfAbsent(
                stuckAt[leaf] * OUTCOMES.length + outcome[leaf],
                key -> new Break(OUTCOMES[outcome[leaf]], topology.nodes().get(stuckAt[leaf]), source, target, lid));
    }

    /** Goes on until it meets a switch whose outcome for this LID is known, and gives that to the switches on the way. */
    private void follow(int leaf, Port source, int target, int lid) {
        int length = 0;
        int at = leaf;
        while (visitedIn[at] != round) {
            visitedIn[at] = round;
            // Whoever meets this switch before its outcome is known has gone round in a circle.
            outcome[at] = LOOP;
            stuckAt[at] = at;
            trail[length++] = at;
            ForwardingTable table = tables[at];
            int number = table == null ? ForwardingTable.NOT_READ : table.outPort(lid);
            boolean isPort = number > 0 && number <= portCount[at];
            int next = isPort ? peerSwitch[firstPort[at] + number] : -1;
            outNumber[at] = next < 0 ? 0 : number;
            if (next < 0) {
                outcome[at] = ending(number, isPort ? peerPort[firstPort[at] + number] : -1, target)
                        .ordinal();
                break;
            }
            at = next;
        }
        for (int i = 0; i < length; i++) {
            int from = trail[i];
            int next = i + 1 < length ? trail[i + 1] : at;
            outcome[from] = outcome[at];
            stuckAt[from] = stuckAt[at];
            if (outNumber[next] != 0 && outcome[at] != LOOP) {
                dependencies.add(
                        firstPort[from] + outNumber[from],
                        0,
                        firstPort[next] + outNumber[next],
                        outNumber[next],
                        0,
                        source,
                        lid);
            }
        }
    }

    private static Route.Outcome ending(int number, int peer, int target) {
        if (peer >= 0 || number == 0) {
            return peer == target ? Route.Outcome.DELIVERED : Route.Outcome.MISDELIVERED;
        }
        return number == ForwardingTable.NOT_READ
                ? Route.Outcome.NO_TABLE
                : number == ForwardingTable.NO_ROUTE ? Route.Outcome.NO_ROUTE : Route.Outcome.DEAD_PORT;
    }

    /** How many there are: one for each source and destination LID. */
    public long paths() {
        return paths;
    }

    public List<Break> breaks() {
        return List.copyOf(breaks.values());
    }

    /** As they are when all traffic shares one VL. */
    public Dependencies dependencies() {
        return dependencies;
    }
}

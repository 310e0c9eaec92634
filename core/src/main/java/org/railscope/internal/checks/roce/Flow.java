package org.railscope.internal.checks.roce;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.roce.End;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Knobs;
import org.railscope.internal.model.roce.Marks;
import org.railscope.internal.model.roce.Stated;

/**
 * The packets with one DSCP among hosts that the seen cables join, and every port that they pass.
 *
 * @param source what chose the DSCP
 * @param senders the class of each sender, where one is stated
 */
record Flow(String island, int dscp, Source source, Map<End, Hop> hops, Map<End, Rail> senders) {
    enum Source {
        STATED,
        /** A job's settings are shown, and NCCL_IB_TC is not among them. */
        DEFAULT,
        /** No class is stated, so one that the NIC protects stands in for it. */
        PROBE
    }

    private record Key(String island, int dscp, Source source) {}

    static List<Flow> all(List<Rail> rails, Graph graph, Knobs knobs) {
        Map<Key, Flow> flows = new LinkedHashMap<>();
        for (Rail rail : rails) {
            Stated<Integer> marked = rail.trafficClass();
            if (marked != null) {
                enter(
                        flows,
                        rail,
                        marked.value() >> 2,
                        marked.assumed() ? Source.DEFAULT : Source.STATED,
                        graph,
                        knobs);
            }
            Integer probe = marked == null || marked.assumed() ? probe(rail, graph.peer(rail.end()), knobs) : null;
            if (probe != null) {
                enter(flows, rail, probe, Source.PROBE, graph, knobs);
            }
        }
        for (Flow flow : flows.values()) {
            Set<String> leaves = new HashSet<>();
            flow.hops.keySet().stream().filter(End::onSwitch).forEach(end -> leaves.add(end.node()));
            graph.between(leaves).forEach(end -> flow.hops.put(end, Hop.of(end, flow.dscp, null, knobs)));
        }
        return List.copyOf(flows.values());
    }

    private static void enter(Map<Key, Flow> flows, Rail rail, int dscp, Source source, Graph graph, Knobs knobs) {
        Flow flow = flows.computeIfAbsent(
                new Key(graph.islandOf(rail.end()), dscp, source),
                key -> new Flow(key.island(), dscp, source, new LinkedHashMap<>(), new HashMap<>()));
        flow.senders.put(rail.end(), rail);
        flow.hops.put(rail.end(), Hop.of(rail.end(), dscp, rail, knobs));
        End peer = graph.peer(rail.end());
        if (peer != null) {
            flow.hops.putIfAbsent(peer, Hop.of(peer, dscp, rail, knobs));
        }
    }

    /** Of the values that the NIC protects, one that its switch protects too, and if possible a usual one such as 26. */
    private static @Nullable Integer probe(Rail rail, @Nullable End peer, Knobs knobs) {
        Stated<Knob.Trust> trust = knobs.get(rail.end(), Knob.TRUST);
        if (trust == null || trust.value() != Knob.Trust.DSCP) {
            return null;
        }
        return IntStream.range(0, Marks.DSCPS)
                .boxed()
                .filter(dscp -> Hop.of(rail.end(), dscp, rail, knobs).isLossless())
                .min(Comparator.comparing((Integer dscp) ->
                                peer != null && !Hop.of(peer, dscp, rail, knobs).isLossless())
                        .thenComparing(dscp -> dscp % 8 != 2))
                .orElse(null);
    }

    /** The sender at this port, or else any. */
    Rail senderAt(End end) {
        Rail own = senders.get(end);
        return own != null
                ? own
                : Objects.requireNonNull(senders.get(hops.keySet().iterator().next()));
    }
}

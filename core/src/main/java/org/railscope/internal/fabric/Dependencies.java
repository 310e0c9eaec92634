package org.railscope.internal.fabric;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;

/** Which channel waits for which: a packet holds credits on one while it needs them on the next. A channel is a port and a VL. */
public final class Dependencies {
    private final Topology topology;
    private final int lanes;

    /** By channel: a bit for each port number and VL of the next switch that it has an edge to. */
    private final long[] @Nullable [] known;

    private final List<Edge> edges = new ArrayList<>();

    private record Edge(int from, int to, Port source, int lid) {}

    /** One step of a loop, with a path that holds this channel while it waits for the next. */
    public record Wait(Port out, int vl, Port source, int lid) {}

    Dependencies(Topology topology, int lanes) {
        this.topology = topology;
        this.lanes = lanes;
        known = new long[topology.portSlots() * lanes][];
    }

    void add(int fromPort, int fromVl, int toPort, int toNumber, int toVl, Port source, int lid) {
        int from = fromPort * lanes + fromVl;
        long[] bits = known[from];
        if (bits == null) {
            bits = new long[4 * lanes];
            known[from] = bits;
        }
        int bit = toNumber * lanes + toVl;
        if ((bits[bit >>> 6] >>> bit & 1) == 0) {
            bits[bit >>> 6] |= 1L << bit;
            edges.add(new Edge(from, toPort * lanes + toVl, source, lid));
        }
    }

    /** One cycle, in order; empty when there is none. */
    public List<Wait> cycle() {
        int[] firstOut = new int[known.length];
        int[] nextOut = new int[edges.size()];
        Arrays.fill(firstOut, -1);
        for (int edge = edges.size() - 1; edge >= 0; edge--) {
            nextOut[edge] = firstOut[edges.get(edge).from()];
            firstOut[edges.get(edge).from()] = edge;
        }
        int start = channelOnCycle(firstOut.clone(), nextOut);
        return start < 0 ? List.of() : shortestFrom(start, firstOut, nextOut);
    }

    /** A depth-first search without recursion, which uses up {@code untried}. */
    private int channelOnCycle(int[] untried, int[] nextOut) {
        boolean[] onPath = new boolean[known.length];
        int[] path = new int[known.length];
        for (int root = 0; root < known.length; root++) {
            path[0] = root;
            for (int depth = 0; depth >= 0; ) {
                int channel = path[depth];
                int edge = untried[channel];
                onPath[channel] = edge >= 0;
                if (edge < 0) {
                    depth--;
                    continue;
                }
                untried[channel] = nextOut[edge];
                int next = edges.get(edge).to();
                if (onPath[next]) {
                    return next;
                }
                path[++depth] = next;
            }
        }
        return -1;
    }

    private List<Wait> shortestFrom(int start, int[] firstOut, int[] nextOut) {
        Map<Integer, Edge> reachedBy = new HashMap<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(start));
        while (!reachedBy.containsKey(start)) {
            for (int edge = firstOut[waiting.remove()]; edge >= 0; edge = nextOut[edge]) {
                if (reachedBy.putIfAbsent(edges.get(edge).to(), edges.get(edge)) == null) {
                    waiting.add(edges.get(edge).to());
                }
            }
        }
        Deque<Wait> cycle = new ArrayDeque<>();
        int channel = start;
        do {
            Edge edge = Objects.requireNonNull(reachedBy.get(channel));
            channel = edge.from();
            cycle.addFirst(new Wait(topology.port(channel / lanes), channel % lanes, edge.source(), edge.lid()));
        } while (channel != start);
        return List.copyOf(cycle);
    }
}

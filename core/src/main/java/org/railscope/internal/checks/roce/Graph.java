package org.railscope.internal.checks.roce;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.roce.End;
import org.railscope.internal.model.roce.EthernetLink;
import org.railscope.internal.model.roce.RoceFabric;

/** The cables, as a graph of switches. */
final class Graph {
    private final Map<End, End> peers = new HashMap<>();
    private final Map<String, List<End>> uplinks = new HashMap<>();
    private final Map<String, String> islands = new HashMap<>();

    Graph(RoceFabric fabric) {
        for (EthernetLink link : fabric.links()) {
            peers.put(link.one(), link.other());
            peers.put(link.other(), link.one());
            if (link.joinsSwitches()) {
                Stream.of(link.one(), link.other())
                        .forEach(end -> uplinks.computeIfAbsent(end.node(), node -> new ArrayList<>())
                                .add(end));
            }
        }
        for (String name : fabric.switches()) {
            if (!islands.containsKey(name)) {
                distancesFrom(name).keySet().forEach(member -> islands.put(member, name));
            }
        }
    }

    @Nullable
    End peer(End end) {
        return peers.get(end);
    }

    /** For an end that has a cable. */
    End across(End end) {
        return Objects.requireNonNull(peers.get(end));
    }

    /** The ports of a switch that lead to other switches. */
    List<End> uplinks(String node) {
        return uplinks.getOrDefault(node, List.of());
    }

    /** A name that all ports share between which the seen cables lead. */
    String islandOf(End end) {
        End peer = peers.get(end);
        End inside = end.onSwitch() || peer == null || (!peer.onSwitch() && end.compareTo(peer) < 0) ? end : peer;
        return inside.onSwitch() ? islands.getOrDefault(inside.node(), inside.node()) : inside.toString();
    }

    /** In cables, nearest first. */
    Map<String, Integer> distancesFrom(String node) {
        Map<String, Integer> distances = new LinkedHashMap<>(Map.of(node, 0));
        Deque<String> queue = new ArrayDeque<>(List.of(node));
        while (!queue.isEmpty()) {
            String here = queue.remove();
            int next = distances.getOrDefault(here, 0) + 1;
            for (End end : uplinks(here)) {
                if (distances.putIfAbsent(across(end).node(), next) == null) {
                    queue.add(across(end).node());
                }
            }
        }
        return distances;
    }

    /** The ports of a switch that lead one cable nearer. */
    List<End> towards(String node, Map<String, Integer> distances) {
        int nearer = distances.getOrDefault(node, 0) - 1;
        return uplinks(node).stream()
                .filter(end -> distances.getOrDefault(across(end).node(), -2) == nearer)
                .toList();
    }

    /** Both ends of each cable on a shortest path between two of these switches, which ECMP may choose. */
    Set<End> between(Set<String> leaves) {
        Set<End> used = new TreeSet<>();
        for (String leaf : leaves) {
            Map<String, Integer> distances = distancesFrom(leaf);
            Set<String> reached = new HashSet<>(leaves);
            Deque<String> queue = new ArrayDeque<>(leaves);
            while (!queue.isEmpty()) {
                for (End end : towards(queue.remove(), distances)) {
                    used.add(end);
                    used.add(across(end));
                    if (reached.add(across(end).node())) {
                        queue.add(across(end).node());
                    }
                }
            }
        }
        return used;
    }
}

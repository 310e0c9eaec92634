package org.railscope.internal.checks.job;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.PeerComplaint;
import org.railscope.result.Evidence;

/** Finds the one peer that the connection errors of several hosts point to. */
public final class PeerCheck {
    /** The causes that say that someone is gone, but not who. */
    private static final Set<String> PEERLESS =
            Set.of("fabric.peer-unreachable", "nccl.timeout", "unknown.unexplained");

    private PeerCheck() {}

    public record CommonPeer(String host, String note, Evidence evidence) {}

    public static Optional<CommonPeer> behind(String cause, Facts facts) {
        if (!PEERLESS.contains(cause)) {
            return Optional.empty();
        }
        Map<String, Set<String>> complainers = new LinkedHashMap<>();
        Map<String, Evidence> lines = new HashMap<>();
        for (Observed<PeerComplaint> complaint : facts.all(PeerComplaint.class)) {
            String peer = complaint.fact().peer();
            String host = complaint.host();
            if (host != null && !peer.equals(host)) {
                complainers.computeIfAbsent(peer, unused -> new HashSet<>()).add(host);
                lines.putIfAbsent(peer, complaint.evidence());
            }
        }
        Set<String> all = new HashSet<>();
        complainers.values().forEach(all::addAll);
        // Its own complaints about everyone else are the other side of the same fault.
        List<String> named = complainers.entrySet().stream()
                .filter(peer ->
                        peer.getValue().size() >= Math.max(2, all.size() - (all.contains(peer.getKey()) ? 1 : 0)))
                .map(Map.Entry::getKey)
                .toList();
        if (named.size() != 1) {
            return Optional.empty();
        }
        String peer = named.get(0);
        String note = "Every host that reports a connection error names " + peer + " ("
                + complainers.getOrDefault(peer, Set.of()).size() + " hosts), so look at that host and its link first";
        return Optional.of(new CommonPeer(peer, note, Objects.requireNonNull(lines.get(peer))));
    }
}

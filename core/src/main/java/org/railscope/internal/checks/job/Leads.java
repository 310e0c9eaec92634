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
import org.railscope.internal.model.job.WorkerExit;
import org.railscope.result.Evidence;

/** Where to look, for the causes that say that someone is gone but not who. */
public final class Leads {
    private static final Set<String> PLACELESS =
            Set.of("fabric.peer-unreachable", "nccl.timeout", "unknown.unexplained");
    private static final Set<String> FROM_A_SIGNAL = Set.of("host.out-of-memory", "host.shm-too-small");
    /** Not SIGTERM, which the launcher sends, nor SIGABRT, with which the watchdog ends its victims. */
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 7, "SIGBUS", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV");

    private Leads() {}

    public record Lead(String host, List<Integer> ranks, String note, Evidence evidence) {}

    public static Optional<Lead> behind(String cause, Facts facts) {
        Optional<Lead> killed =
                PLACELESS.contains(cause) || FROM_A_SIGNAL.contains(cause) ? killedWorker(facts) : Optional.empty();
        return killed.isPresent() || !PLACELESS.contains(cause) ? killed : commonPeer(facts);
    }

    /** Only when it is the one such worker: a launcher kills those that outlast its SIGTERM too. */
    private static Optional<Lead> killedWorker(Facts facts) {
        List<Observed<WorkerExit>> killed = facts.all(WorkerExit.class, exit -> SIGNALS.containsKey(-exit.status()));
        String host = killed.size() == 1 ? killed.get(0).host() : null;
        if (host == null) {
            return Optional.empty();
        }
        Observed<WorkerExit> exit = killed.get(0);
        int rank = exit.printer().rank();
        return Optional.of(new Lead(
                host,
                List.of(rank),
                "Rank " + rank + " alone died of " + SIGNALS.get(-exit.fact().status()),
                exit.evidence()));
    }

    private static Optional<Lead> commonPeer(Facts facts) {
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
        List<Map.Entry<String, Set<String>>> named = complainers.entrySet().stream()
                .filter(peer ->
                        peer.getValue().size() >= Math.max(2, all.size() - (all.contains(peer.getKey()) ? 1 : 0)))
                .toList();
        if (named.size() != 1) {
            return Optional.empty();
        }
        String peer = named.get(0).getKey();
        String note = "All " + named.get(0).getValue().size() + " other hosts that report a connection error name "
                + peer + ", so look there first";
        return Optional.of(new Lead(peer, List.of(), note, Objects.requireNonNull(lines.get(peer))));
    }
}

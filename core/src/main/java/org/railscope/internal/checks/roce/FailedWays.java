package org.railscope.internal.checks.roce;

import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.LostTransfer;
import org.railscope.internal.model.roce.End;
import org.railscope.internal.model.roce.EthernetLink;
import org.railscope.internal.model.roce.NodeListing;
import org.railscope.internal.model.roce.RoceFabric;
import org.railscope.internal.model.wiring.HostWiring;

/** The ports that the job's failed transfers may have passed. */
final class FailedWays {
    private final Graph graph;
    private final Set<String> hosts = new HashSet<>();
    private boolean hostsKnown;
    /** Null when the cables between the hosts' switches were not all seen. */
    private @Nullable Set<End> betweenSwitches;

    FailedWays(RoceFabric fabric, Facts facts) {
        graph = new Graph(fabric);
        Set<String> seen = new HashSet<>();
        fabric.hosts().forEach(host -> seen.add(host.label()));
        Map<String, Set<String>> leaves = new HashMap<>();
        for (EthernetLink link : fabric.links()) {
            End onHost = link.one().onSwitch() ? link.other() : link.one();
            if (!onHost.onSwitch() && graph.across(onHost).onSwitch()) {
                leaves.computeIfAbsent(onHost.node(), host -> new HashSet<>())
                        .add(graph.across(onHost).node());
            }
        }
        List<Observed<LostTransfer>> lost = facts.all(LostTransfer.class);
        hostsKnown = !lost.isEmpty();
        for (Observed<LostTransfer> transfer : lost) {
            for (String host : Arrays.asList(
                    transfer.host(), HostWiring.nameOf(transfer.fact().peer(), fabric.hosts()))) {
                hostsKnown &= host != null && (seen.contains(host) || leaves.containsKey(host));
                hosts.add(Objects.requireNonNullElse(host, ""));
            }
        }
        Set<String> used = new HashSet<>();
        hosts.forEach(host -> used.addAll(leaves.getOrDefault(host, Set.of())));
        boolean joined = used.stream()
                        .map(leaf -> graph.islandOf(new End(leaf, NodeListing.ALL, true)))
                        .distinct()
                        .count()
                == 1;
        betweenSwitches = joined && leaves.keySet().containsAll(hosts) ? graph.between(used) : null;
    }

    /** False only for a port that is known to lie on none of them. */
    boolean mayPass(End end) {
        End peer = graph.peer(end);
        End onHost = end.onSwitch() ? peer : end;
        if (!hostsKnown || onHost == null) {
            return true;
        }
        if (onHost.onSwitch()) {
            return betweenSwitches == null || betweenSwitches.contains(end);
        }
        // A listing that names no host may be that of either end.
        return hosts.contains(onHost.node()) || !onHost.node().equals(HostNames.shortName(onHost.node()));
    }
}

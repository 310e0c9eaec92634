package org.railscope.internal.assemble.wiring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.wiring.NcclDevice;
import org.railscope.internal.model.wiring.NcclRoute;
import org.railscope.internal.model.wiring.Part;

/** What a job's log shows NCCL to have used on one host. */
final class NcclUse {
    private final List<Observed<NcclDevice>> devices = new ArrayList<>();
    private final List<Observed<NcclRoute>> routes = new ArrayList<>();
    private final Map<Bdf, Set<Integer>> ranks = new HashMap<>();
    private @Nullable Set<String> chosen;

    void choose(Collection<String> ports) {
        if (chosen == null) {
            chosen = new HashSet<>();
        }
        chosen.addAll(ports);
    }

    void addDevice(Observed<NcclDevice> device) {
        devices.add(device);
    }

    void addRoute(Observed<NcclRoute> route) {
        routes.add(route);
    }

    void addRank(int rank, Bdf gpu) {
        ranks.computeIfAbsent(gpu, address -> new TreeSet<>()).add(rank);
    }

    /** Null when no line tells NCCL's choice of ports. */
    @Nullable
    Set<String> chosen() {
        return chosen;
    }

    List<Integer> ranksOn(@Nullable Bdf gpu) {
        return List.copyOf(ranks.getOrDefault(gpu, Set.of()));
    }

    List<String> portsOf(@Nullable Part indexed, @Nullable Part function) {
        Set<String> ports = new TreeSet<>();
        for (Observed<NcclRoute> route : routes) {
            if (route.fact().gpu().equals(indexed) || route.fact().gpu().equals(function)) {
                ports.addAll(portsOf(route));
            }
        }
        return List.copyOf(ports);
    }

    /** Each process numbers its own devices, as each may have its own NCCL_IB_HCA. */
    private List<String> portsOf(Observed<NcclRoute> route) {
        List<String> all = new ArrayList<>();
        NcclDevice used = null;
        for (Observed<NcclDevice> seen : devices) {
            if (seen.printer().pid() == route.printer().pid() && seen.first().inSameFile(route.first())) {
                NcclDevice device = seen.fact();
                all.addAll(device.fused() ? List.of() : device.members());
                if (device.number() == route.fact().device() && (used == null || device.fused())) {
                    used = device;
                }
            }
        }
        if (used == null || !used.fused()) {
            return used == null ? List.of() : used.members();
        }
        List<String> ports = new ArrayList<>();
        for (String hca : used.members()) {
            List<String> own = all.stream()
                    .filter(port -> port.startsWith(hca + ":"))
                    .distinct()
                    .toList();
            // The name does not tell which of a device's two ports is meant, unless it stands twice.
            ports.addAll(own.size() == Collections.frequency(used.members(), hca) ? own : List.of());
        }
        return ports;
    }
}

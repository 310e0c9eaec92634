package org.railscope.internal.checks.hang;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.Call;
import org.railscope.internal.model.job.FlightDump;
import org.railscope.internal.model.job.Job;
import org.railscope.result.Evidence;

/** The standstill as flight-recorder dumps show it. */
final class DumpPositions {
    private final Map<Integer, Observed<FlightDump>> dumps;
    private final Map<String, List<Integer>> members = new HashMap<>();
    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final Map<String, Set<Long>> localIds = new HashMap<>();
    private final List<Standstill.Transfer> transfers = new ArrayList<>();
    private final Set<Integer> blocked = new HashSet<>();
    private final Set<Integer> world = new TreeSet<>();

    private DumpPositions(Map<Integer, Observed<FlightDump>> dumps, Job job) {
        this.dumps = dumps;
        dumps.values().forEach(dump -> dump.fact().members().forEach(members::putIfAbsent));
        members.values().forEach(world::addAll);
        world.addAll(dumps.keySet());
        IntStream.range(0, Math.max(job.size(), Collections.max(world) + 1)).forEach(world::add);
    }

    static Standstill of(Map<Integer, Observed<FlightDump>> dumps, Job job) {
        DumpPositions reader = new DumpPositions(dumps, job);
        dumps.forEach((rank, dump) -> {
            if (dump.fact().whole()) {
                dump.fact().groups().forEach(group -> reader.addEntries(rank, dump, group));
            } else {
                // Its newest entries are lost, so it is not known to be behind or idle.
                reader.blocked.add(rank);
            }
        });
        reader.groups.forEach(reader::addIdleMembers);
        return new Standstill(
                List.copyOf(reader.groups.values()),
                reader.transfers,
                dumps.keySet(),
                reader.blocked,
                reader.world,
                "flight-recorder dump");
    }

    private void addEntries(int rank, Observed<FlightDump> dump, FlightDump.Group entries) {
        List<Integer> listed = members.getOrDefault(entries.name(), List.of());
        // Some releases list no members for the default group.
        List<Integer> ranks = listed.isEmpty() && Group.isDefault(entries.name(), entries.description())
                ? List.copyOf(world)
                : listed;

        for (FlightDump.Transfer transfer : entries.transfers()) {
            blocked.add(rank);
            if (transfer.peer() < ranks.size()) {
                transfers.add(new Standstill.Transfer(rank, ranks.get(transfer.peer()), transfer.evidence(), dump));
            }
        }
        Call last = entries.lastEntered();
        if (last == null) {
            return;
        }
        Call shown = entries.pending().isEmpty() ? last : entries.pending().get(0);
        if (!entries.pending().isEmpty()) {
            blocked.add(rank);
        }
        localIds.computeIfAbsent(entries.name(), name -> new HashSet<>()).add(entries.localId());
        groups.computeIfAbsent(entries.name(), name -> Group.named(name, entries.description(), ranks))
                .positions()
                .put(
                        rank,
                        new Position(
                                rank,
                                last.sequence(),
                                entries.pending().isEmpty() ? Position.NOWHERE : shown.sequence(),
                                Stream.concat(entries.finished().stream(), entries.pending().stream())
                                        .toList(),
                                shown.evidence(),
                                dump));
    }

    /**
     * A dump of active work has no entry for a group in which its rank is idle. The rank's counters are listed under
     * its own number for the group, which is taken from its peers where they agree.
     */
    private void addIdleMembers(String name, Group group) {
        Set<Long> ids = localIds.getOrDefault(name, Set.of());
        for (int rank : group.members()) {
            Observed<FlightDump> dump = dumps.get(rank);
            if (dump == null || !dump.fact().whole() || group.positions().containsKey(rank)) {
                continue;
            }
            FlightDump.Status status =
                    ids.size() == 1 ? dump.fact().statuses().get(ids.iterator().next()) : null;
            boolean numberedAlike = status != null
                    && dump.fact().groups().stream()
                            .noneMatch(own ->
                                    ids.contains(own.localId()) && !own.name().equals(name));
            if (status != null && numberedAlike && status.enqueued() == status.completed()) {
                String text = "rank " + rank + " last enqueued #" + status.enqueued() + " in " + group.title()
                        + ", and finished it";
                group.positions()
                        .put(
                                rank,
                                new Position(
                                        rank,
                                        status.enqueued(),
                                        Position.NOWHERE,
                                        List.of(),
                                        new Evidence(dump.evidence().file(), 0, text, text, "pg_status"),
                                        dump));
            } else if (dump.fact().statuses().isEmpty() && !dump.fact().groups().isEmpty() && !blocked.contains(rank)) {
                group.positions().put(rank, new Position(rank, 0, Position.NOWHERE, List.of(), dump.evidence(), dump));
            }
        }
    }
}

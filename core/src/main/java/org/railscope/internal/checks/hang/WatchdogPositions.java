package org.railscope.internal.checks.hang;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.job.Call;
import org.railscope.internal.model.job.GroupProgress;
import org.railscope.internal.model.job.Job;
import org.railscope.internal.model.job.RankPlacement;
import org.railscope.internal.model.job.TimedOutCall;

/** The standstill as the watchdog's log lines show it. */
final class WatchdogPositions {
    private static final int MORE_THAN_AN_EXCERPT = 15;

    private final Map<String, Group> groups = new LinkedHashMap<>();
    private final Set<Integer> heard = new HashSet<>();
    private final Set<Integer> blocked = new HashSet<>();
    private final Map<String, Integer> seats = new HashMap<>();
    private final Set<String> ambiguous = new HashSet<>();
    private final Map<String, Observed<TimedOutCall>> unclaimedCalls = new LinkedHashMap<>();
    private final Map<String, Call> calls = new HashMap<>();
    private final List<Integer> world;

    private WatchdogPositions(Job job) {
        world = IntStream.range(0, job.size()).boxed().toList();
    }

    static Standstill of(Facts facts, Job job) {
        WatchdogPositions reader = new WatchdogPositions(job);
        for (Observed<TimedOutCall> seen : facts.all(TimedOutCall.class)) {
            String key = key(seen, seen.fact().groupRank(), seen.fact().call().sequence());
            reader.unclaimedCalls.put(key, seen);
            reader.calls.put(key, seen.fact().call());
        }
        facts.all(GroupProgress.class).forEach(reader::addProgress);
        reader.unclaimedCalls.values().forEach(reader::addLoneCall);
        reader.groups.keySet().removeAll(reader.ambiguous);
        Set<Integer> logged = new HashSet<>();
        for (Observed<RankPlacement> placement : facts.all(RankPlacement.class, own -> own.size() > 0)) {
            logged.add(placement.printer().rank());
        }
        // Ranks that timed out in a group of unknown members cannot be told from silent ones.
        boolean everyoneNamed = !reader.heard.remove(Printer.UNKNOWN) && !logged.contains(Printer.UNKNOWN);
        return new Standstill(
                List.copyOf(reader.groups.values()),
                List.of(),
                reader.heard,
                reader.blocked,
                !everyoneNamed ? Set.of() : job.size() > 0 ? logged : reader.ranksBelowTheHighest(),
                "watchdog message");
    }

    /** Without start-up lines, a long and nearly unbroken run of ranks shows that the log is whole. */
    private Set<Integer> ranksBelowTheHighest() {
        int highest = heard.size() < MORE_THAN_AN_EXCERPT ? -1 : Collections.max(heard);
        return highest > 2 * heard.size()
                ? Set.of()
                : IntStream.rangeClosed(0, highest).boxed().collect(Collectors.toSet());
    }

    private static String key(Observed<?> line, int groupRank, long sequence) {
        return line.printer().rank() + "/" + line.printer().task() + "/" + groupRank + "/" + sequence;
    }

    private void addProgress(Observed<GroupProgress> seen) {
        GroupProgress progress = seen.fact();
        boolean isDefault = Group.isDefault(progress.group(), progress.description());
        int rank = isDefault ? progress.groupRank() : seen.printer().rank();
        String key = key(seen, progress.groupRank(), progress.failed());
        Call call = calls.get(key);
        unclaimedCalls.remove(key);
        heard.add(rank);
        if (rank == Printer.UNKNOWN) {
            return;
        }
        if (call != null && call.isPointToPoint()) {
            blocked.add(rank);
            return;
        }
        long waitsAt = progress.failed() >= 0
                ? progress.failed()
                : progress.enqueued() > progress.completed() ? Math.max(1, progress.completed() + 1) : Position.NOWHERE;
        String name = progress.group() + "/" + progress.description();
        Integer seated = seats.put(name + "/" + progress.groupRank(), rank);
        if (seated != null && seated != rank) {
            ambiguous.add(name);
        }
        if (waitsAt != Position.NOWHERE) {
            blocked.add(rank);
        }
        Position position = new Position(
                rank,
                Math.max(progress.enqueued(), progress.failed()),
                waitsAt,
                call == null ? List.of() : List.of(call),
                seen.evidence(),
                seen);
        groups.computeIfAbsent(
                        name,
                        unused -> Group.named(progress.group(), progress.description(), isDefault ? world : List.of()))
                .positions()
                .merge(rank, position, WatchdogPositions::fuller);
    }

    /** The first timeout counts, since later work only queued behind it. */
    private static Position fuller(Position earlier, Position later) {
        return earlier.calls().isEmpty() && (!later.calls().isEmpty() || later.entered() > earlier.entered())
                ? later
                : earlier;
    }

    /** Before PyTorch 2.3, and in excerpts, nothing names the group. */
    private void addLoneCall(Observed<TimedOutCall> seen) {
        int rank = seen.printer().rank() == Printer.UNKNOWN
                ? seen.fact().groupRank()
                : seen.printer().rank();
        Call call = seen.fact().call();
        heard.add(rank);
        blocked.add(rank);
        if (rank == seen.fact().groupRank() && !call.isPointToPoint()) {
            groups.computeIfAbsent("", unused -> new Group("their group", false, world, new TreeMap<>()))
                    .positions()
                    .putIfAbsent(
                            rank,
                            new Position(
                                    rank, Position.UNSTATED, call.sequence(), List.of(call), call.evidence(), seen));
        }
    }
}

package org.railscope.internal.formats.job;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.job.RasReport;

/** The operation counts of one communicator's ranks, which say who is behind only once all are read. */
final class RasCounts {
    private record Count(String operation, long launched, int rank, Line line) {}

    private final List<Count> counts = new ArrayList<>();
    private final Map<String, Long> most = new HashMap<>();
    private final Map<String, Long> least = new HashMap<>();

    /** Some ranks, named or not, are at this count. */
    void level(String operation, long launched) {
        most.merge(operation, launched, Math::max);
        least.merge(operation, launched, Math::min);
    }

    void add(String operation, long launched, int rank, Line line) {
        level(operation, launched);
        counts.add(new Count(operation, launched, rank, line));
    }

    void report(String communicator, boolean isWorld, FactSink out) {
        for (Count count : counts) {
            long highest = most.getOrDefault(count.operation(), 0L);
            long lowest = least.getOrDefault(count.operation(), 0L);
            if (highest != lowest) {
                boolean behind = count.launched() < highest;
                String detail = count.launched() + " " + count.operation() + " operations, and others "
                        + (behind ? highest : lowest);
                out.add(
                        new RasReport(
                                behind ? RasReport.Kind.BEHIND : RasReport.Kind.AHEAD,
                                communicator,
                                count.rank(),
                                isWorld,
                                detail),
                        count.line());
            }
        }
        counts.clear();
        most.clear();
        least.clear();
    }
}

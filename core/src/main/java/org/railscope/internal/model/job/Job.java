package org.railscope.internal.model.job;

import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Observed;

/**
 * The job that is judged.
 *
 * @param hostsComplete whether {@code hosts} are all of them, so that any other host is an outsider
 * @param size the number of ranks; 0 when unknown
 * @param account the scheduler's record of it
 */
public record Job(
        Set<String> hosts,
        boolean hostsComplete,
        Map<Integer, Rank> ranks,
        int size,
        @Nullable Window window,
        @Nullable Observed<SchedulerJob> account) {

    public record Rank(
            int number, @Nullable String host, @Nullable Bdf gpu) {}

    /**
     * When the job ran, in the cluster's local seconds.
     *
     * @param failure when its first error was printed, or its end
     * @param fromScheduler whether the scheduler gave them, on the clock that the hosts use too
     * @param zoneKnown whether these times can be compared with a host's without doubt about the zone
     */
    public record Window(long start, long failure, long end, boolean fromScheduler, boolean zoneKnown) {
        public static final long OPEN = Long.MAX_VALUE / 2;

        public boolean hasEnded() {
            return end != OPEN;
        }
    }

    public @Nullable String hostOf(int rank) {
        Rank placed = ranks.get(rank);
        return placed == null ? null : placed.host();
    }
}

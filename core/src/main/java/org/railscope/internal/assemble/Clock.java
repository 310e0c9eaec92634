package org.railscope.internal.assemble;

import java.time.ZoneOffset;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.job.SchedulerJob;

/** Puts stamps on one clock: the cluster's local time, with a year. */
final class Clock {
    private final int offsetSeconds;
    private final @Nullable Stamp reference;

    Clock(Facts facts) {
        Stamp newest = null;
        int offset = 0;
        for (List<Observed<?>> ofType : facts.byType().values()) {
            for (Observed<?> observed : ofType) {
                Stamp time = observed.last().time();
                if (time != null && time.hasYear() && (newest == null || time.localSeconds() > newest.localSeconds())) {
                    newest = time;
                }
                // Container runtimes write UTC wherever they are, so any other offset is the cluster's.
                offset = offset == 0 && time != null && time.offsetSeconds() != null ? time.offsetSeconds() : offset;
            }
        }
        for (Observed<SchedulerJob> job : facts.all(SchedulerJob.class)) {
            newest = job.fact().end() != null ? job.fact().end() : newest;
        }
        reference = newest;
        offsetSeconds = offset;
    }

    @Nullable
    Stamp resolve(@Nullable Stamp stamp) {
        if (stamp == null) {
            return null;
        }
        Integer own = stamp.offsetSeconds();
        if (own != null) {
            return new Stamp(stamp.localSeconds() - own + offsetSeconds, true, offsetSeconds);
        }
        return stamp.hasYear() || reference == null ? stamp : inNearestYear(stamp, reference);
    }

    private static Stamp inNearestYear(Stamp stamp, Stamp reference) {
        long best = Long.MAX_VALUE / 2;
        int year = reference.dateTime().getYear();
        for (int candidate = year - 1; candidate <= year + 1; candidate++) {
            long seconds = stamp.dateTime().withYear(candidate).toEpochSecond(ZoneOffset.UTC);
            best = Math.abs(seconds - reference.localSeconds()) < Math.abs(best - reference.localSeconds())
                    ? seconds
                    : best;
        }
        return new Stamp(best, true, null);
    }
}

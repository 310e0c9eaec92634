package org.railscope.internal.assemble;

import java.util.List;
import java.util.Map;
import org.railscope.internal.model.Boot;
import org.railscope.internal.model.BootTime;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Sighting;
import org.railscope.internal.model.Stamp;

/** Dates the kernel lines that have only an uptime, where the input tells when that boot was. */
final class Uptimes {
    private final Map<String, List<Observed<BootTime>>> bootTimes;
    private final Map<String, List<Observed<Boot>>> boots;

    Uptimes(Facts facts) {
        bootTimes = Facts.byPlace(facts.all(BootTime.class));
        boots = Facts.byPlace(facts.all(Boot.class));
    }

    <F extends Fact> Observed<F> date(Observed<F> event) {
        if (event.first().time() != null || !event.first().hasUptime()) {
            return event;
        }
        for (Observed<BootTime> booted : bootTimes.getOrDefault(event.place(), List.of())) {
            if (isSameBoot(booted, event)) {
                Stamp zero = booted.fact().time();
                return new Observed<>(
                        event.fact(),
                        event.printer(),
                        event.hostInferred(),
                        date(event.first(), zero),
                        date(event.last(), zero),
                        event.count());
            }
        }
        return event;
    }

    /** A boot time from outside the log, as {@code who -b} gives it, is that of the log's last boot. */
    private boolean isSameBoot(Observed<BootTime> booted, Observed<?> event) {
        if (booted.first().hasUptime() && !booted.first().inSameFile(event.first())) {
            return false;
        }
        long other = booted.first().hasUptime() ? booted.first().order() : Long.MAX_VALUE;
        long from = Math.min(other, event.first().order());
        long to = Math.max(other, event.first().order());
        return boots.getOrDefault(event.place(), List.of()).stream()
                .map(Observed::first)
                .noneMatch(boot -> boot.inSameFile(event.first()) && boot.order() > from && boot.order() <= to);
    }

    private static Sighting date(Sighting sighting, Stamp zero) {
        return sighting.at(
                new Stamp(zero.localSeconds() + (long) sighting.uptimeSeconds(), true, zero.offsetSeconds()));
    }
}

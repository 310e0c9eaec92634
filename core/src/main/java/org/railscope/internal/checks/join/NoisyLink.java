package org.railscope.internal.checks.join;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.railscope.internal.model.fabric.Count;
import org.railscope.internal.model.fabric.Counter;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.Link;
import org.railscope.result.Evidence;

/** A link with physical errors, and how many of the failed paths cross it or may. */
record NoisyLink(Link link, List<Count> errors, int crossing, int possiblyCrossing) {
    /** The likeliest culprit first. */
    static final Comparator<NoisyLink> ORDER = Comparator.comparing(NoisyLink::isStill)
            .thenComparingInt(noisy -> -noisy.possiblyCrossing())
            .thenComparing(noisy -> !noisy.grows())
            .thenComparingInt(noisy -> -noisy.crossing())
            .thenComparingDouble(noisy -> -noisy.weight());

    static List<NoisyLink> of(Fabric fabric, List<FailedPath> paths) {
        List<NoisyLink> noisy = new ArrayList<>();
        for (Link link : fabric.topology().links()) {
            List<Count> errors = fabric.counters().physicalErrors(link);
            // Every reboot counts as a link loss, so old ones alone say nothing of the cable.
            if (!link.isInternal() && errors.stream().anyMatch(count -> count.counter() != Counter.LINK_DOWNED || count.grew())) {
                noisy.add(new NoisyLink(link, errors, (int) paths.stream().filter(path -> path.crossed().contains(link)).count(), (int) paths.stream().filter(path -> path.mayCross(link)).count()));
            }
        }
        noisy.sort(ORDER);
        return noisy;
    }

    /** A host that was restarted after the job loses its link too, so that alone is no proof. */
    boolean grows() {
        return errors.stream().anyMatch(count -> count.grew() && count.counter() != Counter.LINK_DOWNED);
    }

    /** Whether two readings show that nothing was added. */
    boolean isStill() {
        return errors.stream().allMatch(count -> count.growth() != null && !count.grew());
    }

    double weight() {
        boolean growing = grows();
        return errors.stream().mapToDouble(count -> !growing ? count.total() : count.growth() == null ? 0 : count.growth().perHour()).sum();
    }

    List<Evidence> evidence() {
        return Stream.concat(errors.stream().flatMap(count -> count.growth() == null ? Stream.of(count.evidence()) : Stream.of(count.evidence(), count.growth().earlier())), Stream.of(link.evidence())).distinct().toList();
    }
}

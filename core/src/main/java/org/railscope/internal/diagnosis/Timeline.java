package org.railscope.internal.diagnosis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.model.Stamp;
import org.railscope.result.Event;

/** Puts the first report of each finding in order, and says where that order is not known. */
final class Timeline {
    /** Stamps of two hosts this close together prove no order. */
    private static final long SKEW_SECONDS = 60;

    private Timeline() {}

    /** Lines without a stamp follow the stamped line above them in their file, or else come last. */
    static List<Event> of(List<Candidate> candidates) {
        Map<String, Candidate> firsts = new LinkedHashMap<>();
        for (Candidate candidate : candidates) {
            if (!candidate.isRestated() || candidate.role() == Role.CAUSE) {
                firsts.merge(candidate.id(), candidate, Timeline::earlier);
            }
        }
        List<Candidate> ordered = new ArrayList<>(firsts.values().stream()
                .filter(Timeline::isStamped)
                .sorted(Comparator.comparingLong(Timeline::seconds).thenComparingLong(Candidate::order))
                .toList());
        firsts.values().stream()
                .filter(candidate -> !isStamped(candidate))
                .sorted(Comparator.comparingLong(Candidate::order))
                .forEach(candidate -> ordered.add(placeOf(candidate, ordered), candidate));
        List<Event> events = new ArrayList<>();
        for (int i = 0; i < ordered.size(); i++) {
            Candidate event = ordered.get(i);
            Stamp time = event.basis().first().time();
            events.add(new Event(
                    time == null ? null : time.toString(),
                    event.id(),
                    event.summary(),
                    event.host(),
                    event.evidence().get(0),
                    i == 0 || follows(event, ordered.get(i - 1))));
        }
        return events;
    }

    private static int placeOf(Candidate unstamped, List<Candidate> ordered) {
        for (int i = 0; i < ordered.size(); i++) {
            if (ordered.get(i).basis().first().inSameFile(unstamped.basis().first())
                    && ordered.get(i).order() > unstamped.order()) {
                return i;
            }
        }
        return ordered.size();
    }

    private static Candidate earlier(Candidate one, Candidate other) {
        if (isStamped(one) && isStamped(other) && seconds(one) != seconds(other)) {
            return seconds(one) < seconds(other) ? one : other;
        }
        return other.order() < one.order() ? other : one;
    }

    private static boolean isStamped(Candidate candidate) {
        return candidate.basis().first().time() != null;
    }

    private static long seconds(Candidate stamped) {
        return Objects.requireNonNull(stamped.basis().first().time()).localSeconds();
    }

    /** Ranks share a log through buffers, so its order holds only within one host. */
    private static boolean follows(Candidate later, Candidate earlier) {
        boolean oneClock = later.basis().place().equals(earlier.basis().place());
        if (isStamped(later)
                && isStamped(earlier)
                && seconds(later) - seconds(earlier) > (oneClock ? 0 : SKEW_SECONDS)) {
            return true;
        }
        return oneClock
                && later.basis().first().inSameFile(earlier.basis().first())
                && later.order() >= earlier.order();
    }
}

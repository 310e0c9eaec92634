package org.railscope.internal.diagnosis;

import java.util.HashSet;
import java.util.List;
import org.railscope.internal.knowledge.CauseEntry;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.result.Cause;
import org.railscope.result.Confidence;
import org.railscope.result.Requeue;

/** Whether a requeue will work. */
final class Requeues {
    private Requeues() {}

    /** The first cause ended the job; a later one only spoils a "yes" if it is known to need a change too. */
    static Requeue after(List<Cause> causes, List<String> exclude, Knowledge knowledge) {
        if (causes.isEmpty()) {
            return Requeue.NOT_NEEDED;
        }
        Requeue first = after(causes.get(0), exclude);
        boolean spoilt = causes.stream()
                .skip(1)
                .anyMatch(other -> !knowledge.cause(other.id()).has(CauseEntry.Trait.DEGRADES)
                        && after(other, exclude) == Requeue.NO);
        return first == Requeue.YES && spoilt ? Requeue.UNKNOWN : first;
    }

    private static Requeue after(Cause cause, List<String> exclude) {
        if (cause.confidence() == Confidence.POSSIBLE) {
            return Requeue.UNKNOWN;
        }
        List<String> hosts = cause.finding().hosts();
        return switch (cause.owner()) {
            case NODE -> !hosts.isEmpty() && new HashSet<>(exclude).containsAll(hosts) ? Requeue.YES : Requeue.UNKNOWN;
            case USER, SCHEDULER, STORAGE, FABRIC, UNKNOWN ->
                switch (cause.action()) {
                    case REQUEUE -> Requeue.YES;
                    case FIX_CODE, FIX_CONFIG, FREE_SPACE -> Requeue.NO;
                    default -> Requeue.UNKNOWN;
                };
        };
    }
}

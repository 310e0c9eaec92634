package org.railscope.internal.model.roce;

import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.railscope.result.Evidence;

/**
 * A counter's newest reading, and its growth since the one before.
 *
 * @param earlier null without two readings at different stated times
 */
public record Growth(End end, Counted latest, @Nullable Counted earlier, long seconds) {
    /** Whether the counter was cleared in between. The growth is then a lower bound. */
    public boolean wasReset() {
        return earlier != null && latest.value() < earlier.value();
    }

    public long growth() {
        if (earlier == null || latest.kind() == Counted.Kind.WATERMARK) {
            return 0;
        }
        return wasReset() ? latest.value() : latest.value() - earlier.value();
    }

    public double perSecond() {
        return earlier == null ? 0 : (double) growth() / seconds;
    }

    public List<Evidence> evidence() {
        return earlier == null ? List.of(latest.evidence()) : List.of(earlier.evidence(), latest.evidence());
    }

    @Override
    public String toString() {
        if (earlier == null || latest.kind() == Counted.Kind.WATERMARK) {
            return latest.name() + " is " + latest.value();
        }
        String rate = String.format(Locale.ROOT, perSecond() < 10 ? "%.2f" : "%.0f", perSecond());
        return latest.name() + " grew by " + (wasReset() ? "at least " : "") + growth() + " in " + seconds + " s ("
                + rate + "/s)";
    }
}

package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One run of a benchmark, and whether it is normal.
 *
 * @param tool {@code nccl-tests}, {@code perftest}, {@code dcgmi diag} or {@code nvbandwidth}
 * @param test what it ran, in words
 * @param hosts those that took part, as far as known
 * @param measured null when the run gave no figure
 * @param expected what the links allow, or the site's mark; null when that is not known
 * @param unit of both figures
 * @param reason why the verdict is what it is
 * @param evidence the deciding line
 */
public record Benchmark(
        String tool,
        String test,
        List<String> hosts,
        Verdict verdict,
        @Nullable Double measured,
        @Nullable Double expected,
        String unit,
        String reason,
        Evidence evidence) {
    public Benchmark {
        hosts = List.copyOf(hosts);
    }

    /** Later releases may add constants. */
    public enum Verdict {
        NORMAL,
        /** It finished, but nothing says how fast it should be. */
        NOT_JUDGED,
        /** Its output ends early and shows no error. */
        CUT_OFF,
        SLOW,
        FAILED,
        WRONG_VALUES;

        /** Whether it stands in the way of acceptance. */
        public boolean isProblem() {
            return this != NORMAL && this != NOT_JUDGED;
        }
    }
}

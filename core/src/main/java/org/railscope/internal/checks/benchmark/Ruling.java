package org.railscope.internal.checks.benchmark;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Words;
import org.railscope.result.Benchmark;

/** A verdict with its grounds. */
record Ruling(Benchmark.Verdict verdict, @Nullable Double expected, String reason) {
    /** Below this share of what its links allow, a run is slow. */
    static final double NORMAL_SHARE = 0.85;

    static Ruling of(Benchmark.Verdict verdict, String reason) {
        return new Ruling(verdict, null, reason);
    }

    static Ruling notJudged(String reason) {
        return of(Benchmark.Verdict.NOT_JUDGED, reason);
    }

    static Ruling against(double measured, double expected, String source) {
        return new Ruling(
                measured < NORMAL_SHARE * expected ? Benchmark.Verdict.SLOW : Benchmark.Verdict.NORMAL,
                Math.round(expected * 10) / 10.0,
                Math.round(100 * measured / expected) + "% of the " + Words.figure(expected) + " expected from "
                        + source);
    }

    static Ruling againstMark(double measured, double mark) {
        boolean slow = measured < mark;
        return new Ruling(
                slow ? Benchmark.Verdict.SLOW : Benchmark.Verdict.NORMAL,
                mark,
                (slow ? "under" : "meets") + " the site's mark of " + Words.figure(mark));
    }
}

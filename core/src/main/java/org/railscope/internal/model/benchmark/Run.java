package org.railscope.internal.model.benchmark;

import org.railscope.internal.model.Fact;

/** One run of a benchmark. It is seen at its first line. */
public sealed interface Run extends Fact permits NcclRun, PerftestRun, DcgmRun, CopyRun {
    /** Its first line. No run is a repeat of another. */
    long line();

    /** Whether its output goes on to the tool's last line. */
    boolean finished();

    @Override
    default String key() {
        return Long.toString(line());
    }
}

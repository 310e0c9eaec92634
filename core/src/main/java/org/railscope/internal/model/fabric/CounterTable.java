package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Stamp;
import org.railscope.result.Evidence;

/** One reading of the counters of many ports. */
public final class CounterTable {
    public static final long NOT_READ = -1;

    private final long[] @Nullable [] values;
    private final @Nullable Evidence[] lines;
    private final @Nullable Stamp time;
    private final Evidence evidence;

    /**
     * The arrays are kept, not copied.
     *
     * @param values by {@link Port#index()}, then by counter; null for a port that was not read
     * @param lines by port: its own line, where it has one
     */
    public CounterTable(
            long[] @Nullable [] values, @Nullable Evidence[] lines, @Nullable Stamp time, Evidence evidence) {
        this.values = values;
        this.lines = lines;
        this.time = time;
        this.evidence = evidence;
    }

    @SuppressWarnings("EnumOrdinal") // It only indexes arrays in memory.
    public long value(Port port, Counter counter) {
        long[] own = values[port.index()];
        return own == null ? NOT_READ : own[counter.ordinal()];
    }

    public Evidence evidence(Port port) {
        Evidence own = lines[port.index()];
        return own == null ? evidence : own;
    }

    public @Nullable Stamp time() {
        return time;
    }
}

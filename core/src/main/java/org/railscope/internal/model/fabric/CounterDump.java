package org.railscope.internal.model.fabric;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Stamp;
import org.railscope.result.Evidence;

/**
 * One run of a tool that reads port counters.
 *
 * @param cleanNodes how many nodes it read, if it lists every error that it found; otherwise 0
 * @param cut whether its end is missing
 */
@SuppressWarnings("EnumOrdinal") // Ordinals are used only in memory.
public record CounterDump(
        long line,
        List<Row> rows,
        int cleanNodes,
        boolean cut,
        @Nullable Stamp time) implements Fact {
    /** {@code values} is indexed by counter. */
    @SuppressWarnings("ArrayRecordComponent") // It becomes a row of a CounterTable.
    public record Row(Address address, long[] values, Evidence evidence) {
        public static Row unread(Address address, Evidence evidence) {
            long[] values = new long[Counter.ALL.size()];
            Arrays.fill(values, CounterTable.NOT_READ);
            return new Row(address, values, evidence);
        }

        /** Of a short counter and its 64-bit twin the higher counts, since either can be the one that stays at 0. */
        public void offer(Counter counter, long value) {
            values[counter.ordinal()] = Math.max(values[counter.ordinal()], value);
        }

        public Row citing(Evidence line) {
            return new Row(address, values, line);
        }
    }

    @Override
    public String key() {
        return Long.toString(line);
    }
}

package org.railscope.internal.model.roce;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Stamp;
import org.railscope.result.Evidence;

/**
 * One reading of a counter.
 *
 * @param name as the tool spells it; unique within a port
 * @param priority the priority or queue that it counts, {@link #ANY} or {@link #ROCE}
 */
public record Counted(
        String port,
        String name,
        Kind kind,
        int priority,
        long value,
        @Nullable Stamp time,
        Evidence evidence) {
    public static final int ANY = -1;
    /** Whichever priority the switch keeps for RoCE. */
    public static final int ROCE = -2;

    public enum Kind {
        PAUSES_RECEIVED,
        PAUSES_SENT,
        MICROS_PAUSED,
        MICROS_PAUSING,
        PAUSE_STORMS,
        ECN_MARKED,
        ECN_RECEIVED,
        CNP_SENT,
        CNP_HANDLED,
        CNP_IGNORED,
        DISCARDS,
        OUT_OF_SEQUENCE,
        TIMEOUTS,
        CRC_ERRORS,
        BYTES_SENT,
        /** The highest use of a buffer, in bytes: a level and not a sum. */
        WATERMARK
    }
}

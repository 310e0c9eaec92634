package org.railscope.internal.formats;

import org.railscope.internal.input.Line;

/** Reads a run of one printer's lines, from a line with an anchor on. */
public interface Block {
    /** Returns false at the block's end. If that line holds an anchor, it then starts another block. */
    boolean read(Line line);

    /** Whether it stays open however long other printers go on, as they do under a benchmark's heading. */
    default boolean outlastsSilence() {
        return false;
    }

    /** Called once, also when the input ends in the middle of the block. */
    default void close() {}
}

package org.railscope.internal.formats;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Stamp;

/** Takes what a reader finds. */
public interface FactSink {
    void add(Fact fact, Line line);

    /** The input is of this format, though it may hold no fact. */
    void recognised();

    /** Whether a signature gave a finding for the line being read. */
    boolean lineIsKnown();

    /** When a line was printed: by its own stamp, or else by the last line before it that is only a date. */
    default @Nullable Stamp timeOf(Line line) {
        return line.sighting().time();
    }
}

package org.railscope.internal.formats;

import org.railscope.internal.input.Line;
import org.railscope.internal.model.Fact;

/** Takes what a reader finds. */
public interface FactSink {
    void add(Fact fact, Line line);

    /** The input is of this format, though it may hold no fact. */
    void recognised();

    /** Whether a signature gave a finding for the line being read. */
    boolean lineIsKnown();
}

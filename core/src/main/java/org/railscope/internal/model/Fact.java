package org.railscope.internal.model;

/** Something that a tool printed, parsed but not judged. */
public interface Fact {
    /** What makes two facts of one type repeats of each other. Of repeats, the first is kept. */
    String key();

    /** Whether a job printed it; otherwise a node did. */
    default boolean isFromJob() {
        return false;
    }
}

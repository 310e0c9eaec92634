package org.railscope.result;

/** How sure a cause is, surest first. */
public enum Confidence {
    /** The input proves it. */
    CONFIRMED,
    /** The best explanation, one check short. */
    LIKELY,
    /** Only the layer is known. */
    POSSIBLE
}

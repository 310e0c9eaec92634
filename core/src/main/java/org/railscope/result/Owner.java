package org.railscope.result;

/** Whose fault a cause is. */
public enum Owner {
    USER,
    NODE,
    FABRIC,
    STORAGE,
    SCHEDULER,
    UNKNOWN
}

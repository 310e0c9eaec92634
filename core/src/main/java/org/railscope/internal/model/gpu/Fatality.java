package org.railscope.internal.model.gpu;

/** Whether a log line calls its error fatal. */
public enum Fatality {
    FATAL,
    NON_FATAL,
    UNSTATED
}

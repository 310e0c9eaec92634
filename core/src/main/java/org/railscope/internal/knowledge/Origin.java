package org.railscope.internal.knowledge;

/** Whether a job or a node reported something. */
public enum Origin {
    JOB,
    NODE
}

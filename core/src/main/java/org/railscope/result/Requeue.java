package org.railscope.result;

/** Whether running the job again, without the excluded hosts, is expected to work. */
public enum Requeue {
    /** The fault stays behind with the excluded hosts, or was the scheduler's doing. */
    YES,
    /** Something must be changed first. */
    NO,
    /** The cause, or its place, is not known well enough. */
    UNKNOWN,
    /** No fault was found. */
    NOT_NEEDED
}

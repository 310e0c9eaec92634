package org.railscope.api;

/** Follows a long read. It is called often, from one thread at a time. */
@FunctionalInterface
public interface ProgressListener {
    /** {@code bytesTotal} is negative when a pipe makes it unknown. */
    void update(long bytesRead, long bytesTotal);
}

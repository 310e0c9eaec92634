package org.railscope.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * Limits on the events that can be a cause, in the cluster's local time.
 *
 * @param earlierAttempt when the attempt before the judged one printed its last stamp
 */
public record Bounds(
        @Nullable Stamp since,
        @Nullable Stamp until,
        @Nullable Stamp earlierAttempt) {
    public static final Bounds NONE = new Bounds(null, null, null);
}

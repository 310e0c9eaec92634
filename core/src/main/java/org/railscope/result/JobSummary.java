package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * The job that was judged.
 *
 * @param id the scheduler's id; null when the input gives none
 * @param hosts a host list such as {@code gpu[003-017]}; empty when unknown
 * @param size the number of ranks; 0 when unknown
 * @param attempts how many times it was started, up to the attempt that is judged
 * @param state the scheduler's word for how it ended; null when unknown
 */
public record JobSummary(
        @Nullable String id,
        String hosts,
        int size,
        int attempts,
        @Nullable String state) {}

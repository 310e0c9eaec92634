package org.railscope.internal.model;

import java.util.List;
import java.util.Set;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

/**
 * The result of reading the input.
 *
 * @param jobFiles the files that hold a job's output
 * @param hasKernelLog whether any input is a kernel log
 */
public record Reading(
        Facts facts, List<ReadInput> read, List<Unread> unread, Set<String> jobFiles, boolean hasKernelLog) {
    public Reading with(Facts others) {
        return new Reading(others, read, unread, jobFiles, hasKernelLog);
    }
}

package org.railscope.result;

import java.util.List;

/**
 * How a run differs from a good one.
 *
 * @param changes the versions, transports and settings that differ
 * @param newLines the last kinds of line that only this run printed; empty when the cause is known
 */
public record Comparison(List<Change> changes, List<Evidence> newLines) {
    public Comparison {
        changes = List.copyOf(changes);
        newLines = List.copyOf(newLines);
    }

    /**
     * One difference.
     *
     * @param what such as {@code NCCL} or {@code NCCL_IB_HCA}
     * @param good its value in the good run
     * @param bad its value in this run
     * @param evidence a line that shows a value which the other run lacks
     */
    public record Change(String what, String good, String bad, Evidence evidence) {}
}

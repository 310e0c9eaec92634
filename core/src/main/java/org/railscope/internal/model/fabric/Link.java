package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Evidence;

/**
 * One cable. It is equal only to itself.
 *
 * @param index its place in {@link Topology#links()}
 * @param a the adapter's end, if it has one
 */
public record Link(int index, Port a, Port b, @Nullable Rate rate, Evidence evidence) {
    public Port other(Port end) {
        return end.equals(a) ? b : a;
    }

    public boolean joinsSwitches() {
        return a.node().isSwitch() && b.node().isSwitch();
    }

    /** Within a switch, to its aggregation node: no cable. */
    public boolean isInternal() {
        return a.node().isAggregationNode() || b.node().isAggregationNode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other;
    }

    @Override
    public int hashCode() {
        return index;
    }

    @Override
    public String toString() {
        return a + " - " + b;
    }
}

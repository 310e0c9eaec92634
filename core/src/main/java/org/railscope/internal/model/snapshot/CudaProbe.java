package org.railscope.internal.model.snapshot;

import org.railscope.internal.model.Fact;

/** What {@code cuInit} returned to the collector; 0 is success. */
public record CudaProbe(int status) implements Fact {
    @Override
    public String key() {
        return Integer.toString(status);
    }
}

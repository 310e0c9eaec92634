package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** How many GPUs a whole nvidia-smi listing shows. */
public record GpuCount(int count) implements Fact {
    @Override
    public String key() {
        return Integer.toString(count);
    }
}

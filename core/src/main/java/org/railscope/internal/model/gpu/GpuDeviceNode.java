package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** A file in {@code /dev}: {@code nvidiaN}, {@code nvidiactl} or {@code nvidia-nvswitchctl}. */
public record GpuDeviceNode(String name) implements Fact {
    @Override
    public String key() {
        return name;
    }
}

package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** {@code /dev/nvidia-nvswitchN}. N counts the switches in the order found; it is not the Physical ID. */
public record SwitchDeviceNode(int number) implements Fact {
    @Override
    public String key() {
        return Integer.toString(number);
    }
}

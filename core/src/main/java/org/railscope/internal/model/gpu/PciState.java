package org.railscope.internal.model.gpu;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;

/**
 * A state of a PCI function worth judging.
 *
 * @param device null in a fragment without the device's heading
 */
public record PciState(@Nullable PciDevice device, Kind kind) implements Fact {
    public enum Kind {
        ACS_REDIRECT,
        BAR_UNASSIGNED,
        BOUND_TO_NOUVEAU,
        BOUND_TO_VFIO
    }

    @Override
    public String key() {
        return (device == null ? null : device.address()) + "/" + kind;
    }
}

package org.railscope.internal.model.gpu;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;

/**
 * A PCIe link that runs below its capability.
 *
 * @param kind null in a fragment without the device's heading
 * @param maxWidth 0 when the capability is not shown
 * @param narrow whether lanes are missing; otherwise only the speed is reduced
 */
public record PciLink(@Nullable String address, PciDevice.@Nullable Kind kind, int width, int maxWidth, boolean narrow)
        implements Fact {
    @Override
    public String key() {
        return address + "/" + width + "/" + narrow;
    }
}

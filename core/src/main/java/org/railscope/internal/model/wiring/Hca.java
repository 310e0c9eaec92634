package org.railscope.internal.model.wiring;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Guid;

/**
 * An RDMA device.
 *
 * @param physicalFunction for a virtual function or sub-function, the function that owns its cable
 * @param slot the PCIe slot's name
 * @param pcieSwitch the upstream port of the PCIe switch above it
 * @param usable whether its uverbs device file exists, as it may not in a container
 * @param managesNvSwitches whether its product data says that it leads to the host's NVSwitches, and to no network
 */
public record Hca(
        String name,
        @Nullable Bdf bdf,
        @Nullable Bdf physicalFunction,
        @Nullable Integer numa,
        @Nullable String slot,
        @Nullable Bdf pcieSwitch,
        @Nullable Guid nodeGuid,
        @Nullable String model,
        @Nullable String firmware,
        @Nullable Boolean usable,
        boolean managesNvSwitches) {
    /** What the map gives as the model of such a device. */
    public static final String NVSWITCH_BRIDGE = "NVSwitch management";
}

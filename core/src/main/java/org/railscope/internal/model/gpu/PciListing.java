package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** How much of the bus an lspci listing can show. */
public record PciListing(Coverage coverage) implements Fact {
    public enum Coverage {
        /** Its command shows every NVIDIA device. */
        ALL_NVIDIA,
        /** Its command is not shown, or selects NVSwitches alone. */
        UNSTATED,
        /** It is cut, or filtered in a way that may hide devices. */
        PARTIAL
    }

    @Override
    public String key() {
        return coverage.name();
    }
}

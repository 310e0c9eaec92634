package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** A device whose PCIe link was shown, and has all its lanes. */
public record FullWidthLink(String address) implements Fact {
    @Override
    public String key() {
        return address;
    }
}

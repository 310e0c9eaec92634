package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Fact;

/** An error report of an NVSwitch, from the kernel or from Fabric Manager. */
public record Sxid(int code, Bdf nvSwitch, Fatality fatality) implements Fact {
    @Override
    public String key() {
        return code + "/" + nvSwitch + "/" + fatality;
    }
}

package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** systemd shows Fabric Manager as running. */
public record FabricManagerActive() implements Fact {
    @Override
    public String key() {
        return "";
    }
}

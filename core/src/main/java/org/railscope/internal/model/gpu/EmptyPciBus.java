package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/** A bridge with nothing behind it in {@code lspci -t}. */
public record EmptyPciBus(int bus) implements Fact {
    @Override
    public String key() {
        return Integer.toString(bus);
    }
}

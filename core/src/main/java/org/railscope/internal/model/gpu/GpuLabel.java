package org.railscope.internal.model.gpu;

import org.railscope.internal.model.Fact;

/**
 * One of a GPU's names.
 *
 * @param gpu its PCI address, or {@code GPU n} where only the index was printed
 */
public record GpuLabel(String gpu, Kind kind, String value) implements Fact {
    public enum Kind {
        PRODUCT,
        UUID,
        SERIAL
    }

    @Override
    public String key() {
        return gpu + "/" + kind + "/" + value;
    }
}

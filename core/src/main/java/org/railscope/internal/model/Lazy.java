package org.railscope.internal.model;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out once, when it is first asked for. */
public final class Lazy<T> {
    private final Supplier<T> source;
    private @Nullable T value;

    public Lazy(Supplier<T> source) {
        this.source = source;
    }

    public synchronized T get() {
        if (value == null) {
            value = source.get();
        }
        return value;
    }
}

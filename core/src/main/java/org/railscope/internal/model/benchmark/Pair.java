package org.railscope.internal.model.benchmark;

import org.jspecify.annotations.Nullable;

/** The sender and the receiver of one bandwidth test. */
public record Pair(Endpoint from, Endpoint to) {
    /** With a version and the pair, it heads each output of a schedule, because perftest names neither host. */
    public static final String LABEL = "railscope-pair v";

    public static final int LABEL_VERSION = 1;

    /** Reads {@code gpu001:mlx5_0,gpu002:mlx5_0}. */
    public static @Nullable Pair tryParse(String text) {
        int comma = text.indexOf(',');
        Endpoint from = comma < 0 ? null : Endpoint.tryParse(text.substring(0, comma));
        Endpoint to = Endpoint.tryParse(text.substring(comma + 1));
        return from == null || to == null ? null : new Pair(from, to);
    }

    @Override
    public String toString() {
        return from + "," + to;
    }
}

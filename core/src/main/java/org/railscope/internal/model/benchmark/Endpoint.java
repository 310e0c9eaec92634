package org.railscope.internal.model.benchmark;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A host's RDMA device. Both names are safe in a shell and in a file name. */
public record Endpoint(String host, String device) implements Comparable<Endpoint> {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9][\\w.-]{0,99}");

    /** Null when either name holds anything but letters, digits, dots, dashes and underscores. */
    public static @Nullable Endpoint tryOf(String host, String device) {
        return NAME.matcher(host).matches() && NAME.matcher(device).matches() ? new Endpoint(host, device) : null;
    }

    /** Reads {@code gpu001:mlx5_0}. */
    public static @Nullable Endpoint tryParse(String text) {
        int colon = text.indexOf(':');
        return colon < 0 ? null : tryOf(text.substring(0, colon), text.substring(colon + 1));
    }

    @Override
    public int compareTo(Endpoint other) {
        return host.equals(other.host) ? device.compareTo(other.device) : host.compareTo(other.host);
    }

    @Override
    public String toString() {
        return host + ":" + device;
    }
}

package org.railscope.internal.model.wiring;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;

/**
 * What a listing speaks of, by the name that the listing has for it.
 *
 * @param number a port's number or a GPU's index; otherwise 0
 */
public record Part(
        Kind kind, String name, int number, @Nullable Bdf address) {
    public static final Part HOST = new Part(Kind.HOST, "", 0, null);

    public enum Kind {
        HOST,
        FUNCTION,
        HCA,
        PORT,
        NETDEV,
        GPU
    }

    public static Part function(Bdf address) {
        return new Part(Kind.FUNCTION, "", 0, address);
    }

    public static Part hca(String name) {
        return new Part(Kind.HCA, name, 0, null);
    }

    public static Part port(String hca, int port) {
        return new Part(Kind.PORT, hca, port, null);
    }

    public static Part netdev(String name) {
        return new Part(Kind.NETDEV, name, 0, null);
    }

    public static Part gpu(int index) {
        return new Part(Kind.GPU, "", index, null);
    }

    // Written out, because generated ones are slow without the optimising compiler.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Part that
                && kind == that.kind
                && number == that.number
                && name.equals(that.name)
                && Objects.equals(address, that.address);
    }

    @Override
    public int hashCode() {
        return ((name.hashCode() * 31 + number) * 31 + Objects.hashCode(address)) * 7
                + kind.name().length();
    }

    @Override
    public String toString() {
        return switch (kind) {
            case HOST -> "the host";
            case FUNCTION -> String.valueOf(address);
            case HCA, NETDEV -> name;
            case PORT -> name + ":" + number;
            case GPU -> "GPU " + number;
        };
    }
}

package org.railscope.internal.model.wire;

import java.math.BigDecimal;
import java.math.MathContext;

/** Times, sizes and rates to three digits, in the unit that suits. */
public final class Quantities {
    private Quantities() {}

    public static String seconds(double seconds) {
        return seconds >= 0.1 || seconds == 0
                ? digits(seconds) + " s"
                : seconds >= 1e-3 ? digits(seconds * 1e3) + " ms" : digits(seconds * 1e6) + " us";
    }

    public static String bytes(long bytes) {
        return bytes < 100_000 ? bytes + " B" : bytes < 1e9 ? digits(bytes / 1e6) + " MB" : digits(bytes / 1e9) + " GB";
    }

    public static String rate(double gbps) {
        return gbps >= 1 ? digits(gbps) + " Gb/s" : digits(gbps * 1e3) + " Mb/s";
    }

    private static String digits(double value) {
        return BigDecimal.valueOf(value)
                .round(new MathContext(3))
                .stripTrailingZeros()
                .toPlainString();
    }
}

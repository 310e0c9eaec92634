package org.railscope.internal.checks.env;

import java.math.BigInteger;

/** Numbers as C's {@code strtoll} reads them: as far as they go, and 0 when there is none. */
final class CNumbers {
    private CNumbers() {}

    /** With a {@code radix} of 0, {@code 0x10} is 16 and {@code 010} is 8. */
    static long parse(String text, int radix) {
        String rest = text.stripLeading();
        boolean negative = rest.startsWith("-");
        rest = negative || rest.startsWith("+") ? rest.substring(1) : rest;
        int base = radix != 0 ? radix : rest.regionMatches(true, 0, "0x", 0, 2) ? 16 : rest.startsWith("0") ? 8 : 10;
        int start = base == 16 ? 2 : 0;
        int end = start;
        while (end < rest.length() && Character.digit(rest.charAt(end), base) >= 0) {
            end++;
        }
        long value = end == start
                ? 0
                : new BigInteger(rest.substring(start, end), base)
                        .min(BigInteger.valueOf(Long.MAX_VALUE))
                        .longValue();
        return negative ? -value : value;
    }
}

package org.railscope.internal.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rank that a file's path states, for content that names none: {@code rank_12.log}. */
public final class PathRanks {
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?<!local[-_]|node[-_]|local|node)rank[-_.]?(\\d{1,6})(?!\\d)");

    private PathRanks() {}

    /** {@link Printer#UNKNOWN} when it states none. */
    public static int of(String file) {
        int rank = Printer.UNKNOWN;
        Matcher label = LABEL.matcher(file);
        while (label.find()) {
            rank = Integer.parseInt(label.group(1));
        }
        return rank;
    }
}

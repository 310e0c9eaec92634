package org.railscope.internal.model;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The rank that a file's path states, for content that names none: {@code rank_12.log}. */
public final class PathRanks {
    private static final Pattern LABEL =
            Pattern.compile("(?i)(?<!local[-_]|node[-_]|local|node)rank[-_.]?(\\d{1,6})(?!\\d)");

    private PathRanks() {}

    /** Of the files that state one. Where two state the same, the numbers count within each node, and none is used. */
    public static Map<String, Integer> of(Collection<String> files) {
        Map<String, Integer> ranks = new HashMap<>();
        Map<String, String> folders = new HashMap<>();
        for (String file : files) {
            int rank = of(file);
            if (rank != Printer.UNKNOWN) {
                ranks.put(file, rank);
                if (folders.put(rank + file.substring(file.lastIndexOf('/') + 1), file) != null) {
                    return Map.of();
                }
            }
        }
        return ranks;
    }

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

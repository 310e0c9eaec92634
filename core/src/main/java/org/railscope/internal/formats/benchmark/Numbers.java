package org.railscope.internal.formats.benchmark;

import java.util.List;
import java.util.regex.Pattern;
import org.railscope.internal.model.Words;

/** The numbers in benchmarks' tables. */
final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("\\d{1,18}(?:\\.\\d{0,18})?(?:[eE][-+]?\\d{1,2})?");

    private Numbers() {}

    /** Negative for anything else, such as {@code N/A}, {@code inf} or {@code nan}. */
    static double of(String word) {
        return DECIMAL.matcher(word).matches() ? Double.parseDouble(word) : -1;
    }

    static List<String> words(String text) {
        return List.of(Words.cut(text.strip(), 4000).split("\\s+", -1));
    }
}

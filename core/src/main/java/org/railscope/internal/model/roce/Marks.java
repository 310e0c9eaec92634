package org.railscope.internal.model.roce;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers that mark a packet's class, as configurations write them. */
public final class Marks {
    public static final int PRIORITIES = 8;
    public static final int DSCPS = 64;

    private static final Pattern RANGE = Pattern.compile("(\\d{1,2})(?:-(\\d{1,2}))?");
    private static final Pattern NAMED = Pattern.compile("cs([0-7])|af([1-4])([1-3])");
    private static final int EXPEDITED = 46;

    private Marks() {}

    /** Reads {@code 3,4}, {@code 24-31} or {@code cs3 af31}. Other words, and numbers from the limit on, are left out. */
    public static Set<Integer> parse(String text, int limit) {
        Set<Integer> numbers = new TreeSet<>();
        for (String word : text.toLowerCase(Locale.ROOT).split("[,\\s]", -1)) {
            Matcher range = RANGE.matcher(word);
            Matcher named = NAMED.matcher(word);
            if (range.matches()) {
                int last = Integer.parseInt(range.group(range.group(2) == null ? 1 : 2));
                for (int number = Integer.parseInt(range.group(1)); number <= last; number++) {
                    numbers.add(number);
                }
            } else if (named.matches()) {
                numbers.add(
                        named.group(1) != null
                                ? 8 * Integer.parseInt(named.group(1))
                                : 8 * Integer.parseInt(named.group(2)) + 2 * Integer.parseInt(named.group(3)));
            } else if (limit == DSCPS && (word.equals("ef") || word.equals("default"))) {
                numbers.add(word.equals("ef") ? EXPEDITED : 0);
            }
        }
        numbers.removeIf(number -> number >= limit);
        return numbers;
    }

    /** A modifiable map of every number below {@code size}. */
    public static Map<Integer, Integer> map(int size, IntUnaryOperator rule) {
        Map<Integer, Integer> map = new HashMap<>();
        for (int from = 0; from < size; from++) {
            map.put(from, rule.applyAsInt(from));
        }
        return map;
    }

    /** The usual map, in which a DSCP's three high bits are its priority. */
    public static Map<Integer, Integer> byHighBits() {
        return map(DSCPS, dscp -> dscp >> 3);
    }
}

package org.railscope.internal.formats;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.railscope.internal.input.Line;
import org.railscope.result.Evidence;

/** The kinds of line in a run's logs, with numbers and addresses masked, to tell which a bad run alone printed. */
public final class LineShapes {
    private static final int MOST_SHAPES = 500_000;
    private static final int MOST_NEW_LINES = 20;
    private static final int COMPARED_CHARS = 300;

    private final Set<Long> seenWrapped = new HashSet<>();
    private final Set<Long> seen = new HashSet<>();
    private final Deque<Evidence> newest = new ArrayDeque<>();

    /** From here on, lines unlike all earlier ones are kept. */
    public void endBaseline() {
        newest.clear();
    }

    /** The last ones, since a failure is at a log's end. */
    public List<Evidence> newLines() {
        return List.copyOf(newest);
    }

    /** A quick test that spares most lines the unwrapping. */
    boolean mayBeNew(String raw) {
        return seenWrapped.size() < MOST_SHAPES ? seenWrapped.add(shape(raw)) : !seenWrapped.contains(shape(raw));
    }

    void add(Line line) {
        long shape = shape(line.text());
        if (shape != 0 && !line.fromKernel() && (seen.size() < MOST_SHAPES ? seen.add(shape) : !seen.contains(shape))) {
            newest.addLast(line.evidence());
            if (newest.size() > MOST_NEW_LINES) {
                newest.removeFirst();
            }
        }
    }

    /** A hash of the words that hold no digit and are no short hex number; 0 when there are none. */
    private static long shape(String text) {
        long hash = 0;
        long word = 0;
        boolean masked = false;
        boolean hex = true;
        int end = Math.min(text.length(), COMPARED_CHARS);
        for (int i = 0; i <= end; i++) {
            char c = i < end ? text.charAt(i) : ' ';
            if (Character.isLetterOrDigit(c)) {
                masked |= c <= '9';
                hex &= c <= 'f' && c >= 'a';
                word = 31 * word + c;
            } else {
                boolean counts = !masked && !hex && (i < end || end == text.length());
                hash = counts ? 1_000_003 * hash + word : hash;
                word = 0;
                masked = false;
                hex = true;
            }
        }
        return hash;
    }
}

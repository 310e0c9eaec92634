package org.railscope.internal.knowledge;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Message;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Words;
import org.railscope.result.Action;
import org.railscope.result.Confidence;
import org.railscope.result.Owner;

/** One log message that railscope knows. The components are the keys in docs/rules.md. */
public record Signature(
        String id,
        String tool,
        Origin origin,
        List<String> anchors,
        @Nullable LinePattern pattern,
        @Nullable LinePattern except,
        Yield finding,
        Condition condition,
        String summary,
        List<String> sets,
        List<String> clears) {
    /** A pattern sees this much of a long line around its anchor, which bounds its cost. */
    public static final int WINDOW_CHARS = 1_500;

    private static final int CAPTURE_CHARS = 200;

    /**
     * The finding that a match yields.
     *
     * @param symptom for a cause, the symptom that the line shows as well
     */
    public record Yield(
            Role role,
            String id,
            @Nullable String symptom,
            Confidence confidence,
            boolean weak,
            @Nullable Owner owner,
            @Nullable Action action) {}

    public boolean silencesOthers() {
        return finding.role() == Role.NOISE && !condition.dependsOnTags() && condition.atLeast() == 1;
    }

    public @Nullable Message match(Line line) {
        String text = line.text();
        int anchorAt = -1;
        for (int i = 0; i < anchors.size() && anchorAt < 0; i++) {
            anchorAt = text.indexOf(anchors.get(i));
        }
        if (anchorAt < 0) {
            return null;
        }
        int from = text.length() <= WINDOW_CHARS ? 0 : Math.max(0, anchorAt - WINDOW_CHARS / 3);
        String window = text.substring(from, Math.min(text.length(), from + WINDOW_CHARS));
        LinePattern.Captures captures = pattern == null ? LinePattern.Captures.NONE : pattern.find(window);
        if (captures == null || (except != null && except.find(window) != null)) {
            return null;
        }
        String device = captures.get("device");
        Bdf address = device == null ? null : Bdf.tryParse(device);
        String rank = captures.get("rank");
        return new Message(
                id,
                fill(captures),
                address == null ? device : address.toString(),
                HostNames.shortName(captures.get("host")),
                rank != null && rank.matches("\\d{1,6}") ? Integer.parseInt(rank) : Printer.UNKNOWN,
                origin == Origin.JOB && !line.fromKernel(),
                (finding.role() == Role.CAUSE || finding.role() == Role.SYMPTOM)
                        && condition.needs().isEmpty());
    }

    private String fill(LinePattern.Captures captures) {
        StringBuilder text = new StringBuilder();
        int at = 0;
        for (int open = summary.indexOf('{'); open >= 0; open = summary.indexOf('{', at)) {
            int close = summary.indexOf('}', open);
            if (close < 0) {
                break;
            }
            String value = captures.get(summary.substring(open + 1, close));
            text.append(summary, at, open).append(value == null ? "?" : Words.shorten(value.strip(), CAPTURE_CHARS));
            at = close + 1;
        }
        return at == 0 ? summary : text.append(summary, at, summary.length()).toString();
    }
}

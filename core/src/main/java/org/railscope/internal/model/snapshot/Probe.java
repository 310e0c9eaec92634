package org.railscope.internal.model.snapshot;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.result.Snapshot;

/** A command or a read that gave a snapshot nothing, or ended badly. */
public record Probe(Snapshot.Outcome outcome, String command, String reason) implements Fact {
    /** The reason for a tool that has no device to look at, which leaves no gap. */
    public static final String NOT_PRESENT = "not present here";

    public static final String NO_DRIVER = "the driver is not loaded, and this would load it";

    private static final Pattern LINE = Pattern.compile("(skipped|failed|hung): (.{1,500}) \\(([^()]{1,200})\\)");
    private static final Pattern WAITED = Pattern.compile("no answer in (\\d{1,6}) s");

    /** Null for a manifest's other lines. */
    public static @Nullable Probe tryParse(String line) {
        Matcher parts = LINE.matcher(line.strip());
        return parts.matches()
                ? new Probe(
                        Snapshot.Outcome.valueOf(parts.group(1).toUpperCase(Locale.ROOT)),
                        parts.group(2),
                        parts.group(3))
                : null;
    }

    /** The command up to its first option, which is enough to tell it from the others. */
    public String subject() {
        return command.startsWith("journalctl -k -b -1")
                ? "the last boot's kernel log"
                : command.replaceFirst(" (?:-|show\\b|elist\\b).*", "");
    }

    /** 0 unless it hung. */
    public int waitedSeconds() {
        Matcher waited = WAITED.matcher(reason);
        return waited.lookingAt() ? Integer.parseInt(waited.group(1)) : 0;
    }

    @Override
    public String key() {
        return outcome + command;
    }
}

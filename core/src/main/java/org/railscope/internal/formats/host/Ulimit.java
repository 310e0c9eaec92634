package org.railscope.internal.formats.host;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.ProcessLimit;

/** {@code ulimit -a} in bash and zsh, and {@code /proc/PID/limits}. */
public final class Ulimit {
    public static final Format FORMAT = Format.ofLines(
            "ulimit", Origin.NODE, List.of("ax locked memory", "open files  ", "locked-in-memory size"), Ulimit::read);

    private static final Pattern LIMIT =
            Pattern.compile("(?:[Mm]ax |-l: )?(locked memory|locked-in-memory size|open files)\\s{1,40}"
                    + "(?:\\((kbytes)?(?:(?:, )?-[ln])?\\)\\s{1,20})?(\\d{1,15}|unlimited)\\b");

    private Ulimit() {}

    private static void read(Line line, FactSink out) {
        Matcher limit = LIMIT.matcher(line.text().strip());
        if (limit.lookingAt()) {
            long unit = limit.group(2) == null ? 1 : 1024;
            long value =
                    limit.group(3).equals("unlimited") ? ProcessLimit.UNLIMITED : Long.parseLong(limit.group(3)) * unit;
            boolean memory = limit.group(1).startsWith("locked");
            out.add(
                    new ProcessLimit(
                            memory ? ProcessLimit.Resource.LOCKED_BYTES : ProcessLimit.Resource.OPEN_FILES, value),
                    line);
        }
    }
}

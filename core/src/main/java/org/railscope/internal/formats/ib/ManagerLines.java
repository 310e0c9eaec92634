package org.railscope.internal.formats.ib;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.input.Stamps;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.fabric.ManagerNote;

/** The single lines that tell of the subnet manager: sminfo, OpenSM's log and configuration, and ibdiagnet's log. */
final class ManagerLines {
    static final Format FORMAT = Format.ofLines(
            "subnet manager",
            Origin.NODE,
            List.of(
                    "sminfo: ",
                    "routing_engine ",
                    " tables configured on all switches",
                    "-> SUBNET UP",
                    "uplicated GUID",
                    "Adaptive Routing is enabled"),
            ManagerLines::read);

    /** {@code lmc 2} is too short for an anchor, so it is looked for below a line that comes before it. */
    static final Format CONFIGURATION =
            new Format("subnet manager", Origin.NODE, List.of("routing_engine ", "# The LMC value"), out -> line -> {
                if (line.text().matches("lmc [0-7]")) {
                    add(ManagerNote.Topic.LMC, line.text().substring("lmc ".length()), line, out);
                }
                return line.text().startsWith("routing_engine ") || line.text().startsWith("# The LMC value");
            });

    // sminfo: sm lid 1 sm guid 0xc42a10300000ae1, activity count 3697 priority 0 state 3 SMINFO_MASTER
    private static final Pattern SMINFO =
            Pattern.compile("sminfo: sm lid \\d++ sm guid (0x\\p{XDigit}{1,16}), .{0,80} state (\\d) ");
    private static final Pattern USED = Pattern.compile(": ([\\w-]{1,20}) tables configured on all switches");
    private static final Pattern CONFIGURED = Pattern.compile("routing_engine ++([\\w, -]{1,200})");
    private static final Pattern ADAPTIVE = Pattern.compile("Adaptive Routing is enabled on [1-9]");

    // Mar 03 05:08:41 770970 [C8AD96C0] 0x02 -> SUBNET UP
    private static final Pattern LOGGED =
            Pattern.compile("(\\w{3}) (\\d\\d) ((?:[01]\\d|2[0-3]):[0-5]\\d:[0-5]\\d) \\d{6} \\[");

    /** SMInfo's codes. */
    static final int STANDBY = 2;

    static final int MASTER = 3;

    private ManagerLines() {}

    private static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), 400).strip();
        Matcher sminfo = SMINFO.matcher(text);
        Matcher used = USED.matcher(text);
        Matcher configured = CONFIGURED.matcher(text);
        if (sminfo.lookingAt()) {
            manager(Numbers.guid(sminfo.group(1)), Numbers.small(sminfo.group(2)), line, out);
        } else if (text.startsWith("sminfo: iberror: failed: query")) {
            add(ManagerNote.Topic.NO_ANSWER, "", line, out);
        } else if (used.find()) {
            add(ManagerNote.Topic.ENGINE_USED, used.group(1), line, out);
        } else if (configured.matches()) {
            add(ManagerNote.Topic.ENGINES_CONFIGURED, configured.group(1).replaceAll("[, ]+", ","), line, out);
        } else if (text.contains("-> SUBNET UP")) {
            add(ManagerNote.Topic.SUBNET_UP, "", line, out);
        } else if (text.contains(" ERR ") && text.contains("uplicated GUID")) {
            add(ManagerNote.Topic.DUPLICATE_GUID, "", line, out);
        } else if (ADAPTIVE.matcher(text).find()) {
            add(ManagerNote.Topic.ADAPTIVE_ROUTING, "", line, out);
        }
    }

    static void manager(@Nullable Guid guid, int state, Line line, FactSink out) {
        ManagerNote.Topic topic = state == MASTER
                ? ManagerNote.Topic.MASTER
                : state == STANDBY ? ManagerNote.Topic.STANDBY : ManagerNote.Topic.DISCOVERING;
        add(topic, guid == null ? "" : guid.toString(), line, out);
    }

    static void add(ManagerNote.Topic topic, String value, Line line, FactSink out) {
        out.add(new ManagerNote(topic, value, line.number(), timeOf(line, out)), line);
    }

    private static @Nullable Stamp timeOf(Line line, FactSink out) {
        Matcher logged = LOGGED.matcher(line.text());
        return logged.lookingAt()
                ? Stamps.local(null, logged.group(1), logged.group(2), logged.group(3))
                : out.timeOf(line);
    }
}

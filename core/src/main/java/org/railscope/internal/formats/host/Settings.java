package org.railscope.internal.formats.host;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Setting;
import org.railscope.internal.model.Words;

/** Environment variables: from {@code env}, a script's exports, a command line, or NCCL's log. */
public final class Settings {
    public static final Format FORMAT = Format.ofLines(
            "environment",
            Origin.NODE,
            List.of(
                    "NCCL_IB_",
                    "NCCL_SOCKET_",
                    "NCCL_NET=",
                    "NCCL_P2P_",
                    "NCCL_DEBUG=",
                    "CUDA_VISIBLE_DEVICES=",
                    " set by environment to ",
                    "_IFNAME set to ",
                    "NCCL_IB_HCA set to "),
            Settings::read);

    private static final Pattern ASSIGNMENT = Pattern.compile(
            "(?<![\\w$])(NCCL_\\w{1,60}|CUDA_VISIBLE_DEVICES)=(?:\"([^\"]{0,500})\"|'([^']{0,500})'|([^\\s;]{0,500}))");
    private static final Pattern FROM_NCCL =
            Pattern.compile("(NCCL_\\w{1,60}) set (?:by environment )?to (\\S{0,500}?)\\.?$");

    /** What may stand before an assignment; advice such as "try NCCL_IB_DISABLE=1" sets nothing. */
    private static final Pattern BEFORE = Pattern.compile("\\s{0,20}(?:\\+{1,3} )?(?:(?:export|declare -x|env|ENV) )?");

    private Settings() {}

    public static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), 4000);
        Matcher logged = FROM_NCCL.matcher(text);
        if (logged.find()) {
            out.add(new Setting(logged.group(1), logged.group(2)), line);
            return;
        }
        boolean isCommand = (!line.command().isEmpty() && text.endsWith(line.command())) || text.contains("mpirun ");
        int comment = text.indexOf(" # ");
        Matcher assignment = ASSIGNMENT
                .matcher(text)
                .region(0, comment < 0 || text.endsWith("# " + line.command()) ? text.length() : comment);
        while (assignment.find()) {
            isCommand |= BEFORE.matcher(text).region(0, assignment.start()).matches();
            String value = assignment.group(assignment.group(2) != null ? 2 : assignment.group(3) != null ? 3 : 4);
            if (isCommand && !value.contains("$") && !text.stripLeading().startsWith("# ")) {
                out.add(new Setting(assignment.group(1), value), line);
            }
        }
    }
}

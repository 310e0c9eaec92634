package org.railscope.internal.formats;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.input.Line;
import org.railscope.internal.input.Stamps;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.BootTime;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.Words;

/** The lines that tie a host's uptime to the calendar. */
final class BootTimes {
    static final Format FORMAT = Format.ofLines(
            "boot time", Origin.NODE, List.of(" audit(", "setting system clock to ", "system boot "), BootTimes::read);

    private static final Pattern EPOCH = Pattern.compile(" audit\\((\\d{10})\\.| UTC \\((\\d{10})\\)");
    private static final Pattern WHO = Pattern.compile("system boot +(\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d)");

    private BootTimes() {}

    private static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), 400);
        Matcher epoch = EPOCH.matcher(text);
        Matcher who = WHO.matcher(text);
        Stamp booted = null;
        if (line.sighting().hasUptime() && line.sighting().time() == null && epoch.find()) {
            long now = Long.parseLong(epoch.group(epoch.group(1) != null ? 1 : 2));
            booted = Stamp.utc(now - (long) line.sighting().uptimeSeconds());
        } else if (who.find()) {
            booted = Stamps.parse(who.group(1) + ":00");
        }
        if (booted != null) {
            out.add(new BootTime(booted), line);
        }
    }
}

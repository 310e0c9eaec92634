package org.railscope.internal.formats.ethernet;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;

/** {@code ethtool -S}, {@code rdma statistic}, and {@code grep . *} within a hw_counters folder. */
final class NicCounters implements Block {
    private static final Pattern COUNTER = Pattern.compile("(?:\\[\\d{1,4}\\]: )?([\\w.\\[\\]-]{1,80}): ?(\\d{1,20})");
    private static final Pattern RDMA = Pattern.compile("link ([\\w.-]{1,64})/(\\d{1,3}) \\w{1,60} \\d");
    private static final Pattern TYPED = Pattern.compile("(?:-S|--statistics) ([\\w.-]{1,15})(?:\\s|$)");
    private static final String HEADING = "NIC statistics:";

    private final Notes notes;
    private final String port;

    NicCounters(Notes notes, Line first) {
        this.notes = notes;
        Matcher typed = TYPED.matcher(first.command());
        port = typed.find() ? typed.group(1) : KernelValues.hcaPortIn(first.command());
    }

    static boolean starts(String text) {
        return text.equals(HEADING)
                || COUNTER.matcher(text).matches()
                || RDMA.matcher(text).lookingAt();
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher counter = COUNTER.matcher(text);
        Matcher rdma = RDMA.matcher(text);
        if (counter.matches()) {
            notes.countKnown(port, counter.group(1), counter.group(2), line);
        } else if (rdma.lookingAt()) {
            List<String> words = Values.words(text);
            for (int at = 2; at + 1 < words.size(); at += 2) {
                notes.countKnown(rdma.group(1) + ":" + rdma.group(2), words.get(at), words.get(at + 1), line);
            }
        } else {
            return text.equals(HEADING);
        }
        return true;
    }
}

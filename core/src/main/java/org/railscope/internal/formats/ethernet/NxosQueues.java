package org.railscope.internal.formats.ethernet;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.roce.Counted;

/** NX-OS's {@code show queuing interface}: a box of counters for each QoS group of a port. */
final class NxosQueues implements Block {
    private static final Pattern HEADING = Pattern.compile("Egress Queuing for (Ethernet[\\d/]{1,12})\\b.*");
    private static final Pattern GROUP = Pattern.compile("\\| *+([A-Z ]{0,12})QOS GROUP *+(\\d?) *+\\|");
    // | WRED/AFD & Tail Drop Pkts |              12|               0|
    private static final Pattern ROW =
            Pattern.compile("\\| *+(ECN|[\\w/& ]{0,30}Drop|Dropped) Pkts *+\\| *+(\\d{1,18})\\|.*");

    private final Notes notes;
    private String port = "";
    private int group = Counted.ANY;

    NxosQueues(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return HEADING.matcher(text).matches();
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().strip(), 200);
        Matcher heading = HEADING.matcher(text);
        Matcher box = GROUP.matcher(text);
        Matcher row = ROW.matcher(text);
        if (heading.matches()) {
            notes.ofSwitch(line);
            port = heading.group(1);
            group = Counted.ANY;
        } else if (box.matches()) {
            // The groups of the switch's own traffic, CONTROL and SPAN, have no priority.
            group = box.group(1).isEmpty() && !box.group(2).isEmpty() ? Integer.parseInt(box.group(2)) : Counted.ANY;
        } else if (row.matches() && group != Counted.ANY) {
            Counted.Kind kind = row.group(1).equals("ECN") ? Counted.Kind.ECN_MARKED : Counted.Kind.DISCARDS;
            notes.count(port, "group " + group + " " + row.group(1) + " Pkts", kind, group, row.group(2), line);
        }
        // A table of the port's scheduling stands between the heading and the boxes.
        return text.isEmpty() || heading.matches() || text.matches("[|+\\-\\d].*|QoS-Group.*|Min .*");
    }
}

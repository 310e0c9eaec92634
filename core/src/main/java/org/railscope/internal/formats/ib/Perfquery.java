package org.railscope.internal.formats.ib;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.fabric.Address;
import org.railscope.internal.model.fabric.Counter;
import org.railscope.internal.model.fabric.CounterDump;
import org.railscope.internal.model.fabric.TopologyBuilder;

/** perfquery, for one port or many in a row. */
final class Perfquery implements Block {
    private static final String TOOL = "perfquery";
    static final Format FORMAT = new Format(TOOL, Origin.NODE, List.of(" counters: Lid "), Perfquery::new);

    // # Port extended counters: Lid 134 port 1 (CapMask: 0x5A00 CapMask2: 0x0000000)
    private static final Pattern HEADING =
            Pattern.compile("\\s*+# [\\w ]{1,40} counters: Lid (\\d{1,5}) port (\\d{1,3})");

    private final FactSink out;
    private @Nullable Line heading;
    private @Nullable Stamp time;
    private CounterDump.@Nullable Row row;
    private boolean citesError;

    private Perfquery(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        if (row == null) {
            Matcher start = HEADING.matcher(line.text());
            if (start.lookingAt()) {
                heading = line;
                time = out.timeOf(line);
                row = CounterDump.Row.unread(
                        new Address(null, Numbers.small(start.group(1)), Numbers.small(start.group(2))),
                        line.evidence());
            }
            return row != null;
        }
        Dotted field = Dotted.parse(line.text());
        Counter counter = field == null ? null : Counter.named(field.name());
        if (field != null && counter != null) {
            long value = Numbers.parse(field.value());
            row.offer(counter, value);
            if (value > 0 && !citesError && Counter.PHYSICAL.contains(counter)) {
                citesError = true;
                row = row.citing(line.evidence());
            }
        }
        return field != null;
    }

    @Override
    public void close() {
        if (row != null && heading != null && row.address().port() <= TopologyBuilder.LAST_PORT) {
            out.add(new CounterDump(heading.number(), List.of(row), 0, false, time), heading);
        }
    }
}

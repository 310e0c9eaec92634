package org.railscope.internal.formats.ib;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.fabric.Address;
import org.railscope.internal.model.fabric.Counter;
import org.railscope.internal.model.fabric.CounterDump;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Sweep;
import org.railscope.internal.model.fabric.TopologyBuilder;

/** ibqueryerrors. It lists only counters above their thresholds, which are 0 unless a site sets others. */
final class Ibqueryerrors extends TolerantBlock {
    private static final String TOOL = "ibqueryerrors";
    static final Format FORMAT = new Format(
            TOOL, Origin.NODE, List.of("Errors for ", "Data Counters for ", " bad nodes found"), Ibqueryerrors::new);

    private static final Pattern HEADING =
            Pattern.compile("(Errors|Data Counters) for (0x\\p{XDigit}{1,16} )?\"(.*)\"");

    // GUID 0x1c34da0300000ad0 port 7: [SymbolErrorCounter == 8094] [PortRcvErrors == 884]
    private static final Pattern ROW = Pattern.compile("GUID (0x\\p{XDigit}{1,16}) port (\\d{1,3}|ALL):");
    private static final Pattern VALUE = Pattern.compile("\\[(\\w++) == (\\d++)[ \\]]");
    private static final Pattern SUMMARY = Pattern.compile("## Summary: (\\d{1,6}) nodes checked");
    private static final Pattern PORTS = Pattern.compile("## ++\\d++ ports checked, (\\d{1,7}) ports have errors");
    private static final String LINK_INFO = "Link info:";

    private final SweepDraft mentions;
    private final List<CounterDump.Row> rows = new ArrayList<>();
    private @Nullable Line first;
    private @Nullable Stamp time;
    private Node.Kind kind = Node.Kind.CA;
    private String description = "";
    private Sweep.@Nullable End port;
    private int nodesChecked = -1;
    private boolean onlyData;
    private boolean hides;

    private Ibqueryerrors(FactSink out) {
        super(out);
        mentions = new SweepDraft(TOOL, out);
    }

    @Override
    boolean take(String text, Line line) {
        Matcher heading = HEADING.matcher(text);
        Matcher summary = SUMMARY.matcher(text);
        if (heading.matches()) {
            begin(line);
            onlyData = !heading.group(1).equals("Errors");
            kind = heading.group(2) == null ? Node.Kind.CA : Node.Kind.SWITCH;
            description = heading.group(3);
        } else if (summary.lookingAt()) {
            begin(line);
            nodesChecked = Integer.parseInt(summary.group(1));
        } else if (first != null && text.startsWith("##")) {
            footer(text);
        } else if (text.startsWith(LINK_INFO) && port != null) {
            LinkLine link = LinkLine.parse(text, LINK_INFO.length(), line);
            if (link != null) {
                Sweep.End near = Sweep.End.of(kind, port.portGuid(), description, port.port(), link.lid());
                mentions.entry(near, link.far(), link.rate(), link.status(), line);
            }
        } else {
            return first != null && row(text, line);
        }
        return true;
    }

    private void begin(Line line) {
        if (nodesChecked >= 0) {
            close();
        }
        if (first == null) {
            first = line;
            time = out.timeOf(line);
        }
    }

    private void footer(String text) {
        Matcher ports = PORTS.matcher(text);
        hides |= ports.lookingAt()
                ? Integer.parseInt(ports.group(1)) > rows.size()
                : text.matches("## (?:Thresholds:.*= ?[1-9].*|Suppressed:.*(?:Symbol|Link|PortRcvErrors).*)");
    }

    private boolean row(String text, Line line) {
        Matcher row = ROW.matcher(text);
        if (!row.lookingAt()) {
            return false;
        }
        // ALL, or 255, is the sum of a switch's ports.
        int number = Numbers.small(row.group(2));
        if (number == 0 || number > TopologyBuilder.LAST_PORT) {
            port = null;
            return true;
        }
        port = Sweep.End.of(kind, Numbers.guid(row.group(1)), description, number, 0);
        mentions.chip(port, number, 0, null, line);
        CounterDump.Row counted = CounterDump.Row.unread(new Address(port.portGuid(), 0, number), line.evidence());
        for (Matcher value = VALUE.matcher(text); value.find(); ) {
            Counter counter = Counter.named(value.group(1));
            if (counter != null) {
                counted.offer(counter, Numbers.parse(value.group(2)));
            }
        }
        rows.add(counted);
        return true;
    }

    @Override
    public void close() {
        if (first != null) {
            out.add(
                    new CounterDump(
                            first.number(),
                            List.copyOf(rows),
                            hides || onlyData ? 0 : Math.max(0, nodesChecked),
                            nodesChecked < 0,
                            time),
                    first);
        }
        mentions.finish(Sweep.Scope.MENTIONS);
        rows.clear();
        first = null;
        nodesChecked = -1;
        hides = false;
        onlyData = false;
    }
}

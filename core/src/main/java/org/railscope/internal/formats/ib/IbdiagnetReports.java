package org.railscope.internal.formats.ib;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.fabric.Address;
import org.railscope.internal.model.fabric.Counter;
import org.railscope.internal.model.fabric.CounterDump;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.PortStatus;
import org.railscope.internal.model.fabric.Rate;
import org.railscope.internal.model.fabric.Speed;
import org.railscope.internal.model.fabric.Sweep;

/** ibdiagnet's files for people: {@code .net_dump}, {@code .net_dump_ext} and {@code .pm}. */
final class IbdiagnetReports extends TolerantBlock {
    private static final String TOOL = "ibdiagnet2";
    static final Format FORMAT = new Format(
            TOOL,
            Origin.NODE,
            List.of(", Mellanox, 0x", ", NVIDIA, 0x", ": Effective BER", " Port Name="),
            IbdiagnetReports::new);

    private static final Pattern SWITCH =
            Pattern.compile("\"(.*)\", [\\w ]{1,30}, (0x\\p{XDigit}{16}), LID (\\d{1,5})");
    private static final Pattern COUNTED =
            Pattern.compile("Port=(\\d{1,3}) Lid=\\w++ GUID=(0x\\p{XDigit}{16}) Device=");

    private final SweepDraft sweep;
    private final List<CounterDump.Row> counters = new ArrayList<>();
    private List<String> columns = List.of();
    private List<String> cells = List.of();
    private Sweep.@Nullable End node;
    private @Nullable Line first;
    private @Nullable Stamp time;
    private boolean closed;
    private boolean labelled;

    private IbdiagnetReports(FactSink out) {
        super(out);
        sweep = new SweepDraft(TOOL, out);
    }

    @Override
    boolean take(String text, Line line) {
        Matcher heading = SWITCH.matcher(text);
        Matcher counted = COUNTED.matcher(text);
        closed |= text.startsWith("# File closed at");
        if (heading.matches()) {
            node = Sweep.End.of(
                    Node.Kind.SWITCH,
                    Numbers.guid(heading.group(2)),
                    heading.group(1),
                    0,
                    Numbers.small(heading.group(3)));
        } else if (counted.lookingAt()) {
            time = first == null ? out.timeOf(line) : time;
            first = first == null ? line : first;
            counters.add(CounterDump.Row.unread(
                    new Address(Numbers.guid(counted.group(2)), 0, Numbers.small(counted.group(1))), line.evidence()));
        } else if (text.contains(": Sta ")) {
            columns = cells(text, -1);
        } else {
            return counters.isEmpty() ? row(text, line) : counter(text.split("=", 2));
        }
        return true;
    }

    private static List<String> cells(String text, int most) {
        return Stream.of(text.split(":", most)).map(String::strip).toList();
    }

    private String cell(String name) {
        return columns.contains(name) ? cells.get(columns.indexOf(name)) : "";
    }

    private boolean counter(String[] field) {
        Counter counter =
                Counter.named(field[0].replace("link_down_", "link_downed_").replaceFirst("discard$", "discards"));
        if (counter != null && field.length == 2) {
            counters.get(counters.size() - 1).offer(counter, Numbers.parse(field[1]));
        }
        return field.length == 2;
    }

    private boolean row(String text, Line line) {
        cells = cells(text, columns.size());
        if (cells.size() != columns.size()) {
            return false;
        }
        if (columns.contains("Effective BER")) {
            out.recognised();
            Address address = new Address(Numbers.guid(cell("GUID")), 0, Numbers.small(cell("#IB")));
            List.of("Raw BER", "Effective BER", "Symbol BER")
                    .forEach(name -> Mlxlink.bitErrorRate(address, "", name, cell(name), line, out));
        } else if (node != null) {
            Guid peer = Numbers.guid(cell("Neighbor Guid"));
            Sweep.End far = peer == null
                    ? null
                    : Sweep.End.of(
                            null,
                            peer,
                            cell("Neighbor Description").replace("\"", ""),
                            portOf(cell("N#")),
                            Numbers.small(cell("NLID")));
            // A peer's port may be given only by its label, and the other files hold the cable.
            if (far == null || far.port() > 0) {
                sweep.entry(
                        node.at(Numbers.small(cell("IB#")), cell("#").equals("N/A") ? null : cell("#")),
                        far,
                        Rate.of(Numbers.small(cell("LWA").replace("x", "")), Speed.ofLane(cell("LSA"))),
                        new PortStatus(
                                PortStatus.Logical.of(cell("Sta")),
                                PortStatus.Physical.of(cell("PhysSta")),
                                line.evidence()),
                        line);
            } else {
                labelled = true;
            }
        }
        return true;
    }

    /** An adapter's label is its PCI address and then its port: {@code B184D0F0/0/0/1}. */
    private static int portOf(String label) {
        return Numbers.small(label.startsWith("B") ? label.substring(label.lastIndexOf('/') + 1) : label);
    }

    @Override
    public void close() {
        sweep.finish(closed && !labelled ? Sweep.Scope.EACH_CABLE : Sweep.Scope.PART);
        if (first != null) {
            out.add(new CounterDump(first.number(), List.copyOf(counters), 0, false, time), first);
        }
    }
}

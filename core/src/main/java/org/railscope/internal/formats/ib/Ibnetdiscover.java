package org.railscope.internal.formats.ib;

import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Rate;
import org.railscope.internal.model.fabric.Sweep;

/** ibnetdiscover's topology file, also as ibdiagnet writes it, and the node lists of ibswitches and ibhosts. */
final class Ibnetdiscover extends TolerantBlock {
    static final Format FORMAT = new Format(
            "ibnetdiscover",
            Origin.NODE,
            List.of("Topology file: ", "devid=0x", "sysimgguid=", "switchguid=", "caguid=", " port 0 lid "),
            Ibnetdiscover::new);
    static final Format NODE_LIST = new Format(
            "ibswitches or ibhosts", Origin.NODE, List.of(" port 0 lid ", " ports 1 \"", " ports 2 \""), NodeList::new);

    // Switch	8 "S-1c34da0300000460"		# "leaf01" enhanced port 0 lid 38 lmc 0
    private static final Pattern HEADING = Pattern.compile(
            "(?:Switch|Ca|Rt)\\s*+(\\d{1,3})\\s*+\"([SHR])-(\\p{XDigit}{16})\"[^\"]*+(?:\"(.*)\"(?:.*? lid (\\d{1,5}) lmc (\\d))?)?");

    // [1](c42a10300000ae1)	"S-1c34da0300000460"[1]		# lid 1 lmc 0 "leaf01" lid 38 4xHDR
    private static final String PORT = "\\[(\\d{1,3})\\]((?:\\[ext \\d{1,3}\\]|\\([^)]{0,40}+\\)){0,3}+)";
    private static final Pattern CABLE = Pattern.compile(PORT + "\\s*+\"([SHR])-(\\p{XDigit}{16})\"" + PORT
            + "\\s*+(?:#\\s*+(?:lid (\\d{1,5}) lmc (\\d) )?\"(.*)\" lid (\\d{1,5}) (\\S++).*+)?");

    private final SweepDraft sweep;
    private Sweep.@Nullable End node;
    private int deviceId;
    private @Nullable Guid system;
    private boolean cut;

    private Ibnetdiscover(FactSink out) {
        super(out);
        sweep = new SweepDraft("ibnetdiscover", out);
    }

    @Override
    boolean take(String text, Line line) {
        if (text.startsWith("[")) {
            return cable(text, line);
        } else if (text.startsWith("# Topology file: ")) {
            close();
        } else if (text.startsWith("devid=")) {
            deviceId = Numbers.small(text.substring("devid=".length()));
            node = null;
        } else if (text.startsWith("sysimgguid=")) {
            system = Numbers.guid(text.substring("sysimgguid=".length()).split("\\s", 2)[0]);
        } else if (!text.startsWith("vendid=") && !text.contains("guid=0x")) {
            return heading(text, line);
        }
        return true;
    }

    private boolean heading(String text, Line line) {
        Matcher heading = HEADING.matcher(text);
        if (!heading.lookingAt()) {
            return false;
        }
        node = new Sweep.End(
                kind(heading.group(2)),
                Numbers.guid(heading.group(3)),
                null,
                Objects.requireNonNullElse(heading.group(4), "").strip(),
                0,
                Numbers.small(heading.group(5)),
                Numbers.small(heading.group(6)),
                null);
        sweep.chip(node, Numbers.small(heading.group(1)), deviceId, system, line);
        deviceId = 0;
        system = null;
        return true;
    }

    private boolean cable(String text, Line line) {
        Matcher cable = CABLE.matcher(text);
        if (node == null || !cable.matches()) {
            cut |= node != null && text.contains("-") && text.indexOf('"') > 0;
            return false;
        }
        String own = cable.group(2);
        String peer = cable.group(6);
        boolean isSwitch = node.kind() == Node.Kind.SWITCH;
        sweep.entry(
                new Sweep.End(
                        node.kind(),
                        node.nodeGuid(),
                        isSwitch ? null : portGuid(own),
                        node.description(),
                        Numbers.small(cable.group(1)),
                        isSwitch ? node.lid() : Numbers.small(cable.group(7)),
                        isSwitch ? node.lmc() : Numbers.small(cable.group(8)),
                        label(own)),
                new Sweep.End(
                        kind(cable.group(3)),
                        Numbers.guid(cable.group(4)),
                        cable.group(3).equals("S") ? null : portGuid(peer),
                        Objects.requireNonNullElse(cable.group(9), "").strip(),
                        Numbers.small(cable.group(5)),
                        Numbers.small(cable.group(10)),
                        0,
                        label(peer)),
                cable.group(11) == null ? null : Rate.tryParse(cable.group(11)),
                null,
                line);
        return true;
    }

    private static Node.Kind kind(String letter) {
        return letter.equals("S") ? Node.Kind.SWITCH : letter.equals("H") ? Node.Kind.CA : Node.Kind.ROUTER;
    }

    /** The last parenthesis. One before it is ibdiagnet's label. */
    private static @Nullable Guid portGuid(String extras) {
        int open = extras.lastIndexOf('(');
        return open < 0 || extras.length() - open < 8
                ? null
                : Numbers.guid(extras.substring(open + 1, extras.indexOf(')', open)));
    }

    private static @Nullable String label(String extras) {
        int close = extras.indexOf(')');
        return extras.startsWith("(") && extras.lastIndexOf('/', close) > 0 ? extras.substring(1, close) : null;
    }

    @Override
    public void close() {
        sweep.finish(cut ? Sweep.Scope.PART : Sweep.Scope.BOTH_ENDS);
        node = null;
        cut = false;
    }

    private static final class NodeList implements Block {
        // Switch	: 0x1c34da0300000460 ports 8 "leaf01" enhanced port 0 lid 38 lmc 0
        private static final Pattern ROW = Pattern.compile(
                "\\s*+(Switch|Ca|Rt)\\s*+: (0x\\p{XDigit}{1,16}) ports (\\d{1,3}) [^\"]{0,60}+\"(.{0,200})\"(?: \\w++ port 0 lid (\\d{1,5}) lmc (\\d))?");

        private final SweepDraft sweep;

        NodeList(FactSink out) {
            sweep = new SweepDraft("ibswitches or ibhosts", out);
        }

        @Override
        public boolean read(Line line) {
            Matcher row = ROW.matcher(line.text());
            if (!row.lookingAt()) {
                return false;
            }
            Node.Kind kind = kind(row.group(1).equals("Ca") ? "H" : row.group(1).substring(0, 1));
            sweep.chip(
                    new Sweep.End(
                            kind,
                            Numbers.guid(row.group(2)),
                            null,
                            row.group(4).strip(),
                            0,
                            Numbers.small(row.group(5)),
                            Numbers.small(row.group(6)),
                            null),
                    Numbers.small(row.group(3)),
                    0,
                    null,
                    line);
            return true;
        }

        @Override
        public void close() {
            sweep.finish(Sweep.Scope.PART);
        }
    }
}

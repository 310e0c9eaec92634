package org.railscope.internal.formats.ib;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.PortStatus;
import org.railscope.internal.model.fabric.Rate;
import org.railscope.internal.model.fabric.Speed;
import org.railscope.internal.model.fabric.Sweep;

/** {@code opensm-subnet.lst} and {@code ibdiagnet2.lst}. Every number in them is hexadecimal. */
final class SubnetList extends TolerantBlock {
    private static final String TOOL = "subnet.lst";
    static final Format FORMAT = new Format(TOOL, Origin.NODE, List.of(" SystemGUID:"), SubnetList::new);

    private final SweepDraft sweep;
    private final Set<Long> chips = new HashSet<>();
    private boolean cut;

    /** The line being read, and how far; -1 once something is missing. These lines are too long for a pattern. */
    private String text = "";

    private int at;

    private SubnetList(FactSink out) {
        super(out);
        sweep = new SweepDraft(TOOL, out);
    }

    // { CA Ports:01 SystemGUID:… NodeGUID:… PortGUID:… VenID:0002C9 DevID:101B Rev:000000A1 {gpu004 mlx5_2}
    // LID:0004 PN:01 } { SW … } PHY=4x LOG=ACT SPD=50
    @Override
    boolean take(String row, Line line) {
        if (!row.startsWith("{ ")) {
            return false;
        }
        text = row + " ";
        at = 0;
        Sweep.End near = end(line);
        Sweep.End far = end(line);
        int lanes = Numbers.small(between("PHY=", " ").replace("x", ""));
        PortStatus.Logical state = PortStatus.Logical.of(between("LOG=", " "));
        Rate rate = Rate.of(lanes, Speed.ofLane(between("SPD=", " ")));
        if (at >= 0) {
            sweep.entry(near, far, rate, new PortStatus(state, PortStatus.Physical.UNKNOWN, line.evidence()), line);
        }
        cut |= at < 0;
        return at >= 0;
    }

    private String between(String before, String after) {
        int start = at < 0 ? -1 : text.indexOf(before, at);
        at = start < 0 ? -1 : text.indexOf(after, start + before.length());
        return at < 0 ? "" : text.substring(start + before.length(), at);
    }

    private Sweep.End end(Line line) {
        String type = between("{ ", " ");
        Node.Kind kind =
                type.startsWith("SW") ? Node.Kind.SWITCH : type.startsWith("CA") ? Node.Kind.CA : Node.Kind.ROUTER;
        String ports = between("Ports:", " ");
        String system = between("SystemGUID:", " ");
        Guid node = Numbers.guid(between("NodeGUID:", " "));
        Guid port = Numbers.guid(between("PortGUID:", " "));
        String device = between("DevID:", " ");
        String description = between("{", "} LID:").strip();
        int lid = hex(between("LID:", " "));
        Sweep.End end = new Sweep.End(kind, node, port, description, hex(between("PN:", " ")), lid, 0, null);
        if (at >= 0 && node != null && chips.add(node.value())) {
            // OpenSM shifts the second end's device id: D2F00000.
            sweep.chip(end.at(0, null), hex(ports), hex(Words.cut(device, 4)), Numbers.guid(system), line);
        }
        return end;
    }

    private static int hex(String digits) {
        return Numbers.small("0x" + digits);
    }

    /** OpenSM lists each cable twice and ibdiagnet once, so only a file that lists some twice must list all twice. */
    private boolean listsAnyTwice() {
        Set<String> nearEnds = new HashSet<>();
        for (Sweep.Entry entry : sweep.entries()) {
            Sweep.End far = Objects.requireNonNull(entry.far());
            if (nearEnds.contains(SweepDraft.keyOf(far))) {
                return true;
            }
            nearEnds.add(SweepDraft.keyOf(entry.near()));
        }
        return false;
    }

    @Override
    public void close() {
        sweep.finish(cut ? Sweep.Scope.PART : listsAnyTwice() ? Sweep.Scope.BOTH_ENDS : Sweep.Scope.EACH_CABLE);
    }
}

package org.railscope.internal.formats.ib;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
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

    // { CA Ports:01 SystemGUID:… NodeGUID:… PortGUID:… VenID:0002C9 DevID:101B Rev:000000A1 {gpu004 mlx5_2} LID:0004
    // PN:01 }
    // { SW … } PHY=4x LOG=ACT SPD=50
    private static final Pattern END = Pattern.compile(
            "\\{ (CA|SW|RT|Rt)(?:-SM)? Ports:(\\w\\w) SystemGUID:(\\w{16}) NodeGUID:(\\w{16}) PortGUID:(\\w{16}) VenID:\\w++ DevID:(\\w++) Rev:\\w++ \\{(.*?)\\} LID:(\\w{4}) PN:(\\w\\w) \\} ?");
    private static final Pattern LINK = Pattern.compile("PHY=(\\d{1,2})?\\S*+ LOG=(\\S++) SPD=(\\S++)");

    private final SweepDraft sweep;
    private final Set<String> chips = new HashSet<>();
    private boolean cut;

    private SubnetList(FactSink out) {
        super(out);
        sweep = new SweepDraft(TOOL, out);
    }

    @Override
    boolean take(String text, Line line) {
        Matcher near = END.matcher(text);
        if (!near.lookingAt()) {
            cut |= text.startsWith("{ CA") || text.startsWith("{ SW");
            return false;
        }
        Matcher far = END.matcher(text).region(near.end(), text.length());
        Matcher link = LINK.matcher(text);
        if (!far.lookingAt() || !link.region(far.end(), text.length()).lookingAt()) {
            cut = true;
            return false;
        }
        PortStatus status =
                new PortStatus(PortStatus.Logical.of(link.group(2)), PortStatus.Physical.UNKNOWN, line.evidence());
        sweep.entry(
                end(near, line),
                end(far, line),
                Rate.of(Numbers.small(link.group(1)), Speed.ofLane(link.group(3))),
                status,
                line);
        return true;
    }

    private Sweep.End end(Matcher match, Line line) {
        Node.Kind kind = match.group(1).equals("SW")
                ? Node.Kind.SWITCH
                : match.group(1).equals("CA") ? Node.Kind.CA : Node.Kind.ROUTER;
        Sweep.End end = new Sweep.End(
                kind,
                Numbers.guid(match.group(4)),
                Numbers.guid(match.group(5)),
                match.group(7).strip(),
                hex(match.group(9)),
                hex(match.group(8)),
                0,
                null);
        if (chips.add(match.group(4))) {
            // OpenSM shifts the second end's device id: D2F00000.
            sweep.chip(
                    end.at(0, null),
                    hex(match.group(2)),
                    hex(Words.cut(match.group(6), 4)),
                    Numbers.guid(match.group(3)),
                    line);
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
            if (nearEnds.contains(far.nodeGuid() + ":" + far.port())) {
                return true;
            }
            nearEnds.add(entry.near().nodeGuid() + ":" + entry.near().port());
        }
        return false;
    }

    @Override
    public void close() {
        sweep.finish(cut ? Sweep.Scope.PART : listsAnyTwice() ? Sweep.Scope.BOTH_ENDS : Sweep.Scope.EACH_CABLE);
    }
}

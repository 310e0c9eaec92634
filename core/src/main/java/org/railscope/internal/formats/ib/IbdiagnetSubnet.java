package org.railscope.internal.formats.ib;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.fabric.Address;
import org.railscope.internal.model.fabric.DetailDump;
import org.railscope.internal.model.fabric.PortDetail;

/** {@code ibdiagnet2.sm} and {@code ibdiagnet2.pkey}: a heading, and the ports that it holds for. */
final class IbdiagnetSubnet implements Block {
    static final Format FORMAT = new Format(
            "ibdiagnet2", Origin.NODE, List.of("SM - master", "SM - standby", "GROUP PKey:"), IbdiagnetSubnet::new);

    private static final Pattern HEADING = Pattern.compile("SM - (master|standby)|GROUP PKey:(0x\\p{XDigit}{1,4}) .*");
    // Port=0 lid=0x00b4 guid=0x1c34da0300000460 dev=54002 priority:12
    // Full gpu001/mlx5_0/P1 lid=0x010d guid=0x0c42a10300000ae1 dev=4129
    private static final Pattern MEMBER =
            Pattern.compile("(Port=\\d++|Full|Limited|Partial) (?:.* )?lid=\\w++ guid=(0x\\p{XDigit}{16}) ");

    private final FactSink out;
    private final List<DetailDump.Row> keys = new ArrayList<>();
    private @Nullable Line heading;
    private int managerState;
    private int partition;

    private IbdiagnetSubnet(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text(), 400).strip();
        if (heading == null) {
            Matcher start = HEADING.matcher(text);
            if (start.matches()) {
                heading = line;
                managerState = "master".equals(start.group(1)) ? ManagerLines.MASTER : ManagerLines.STANDBY;
                partition = Numbers.small(start.group(2));
            }
            return heading != null;
        }
        Matcher member = MEMBER.matcher(text);
        if (!member.lookingAt()) {
            return false;
        }
        Guid guid = Numbers.guid(member.group(2));
        if (partition == 0) {
            ManagerLines.manager(guid, managerState, line, out);
        } else {
            int membership = member.group(1).equals("Full") ? 0x8000 : 0;
            keys.add(new DetailDump.Row(
                    new Address(guid, 0, 0), new PortDetail.Key(partition | membership), line.evidence()));
        }
        return true;
    }

    @Override
    public void close() {
        if (heading != null && !keys.isEmpty()) {
            out.add(new DetailDump(heading.number(), List.copyOf(keys)), heading);
        }
    }
}

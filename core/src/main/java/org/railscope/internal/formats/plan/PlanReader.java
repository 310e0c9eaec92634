package org.railscope.internal.formats.plan;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.BadDocument;
import org.railscope.internal.input.Table;
import org.railscope.internal.input.Tables;
import org.railscope.internal.model.cabling.Plan;
import org.railscope.result.Evidence;
import org.railscope.result.Unread;

/** Reads a cabling plan: CSV, xlsx, or UFM's .ndt, which is a CSV. */
public final class PlanReader {
    private static final String SIDE_A =
            "a, 1, source, src, from, start, local, near, a end, end a, a side, side a, 源, 本端, 起始";
    private static final String SIDE_B =
            "b, 2, z, destination, dest, dst, to, end, remote, far, peer, target, neighbor, neighbour, b end, end b, b side, side b, z end, z side, side z, 目的, 对端, 目标";
    private static final String DEVICE =
            "node, device, node description, node desc, device name, node name, name, hostname, host name, host, switch, system, equipment, 设备, 设备名称";
    private static final String ADAPTER = "hca, nic, adapter, card, 网卡";
    private static final String PORT =
            "port, port number, port no, port num, port name, port id, device port, node port, interface, int, if, 端口, 接口";
    private static final String GUID = "guid, node guid, port guid";

    /** The cells that a spreadsheet shows for a port without a cable. */
    private static final Set<String> BLANKS =
            Set.of("-", "--", "–", "—", "n/a", "na", "none", "null", "spare", "unused", "empty", "reserved", "tbd");

    private enum Column {
        A_DEVICE(sided(SIDE_A, DEVICE), SIDE_A.replace("1, ", "")),
        A_ADAPTER(sided(SIDE_A, ADAPTER)),
        A_PORT(sided(SIDE_A, PORT)),
        A_GUID(sided(SIDE_A, GUID)),
        B_DEVICE(sided(SIDE_B, DEVICE), SIDE_B.replace("2, ", "")),
        B_ADAPTER(sided(SIDE_B, ADAPTER)),
        B_PORT(sided(SIDE_B, PORT)),
        B_GUID(sided(SIDE_B, GUID)),
        HOST("host, host name, server, server name, node, node name, device, device name, 主机名, 主机, 服务器"),
        HOST_ADAPTER("hca, hca name, rdma device, ib device, nic, nic name, adapter, netdev, 网卡"),
        HOST_PORT("hca port, nic port, host port, server port, node port, host interface, server interface, interface"),
        LEAF("leaf, leaf switch, leaf name, tor, tor switch, switch, switch name, 交换机"),
        LEAF_PORT("leaf port, tor port, switch port, switch interface, leaf interface, 交换机端口"),
        SPINE("spine, spine switch, spine name"),
        SPINE_PORT("spine port, spine interface"),
        CORE("core, core switch, core name, super spine"),
        CORE_PORT("core port, core interface, super spine port"),
        /** It belongs to the device on its left. */
        BARE_PORT("port, port number, port no, 端口"),
        RATE("rate, speed, link speed, link rate, port speed, data rate, bandwidth, gbps, 速率"),
        LABEL("cable label, cable id, cable tag, cable no, cable number, label, 线缆标签, 线缆编号");

        private final String headings;

        Column(String... headings) {
            this.headings = String.join(", ", headings);
        }
    }

    /** The columns that describe one end. */
    private record Side(
            Column device,
            @Nullable Column adapter,
            Column port,
            @Nullable Column guid) {
        boolean isIn(Set<Column> columns) {
            return columns.contains(device) || (guid != null && columns.contains(guid));
        }
    }

    private static final List<Side> SIDES = List.of(
            new Side(Column.A_DEVICE, Column.A_ADAPTER, Column.A_PORT, Column.A_GUID),
            new Side(Column.B_DEVICE, Column.B_ADAPTER, Column.B_PORT, Column.B_GUID),
            new Side(Column.HOST, Column.HOST_ADAPTER, Column.HOST_PORT, null),
            new Side(Column.LEAF, null, Column.LEAF_PORT, null),
            new Side(Column.SPINE, null, Column.SPINE_PORT, null),
            new Side(Column.CORE, null, Column.CORE_PORT, null));

    private PlanReader() {}

    /** Throws {@link BadDocument} if the file holds no cable. */
    public static Plan read(Path path) {
        Map<Column, List<String>> names = new EnumMap<>(Column.class);
        Stream.of(Column.values()).forEach(column -> names.put(column, List.of(column.headings.split(", "))));
        Table<Column> table = Tables.read(
                path,
                new Table.Layout<>(
                        names,
                        columns -> sides(columns).size() == 2,
                        "the two ends of a cable, such as Source, Source port, Destination, Destination port; or Host, HCA, Switch, Switch port"));
        List<Plan.Row> rows = new ArrayList<>();
        List<Unread> skipped = new ArrayList<>(table.skipped());
        for (Table.Row<Column> row : table.rows()) {
            List<Side> sides = sides(row.cells().keySet());
            Plan.End a = end(row, sides.get(0));
            Plan.End b = end(row, sides.get(1));
            if (a.device().startsWith("#")) {
                continue;
            }
            if (!a.node().isEmpty() && !b.node().isEmpty()) {
                rows.add(new Plan.Row(a, b, cell(row, Column.RATE), cell(row, Column.LABEL), row.evidence()));
            } else if (isNamed(a) && isNamed(b)) {
                Evidence at = row.evidence();
                skipped.add(new Unread(
                        path.toString(),
                        Unread.Kind.DAMAGED,
                        (at.entry() != null ? at.entry() : "line " + at.line()) + " gives a port but not its device"));
            }
        }
        if (rows.isEmpty()) {
            throw new BadDocument(path.toString(), 0, "no row names both ends of a cable");
        }
        return new Plan(rows, skipped);
    }

    private static boolean isNamed(Plan.End end) {
        return !end.toString().isBlank();
    }

    private static List<Side> sides(Set<Column> columns) {
        List<Side> present = SIDES.stream().filter(side -> side.isIn(columns)).toList();
        return present.size() > 2 && present.get(1).equals(SIDES.get(1)) ? present.subList(0, 2) : present;
    }

    private static Plan.End end(Table.Row<Column> row, Side side) {
        Column port = side.port();
        if (!row.cells().containsKey(port) && side.device() == deviceLeftOfBarePort(row)) {
            port = Column.BARE_PORT;
        }
        return new Plan.End(
                cell(row, side.device()),
                cell(row, side.adapter()),
                cell(row, port).replaceFirst("^(\\d+)[.,]0+$", "$1"),
                cell(row, side.guid()));
    }

    private static @Nullable Column deviceLeftOfBarePort(Table.Row<Column> row) {
        Column device = null;
        for (Column column : row.cells().keySet()) {
            if (column == Column.BARE_PORT) {
                return device;
            }
            device = SIDES.stream().anyMatch(side -> side.device() == column) ? column : device;
        }
        return null;
    }

    private static String cell(Table.Row<Column> row, @Nullable Column column) {
        String text = column == null ? "" : Normalizer.normalize(row.get(column), Normalizer.Form.NFKC);
        return BLANKS.contains(text.toLowerCase(Locale.ROOT)) ? "" : text;
    }

    /** Every noun with every side, before it or after it. */
    private static String sided(String sides, String nouns) {
        StringJoiner headings = new StringJoiner(", ");
        for (String noun : nouns.split(", ", -1)) {
            for (String side : sides.split(", ", -1)) {
                headings.add(side + " " + noun).add(noun + " " + side);
            }
        }
        return headings.toString();
    }
}

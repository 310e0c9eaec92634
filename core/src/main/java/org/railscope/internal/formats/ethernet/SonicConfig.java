package org.railscope.internal.formats.ethernet;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Limits;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Marks;
import org.railscope.internal.model.roce.NodeListing;

/** Resolves the tables of SONiC's configuration database into each port's settings. */
final class SonicConfig {
    private static final Set<String> TABLES = Set.of(
            "DEVICE_METADATA",
            "PORT",
            "PORT_QOS_MAP",
            "DSCP_TO_TC_MAP",
            "DOT1P_TO_TC_MAP",
            "TC_TO_QUEUE_MAP",
            "TC_TO_PRIORITY_GROUP_MAP",
            "QUEUE",
            "WRED_PROFILE");

    private final Map<RowKey, Map<String, Cell>> rows = new LinkedHashMap<>();
    /** What was read to its end, as {@code TABLE} or {@code TABLE.row}. Only that proves a setting absent. */
    private final Set<String> whole = new HashSet<>();

    private record RowKey(String table, String name) {}

    private record Cell(String text, Line line) {}

    void add(String table, String row, String field, String text, Line line) {
        if (TABLES.contains(table) && rows.size() < Limits.FACTS) {
            rows.computeIfAbsent(new RowKey(table, row), key -> new LinkedHashMap<>())
                    .put(field, new Cell(text, line));
        }
    }

    void ended(String path) {
        if (TABLES.contains(path) || path.startsWith("PORT_QOS_MAP.")) {
            whole.add(path);
        }
    }

    void enter(Notes notes) {
        Cell name = row("DEVICE_METADATA", "localhost").get("hostname");
        if (name != null) {
            notes.name(name.text());
        }
        Map<String, Set<Integer>> marking = markingQueues();
        rows.forEach((key, row) -> {
            Line first = row.values().iterator().next().line();
            notes.ofSwitch(first);
            Cell mtu = row.get("mtu");
            Cell alias = row.get("alias");
            if (key.table().equals("PORT") && mtu != null) {
                notes.put(key.name(), Knob.MTU, Values.number(mtu.text()), mtu.line());
            }
            if (key.table().equals("PORT") && alias != null) {
                notes.put(key.name(), Knob.ALIAS, alias.text(), alias.line());
            }
            if (key.table().equals("PORT_QOS_MAP") && whole.contains("PORT_QOS_MAP." + key.name())) {
                for (String port : key.name().split(",", -1)) {
                    enterPort(notes, port.equals("global") ? NodeListing.ALL : port, row, first);
                    if (whole.containsAll(List.of("QUEUE", "WRED_PROFILE")) && !port.equals("global")) {
                        notes.put(port, Knob.ECN_QUEUES, marking.getOrDefault(port, Set.of()), first);
                    }
                }
            }
        });
    }

    private void enterPort(Notes notes, String port, Map<String, Cell> row, Line first) {
        Cell pfc = row.get("pfc_enable");
        notes.put(
                port,
                Knob.PFC,
                Marks.parse(pfc == null ? "" : pfc.text(), Marks.PRIORITIES),
                pfc == null ? first : pfc.line());
        // The priority group is what a pause frame names. A class without one keeps its own number.
        Map<Integer, Integer> groups = numbers("TC_TO_PRIORITY_GROUP_MAP", row.get("tc_to_pg_map"));
        Cell dscp = row.get("dscp_to_tc_map");
        Cell field = dscp != null ? dscp : row.get("dot1p_to_tc_map");
        if (field == null) {
            return;
        }
        Map<Integer, Integer> classes = numbers(dscp != null ? "DSCP_TO_TC_MAP" : "DOT1P_TO_TC_MAP", field);
        Map<Integer, Integer> queueOfClass = numbers("TC_TO_QUEUE_MAP", row.get("tc_to_queue_map"));
        Map<Integer, Integer> priorities = new HashMap<>();
        Map<Integer, Integer> queues = new HashMap<>();
        Set<Integer> ambiguous = new HashSet<>();
        classes.forEach((mark, trafficClass) -> {
            int priority = groups.getOrDefault(trafficClass, trafficClass);
            Integer queue = queueOfClass.get(trafficClass);
            if (priority < Marks.PRIORITIES) {
                priorities.put(mark, priority);
            }
            if (queue != null && !queue.equals(queues.computeIfAbsent(priority, key -> queue))) {
                ambiguous.add(priority);
            }
        });
        queues.keySet().removeAll(ambiguous);
        notes.put(port, Knob.TRUST, dscp != null ? Knob.Trust.DSCP : Knob.Trust.PCP, field.line());
        notes.put(port, dscp != null ? Knob.DSCP_MAP : Knob.PCP_MAP, priorities, field.line());
        notes.put(port, Knob.QUEUES, queues, field.line());
    }

    // "Ethernet0,Ethernet4|3-4": {"wred_profile": "LOSSLESS"}
    private Map<String, Set<Integer>> markingQueues() {
        Map<String, Set<Integer>> marking = new HashMap<>();
        rows.forEach((key, row) -> {
            Cell ecn = row("WRED_PROFILE", target(row.get("wred_profile"))).get("ecn");
            int bar = key.name().lastIndexOf('|');
            if (key.table().equals("QUEUE")
                    && bar > 0
                    && ecn != null
                    && !ecn.text().equals("ecn_none")) {
                for (String port : key.name().substring(0, bar).split(",", -1)) {
                    marking.computeIfAbsent(port, name -> new TreeSet<>())
                            .addAll(Marks.parse(key.name().substring(bar + 1), Marks.DSCPS));
                }
            }
        });
        return marking;
    }

    private Map<String, Cell> row(String table, String name) {
        return rows.getOrDefault(new RowKey(table, name), Map.of());
    }

    /** Older releases write a reference as {@code [TABLE|name]}. */
    private static String target(@Nullable Cell reference) {
        String text = reference == null ? "" : reference.text();
        return text.substring(text.indexOf('|') + 1).replace("]", "");
    }

    private Map<Integer, Integer> numbers(String table, @Nullable Cell reference) {
        Map<Integer, Integer> map = new HashMap<>();
        row(table, target(reference)).forEach((field, cell) -> {
            Integer from = Values.number(field);
            Integer to = Values.number(cell.text());
            if (from != null && to != null) {
                map.put(from, to);
            }
        });
        return map;
    }
}

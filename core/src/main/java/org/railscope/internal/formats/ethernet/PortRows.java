package org.railscope.internal.formats.ethernet;

import java.util.BitSet;
import java.util.List;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.roce.Counted;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Marks;

/** The tables of SONiC, NX-OS and EOS that have a row for each port or queue: PFC, MTU and counters. */
final class PortRows implements Block {
    private static final Pattern HEADER = Pattern.compile("Interface +(?:Lossless priorities|Lanes .* MTU .*)"
            + "|Port(?: [RT]x)? +(?:PFC0|PG0|UC0|TxQ|RxPfc|Mode Oper)\\b.*");
    private static final Pattern PORT = Pattern.compile("(?:Br-)?Et(?:h|hernet)?\\d[\\d/]{0,12}");
    private static final Pattern COLUMN = Pattern.compile("(?:PFC|PG|UC)([0-7])");
    private static final Pattern NXOS_ROW =
            Pattern.compile("\\S{1,40} +\\w{2,4} +(?:Off|On +\\((\\p{XDigit}{1,2})\\)) +(\\d{1,20}) +(\\d{1,20})");

    private final Notes notes;
    private String header = "";
    private List<String> columns = List.of();
    private String title = "";

    PortRows(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return HEADER.matcher(text).matches() || isTitle(text);
    }

    /** SONiC's watermarks and drops have the same columns, and only the title tells them apart. */
    private static boolean isTitle(String text) {
        return text.startsWith("Ingress PG dropped")
                || text.startsWith("Ingress headroom per")
                || text.contains("gress shared pool occupancy per ");
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().strip(), 2000);
        List<String> cells = Values.words(text);
        if (isTitle(text)) {
            title = text;
        } else if (starts(text)) {
            header = text;
            columns = Values.words(text.replaceFirst("^Port [RT]x", "Port"));
            notes.ofSwitch(line);
        } else if (!header.isEmpty()
                && cells.size() > 0
                && PORT.matcher(cells.get(0)).matches()) {
            readRow(cells, text, line);
        } else {
            return text.startsWith("---") || text.startsWith("===") || text.startsWith("Vethernet");
        }
        return true;
    }

    private void readRow(List<String> cells, String text, Line line) {
        String port = cells.get(0);
        Matcher nxos = NXOS_ROW.matcher(text);
        if (header.contains("Lossless")) {
            if (cells.size() == 2) {
                notes.put(port, Knob.ACTIVE_PFC, Marks.parse(cells.get(1), Marks.PRIORITIES), line);
            }
        } else if (header.contains("Mode Oper") && nxos.matches()) {
            BitSet bits = BitSet.valueOf(new long[] {nxos.group(1) == null ? 0 : Long.parseLong(nxos.group(1), 16)});
            notes.put(port, Knob.ACTIVE_PFC, new TreeSet<>(bits.stream().boxed().toList()), line);
            notes.count(port, "RxPPP", Counted.Kind.PAUSES_RECEIVED, Counted.ANY, nxos.group(2), line);
            notes.count(port, "TxPPP", Counted.Kind.PAUSES_SENT, Counted.ANY, nxos.group(3), line);
        } else if (columns.contains("Lanes")) {
            int alias = columns.indexOf("Alias");
            if (alias > columns.indexOf("MTU") && alias < cells.size()) {
                notes.put(port, Knob.MTU, Values.number(cells.get(columns.indexOf("MTU"))), line);
                notes.put(port, Knob.ALIAS, cells.get(alias), line);
            }
        } else if (cells.size() == columns.size()) {
            for (int at = 1; at < cells.size(); at++) {
                readCell(cells, columns.get(at), cells.get(at), line);
            }
        }
    }

    private void readCell(List<String> row, String column, String value, Line line) {
        String port = row.get(0);
        Matcher numbered = COLUMN.matcher(columns.contains("TxQ") ? row.get(1) : column);
        int priority = numbered.matches() ? Integer.parseInt(numbered.group(1)) : Counted.ANY;
        if (column.equals("RxPfc") || column.equals("TxPfc")) {
            notes.count(
                    port,
                    column,
                    column.startsWith("R") ? Counted.Kind.PAUSES_RECEIVED : Counted.Kind.PAUSES_SENT,
                    priority,
                    value,
                    line);
        } else if (priority == Counted.ANY) {
            return;
        } else if (column.startsWith("PFC")) {
            boolean received = header.startsWith("Port Rx");
            Counted.Kind kind = received ? Counted.Kind.PAUSES_RECEIVED : Counted.Kind.PAUSES_SENT;
            notes.count(port, (received ? "Rx " : "Tx ") + column, kind, priority, value, line);
        } else if (column.equals("Drop/pkts") || column.equals("EcnMarked/pkts")) {
            Counted.Kind kind = column.startsWith("D") ? Counted.Kind.DISCARDS : Counted.Kind.ECN_MARKED;
            notes.count(port, row.get(1) + " " + column, kind, priority, value, line);
        } else if (title.contains("dropped") && column.startsWith("PG")) {
            notes.count(port, column + " drops", Counted.Kind.DISCARDS, priority, value, line);
        } else if (title.contains(" per ") && !columns.contains("TxQ")) {
            String name = column + (title.contains("headroom") ? " headroom" : "") + " watermark";
            notes.count(port, name, Counted.Kind.WATERMARK, priority, value, line);
        }
    }
}

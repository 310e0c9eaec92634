package org.railscope.internal.formats.gpu;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.wiring.Gpu;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** The matrix of {@code nvidia-smi topo -m}. {@code NIC3} is only a column's number: the legend below names the device. */
public final class SmiTopology implements Block {
    public static final Format FORMAT =
            new Format("nvidia-smi", Origin.NODE, List.of("CPU Affinity"), SmiTopology::new);

    /** The legend of the distances lies between the matrix and that of the NICs. */
    private static final int PATIENCE_LINES = 16;

    private final FactSink out;
    private final Listing listing;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, String> legend = new HashMap<>();
    private List<String> columns = List.of();
    private boolean showsNuma;
    private int strangeLines;

    private record Row(Part gpu, List<String> cells, Line line) {}

    private SmiTopology(FactSink out) {
        this.out = out;
        this.listing = new Listing(out);
    }

    @Override
    public boolean read(Line line) {
        // A paste often keeps the underlining's code without its escape.
        List<String> cells = Values.words(line.text().replace("[4m", " "));
        if (line.text().contains("CPU Affinity")) {
            close();
            int first = cells.indexOf("GPU0");
            columns =
                    first < 0 || first > cells.indexOf("CPU") ? List.of() : cells.subList(first, cells.indexOf("CPU"));
            showsNuma = line.text().contains("NUMA Affinity");
            return !columns.isEmpty();
        }
        String name = cells.isEmpty() ? "" : cells.get(0);
        Integer index = name.startsWith("GPU") ? Values.number(name.substring(3)) : null;
        if (index != null && columns.contains(name)) {
            rows.add(new Row(Part.gpu(index), cells.subList(1, cells.size()), line));
            out.recognised();
        } else if (cells.size() == 2 && name.startsWith("NIC") && name.endsWith(":")) {
            legend.put(name.substring(0, name.length() - 1), cells.get(1));
            listing.add(Part.hca(cells.get(1)), Trait.PRESENT, true, line);
        } else if (!columns.contains(name)) {
            return ++strangeLines < PATIENCE_LINES;
        }
        strangeLines = 0;
        return rows.size() <= columns.size();
    }

    @Override
    public void close() {
        rows.forEach(this::report);
        listing.close();
        rows.clear();
        legend.clear();
    }

    private void report(Row row) {
        listing.add(row.gpu(), Trait.IS_GPU, true, row.line());
        // With a cell lost, the others would fall under the wrong columns.
        if (row.cells().size() <= columns.size() || distance(row.cells().get(columns.size())) != null) {
            return;
        }
        for (int column = 0; column < columns.size(); column++) {
            String heading = columns.get(column);
            // Older drivers put the device's name in the heading.
            String hca = heading.startsWith("NIC") ? legend.get(heading) : heading.startsWith("GPU") ? null : heading;
            Gpu.Distance distance = distance(row.cells().get(column));
            if (hca != null && distance != null) {
                if (hca.equals(heading)) {
                    listing.add(Part.hca(hca), Trait.PRESENT, true, row.line());
                }
                listing.add(row.gpu(), Trait.REACH, new Trait.Reach(hca, distance), row.line());
            }
        }
        // Without an affinity to CPUs, that cell is empty and the last column moves up.
        if (showsNuma
                && row.cells().size() > columns.size() + 1
                && !row.cells().get(columns.size() + 1).equals("N/A")) {
            listing.add(row.gpu(), Trait.NUMA, Values.number(row.cells().get(columns.size() + 1)), row.line());
        }
    }

    private static Gpu.@Nullable Distance distance(String cell) {
        return switch (cell) {
            case "PIX", "PXB", "PHB", "NODE", "SYS" -> Gpu.Distance.valueOf(cell);
            case "SOC" -> Gpu.Distance.SYS;
            default -> null;
        };
    }
}

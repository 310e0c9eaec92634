package org.railscope.internal.formats.gpu;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** {@code nvidia-smi --query-gpu=... --format=csv}. With {@code noheader}, the command names the columns. */
public final class SmiCsv implements Block {
    public static final Format FORMAT = new Format(
            "nvidia-smi", Origin.NODE, List.of("pci.bus_id", ", uuid", "uuid, ", ", GPU-", ":00.0, "), SmiCsv::new);

    private static final Pattern QUERY = Pattern.compile("--query-gpu[= ][\"']?([\\w.,]{1,4000})");
    private static final Pattern HEADER = Pattern.compile("[a-z][\\w., \\[\\]%/]{1,20000}");
    private static final Pattern UUID = Pattern.compile("GPU-[\\p{XDigit}-]{36}");

    private final Listing listing;
    private List<String> columns = List.of();

    private SmiCsv(FactSink out) {
        listing = new Listing(out);
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        List<String> cells = List.of(text.split(", ", -1));
        if ((cells.contains("pci.bus_id") || cells.contains("uuid"))
                && HEADER.matcher(text).matches()) {
            columns = cells;
            return true;
        }
        Matcher query = QUERY.matcher(line.command());
        if (columns.isEmpty() && query.find()) {
            columns = List.of(query.group(1)
                    .replace("gpu_bus_id", "pci.bus_id")
                    .replace("gpu_", "")
                    .split(",", -1));
        }
        if (cells.size() != columns.size()) {
            return false;
        }
        Bdf address = Bdf.tryParse(cell("pci.bus_id", cells));
        String uuid = UUID.matcher(cell("uuid", cells)).matches() ? cell("uuid", cells) : null;
        Integer index = Values.number(cell("index", cells));
        Part gpu = index != null ? Part.gpu(index) : address != null ? Part.function(address) : null;
        if (gpu == null || (address == null && uuid == null)) {
            return false;
        }
        listing.add(gpu, Trait.IS_GPU, true, line);
        listing.add(gpu, Trait.ADDRESS, address, line);
        listing.add(gpu, Trait.UUID, uuid, line);
        listing.add(gpu, Trait.SERIAL, Values.text(cell("serial", cells)), line);
        return true;
    }

    private String cell(String column, List<String> cells) {
        return columns.contains(column) ? cells.get(columns.indexOf(column)) : "";
    }

    @Override
    public void close() {
        listing.close();
    }
}

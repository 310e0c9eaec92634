package org.railscope.internal.formats.gpu;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.gpu.GpuCondition;
import org.railscope.internal.model.gpu.GpuCondition.Kind;
import org.railscope.internal.model.gpu.GpuCount;
import org.railscope.internal.model.gpu.GpuLabel;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** The table that a bare {@code nvidia-smi} prints. */
public final class SmiTable implements Block {
    public static final Format FORMAT = new Format(
            "nvidia-smi",
            Origin.NODE,
            List.of("| NVIDIA-SMI ", "On  | 000", "On   | 000", "Off | 000", "Off  | 000", " |   0000"),
            SmiTable::new);

    private static final Pattern HEADER =
            Pattern.compile("NVIDIA-SMI [\\d.]{5,12} {1,40}Driver Version: ([\\d.]{5,12})");
    private static final Pattern GPU_ROW =
            Pattern.compile("\\| {1,4}(\\d{1,2}) {1,4}([^|]{1,40}?) {1,30}(?:On|Off|ERR!|N/A) {1,4}"
                    + "\\| {1,4}([\\p{XDigit}:.]{12,16}) {1,4}\\S{2,4} {1,2}\\| {1,30}(\\S{1,12}) {1,2}\\|");
    private static final int SHORT_NUMBER = 9;

    private final FactSink out;
    private final Listing listing;
    private @Nullable Line header;
    private @Nullable String gpu;
    private int rows;
    private boolean numberedInOrder = true;

    private SmiTable(FactSink out) {
        this.out = out;
        this.listing = new Listing(out);
    }

    @Override
    public void close() {
        listing.close();
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher title = HEADER.matcher(text);
        Matcher row = GPU_ROW.matcher(text);
        if (title.find()) {
            header = line;
            rows = 0;
            out.add(new Version(Version.Software.LOADED_DRIVER, title.group(1)), line);
        } else if (row.lookingAt()) {
            readGpu(row, line);
        } else if (text.startsWith("| Processes:")) {
            // Only a table seen from its top to its end shows how many GPUs there are.
            if (header != null && numberedInOrder && rows > 0) {
                out.add(new GpuCount(rows), header);
            }
            return false;
        } else if (gpu != null && text.contains("ERR!")) {
            boolean fanOnly = text.indexOf("ERR!") == text.lastIndexOf("ERR!") && text.indexOf("ERR!") < 3;
            out.add(new GpuCondition(gpu, fanOnly ? Kind.FAN_UNREADABLE : Kind.SENSORS_UNREADABLE, 1), line);
        }
        return text.startsWith("|") || text.startsWith("+");
    }

    private void readGpu(Matcher row, Line line) {
        numberedInOrder &= Integer.parseInt(row.group(1)) == rows++;
        Bdf address = Bdf.tryParse(row.group(3));
        gpu = address == null ? "GPU " + row.group(1) : address.toString();
        listing.add(Part.gpu(Integer.parseInt(row.group(1))), Trait.ADDRESS, address, line);
        out.add(new GpuLabel(gpu, GpuLabel.Kind.PRODUCT, row.group(2)), line);
        String ecc = row.group(4);
        if (ecc.equals("ERR!")) {
            out.add(new GpuCondition(gpu, Kind.SENSORS_UNREADABLE, 1), line);
        } else if (ecc.matches("[1-9]\\d*")) {
            out.add(
                    new GpuCondition(gpu, Kind.UNCORRECTABLE_SINCE_RESET, Long.parseLong(Words.cut(ecc, SHORT_NUMBER))),
                    line);
        }
    }
}

package org.railscope.internal.formats.gpu;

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
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.gpu.SwitchTopology;
import org.railscope.result.Evidence;

/** The NVSwitches that Fabric Manager wants and finds as it starts. */
public final class FabricManagerTopology implements Block {
    public static final Format FORMAT = new Format(
            "Fabric Manager",
            Origin.NODE,
            List.of("specified in topology file", "Physical Id:"),
            FabricManagerTopology::new);

    private static final int PATIENCE_LINES = 100;
    private static final int MOST_SWITCHES = 64;
    private static final Pattern WANTED = Pattern.compile("topology file NVSwitches: ?(\\d{1,3}), GPUs: ?(\\d{1,3})");
    private static final Pattern FOUND =
            Pattern.compile("Physical Id: ?(\\d{1,3})\\s{1,20}PCI Bus ID: ?([\\p{XDigit}:.]{7,16})");

    private final FactSink out;
    private final List<SwitchTopology.Found> found = new ArrayList<>();
    private @Nullable Line first;
    private @Nullable Evidence refusal;
    private int wanted;
    private int gpus;
    private int otherLines;
    private boolean listingGpus;

    private FabricManagerTopology(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = line.text();
        Matcher counts = WANTED.matcher(text);
        Matcher device = FOUND.matcher(text);
        if (counts.find()) {
            if (first != null) {
                return false;
            }
            first = line;
            wanted = Integer.parseInt(counts.group(1));
            gpus = Integer.parseInt(counts.group(2));
        } else if (device.find()) {
            addSwitch(Integer.parseInt(device.group(1)), Bdf.tryParse(device.group(2)), line);
        } else if (text.contains("detected number of NVSwitches don")) {
            refusal = line.evidence();
            return false;
        } else if (text.contains("detected GPU") || text.contains("detected NVSwitch information")) {
            // GPUs are listed in the same shape.
            listingGpus = text.contains("detected GPU");
        }
        return ++otherLines < PATIENCE_LINES;
    }

    private void addSwitch(int physicalId, @Nullable Bdf address, Line line) {
        boolean isNew = found.stream().noneMatch(known -> known.physicalId() == physicalId);
        if (address != null && isNew && !listingGpus && !line.text().contains("GPU-") && found.size() < MOST_SWITCHES) {
            first = first == null ? line : first;
            found.add(new SwitchTopology.Found(physicalId, address, line.evidence()));
        }
    }

    @Override
    public void close() {
        if (first != null) {
            out.add(new SwitchTopology(wanted, gpus, List.copyOf(found), refusal), first);
        }
    }
}

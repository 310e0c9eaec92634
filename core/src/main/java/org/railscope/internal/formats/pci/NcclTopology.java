package org.railscope.internal.formats.pci;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Limits;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.PciPath;
import org.railscope.internal.model.wiring.Trait;

/** NCCL's topology XML: a cloud's NCCL_TOPO_FILE, or what NCCL_TOPO_DUMP_FILE wrote. */
public final class NcclTopology implements Block {
    public static final Format FORMAT =
            new Format("NCCL topology", Origin.NODE, List.of("<system version"), NcclTopology::new);

    private final Listing listing;
    private final XmlTags tags = new XmlTags();
    /** The open pci elements, from the CPU down. Each switch is a single one. */
    private final List<Bdf> open = new ArrayList<>();

    private @Nullable Integer numa;
    private @Nullable String firstHost;
    private boolean otherHost;

    private NcclTopology(FactSink out) {
        listing = new Listing(out);
    }

    @Override
    public boolean read(Line line) {
        List<XmlTags.Tag> found = tags.read(line);
        for (XmlTags.Tag tag : found) {
            if (tag.opens()) {
                start(tag, line);
            }
            if (tag.closes() && tag.name().equals("pci") && !open.isEmpty()) {
                open.remove(open.size() - 1);
            }
        }
        return tags.goesOn(found, "system") && open.size() < Limits.TREE_DEPTH;
    }

    private void start(XmlTags.Tag tag, Line line) {
        if (tag.name().equals("cpu")) {
            numa = Values.number(tag.attribute("numaid"));
            // Across an NVLink domain NCCL fuses several hosts' trees, whose addresses repeat.
            firstHost = firstHost == null ? tag.attribute("host_hash") : firstHost;
            otherHost = !firstHost.equals(tag.attribute("host_hash"));
        } else if (otherHost) {
            return;
        } else if (tag.name().equals("pci")) {
            startFunction(tag, line);
        } else if (!open.isEmpty()) {
            startDevice(tag, open.get(open.size() - 1), line);
        }
    }

    private void startFunction(XmlTags.Tag tag, Line line) {
        Bdf address = Objects.requireNonNullElse(Bdf.tryParse(tag.attribute("busid")), new Bdf(0xffff, 0xff, 0xff, 0));
        String pciClass = tag.attribute("class");
        // A cloud's file may list only the addresses, and leave the rest to sysfs.
        if (!pciClass.startsWith("0x0604")) {
            Part function = Part.function(address);
            listing.add(function, Trait.NCCL_PATH, new PciPath(null, List.copyOf(open)), line);
            listing.add(function, Trait.NUMA, numa, line);
            listing.add(function, Trait.IS_GPU, pciClass.startsWith("0x03") ? true : null, line);
        }
        open.add(address);
    }

    private void startDevice(XmlTags.Tag tag, Bdf address, Line line) {
        Integer index = Values.number(tag.attribute("dev"));
        Integer port = Values.number(tag.attribute("port"));
        String name = tag.attribute("name");
        if (tag.name().equals("gpu") && index != null) {
            listing.add(Part.gpu(index), Trait.ADDRESS, address, line);
        } else if (tag.name().equals("net") && port != null && port > 0 && name.matches("[\\w.-]{1,64}")) {
            // Sockets have port 0. For the others it counts over the whole card, and is not the device's.
            listing.add(Part.hca(name), Trait.CARD, address, line);
        }
    }

    @Override
    public void close() {
        listing.close();
    }
}

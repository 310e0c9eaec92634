package org.railscope.internal.formats.rdma;

import java.util.List;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** The table of show_gids, whole or through grep. */
public final class ShowGids implements Block {
    public static final Format FORMAT = new Format(
            "show_gids",
            Origin.NODE,
            List.of("\tINDEX\t", " INDEX  ", "\tfe80:0", " fe80:0", "  \tv1\t", "  \tv2\t", "   v1  ", "   v2  "),
            ShowGids::new);

    private final Listing listing;

    private ShowGids(FactSink out) {
        listing = new Listing(out);
    }

    // mlx5_0  1  3  0000:0000:0000:0000:0000:ffff:0a00:0007  10.0.0.7  v2  eth2
    @Override
    public boolean read(Line line) {
        List<String> cells = Values.words(line.text());
        if (cells.size() < 4) {
            return false;
        }
        Integer port = Values.number(cells.get(1));
        Integer index = Values.number(cells.get(2));
        Gid gid = port == null ? null : Values.gid(cells.get(3));
        if (port == null || index == null || gid == null) {
            return cells.get(0).equals("DEV") || cells.get(0).equals("---");
        }
        int version = Math.max(cells.lastIndexOf("v1"), cells.lastIndexOf("v2"));
        String netdev = version > 3 && version + 1 < cells.size() ? cells.get(version + 1) : null;
        // It prints v1 for InfiniBand too, but no netdev.
        int roce =
                netdev == null && !cells.contains("v2") ? 0 : cells.get(version).equals("v2") ? 2 : 1;
        listing.add(Part.port(cells.get(0), port), Trait.GID, new HcaPort.GidEntry(index, gid, roce, netdev), line);
        return true;
    }

    @Override
    public void close() {
        listing.close();
    }
}

package org.railscope.internal.formats.rdma;

import java.util.List;
import org.jspecify.annotations.Nullable;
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

/** {@code mst status}. Only with {@code -v} does it tie an RDMA device to its address and netdev. */
public final class MstStatus implements Block {
    public static final Format FORMAT = new Format(
            "mst", Origin.NODE, List.of("DEVICE_TYPE  ", "DEVICE_TYPE\t", "domain:bus:dev.fn="), MstStatus::new);

    private final FactSink out;
    private final Listing listing;

    private MstStatus(FactSink out) {
        this.out = out;
        this.listing = new Listing(out);
    }

    // ConnectX6(rev:0)  /dev/mst/mt4123_pciconf0  04:00.0  mlx5_0  net-ib0  0
    @Override
    public boolean read(Line line) {
        List<String> cells = Values.words(line.text());
        if (line.text().contains("domain:bus:dev.fn=") || (cells.contains("DEVICE_TYPE") && cells.contains("PCI"))) {
            out.recognised();
            return cells.contains("DEVICE_TYPE");
        }
        Bdf address = cells.size() < 3 ? null : Bdf.tryParse(cells.get(2));
        if (address == null) {
            // The second of a card's two MST devices has a row with nothing else.
            return cells.size() == 2 && cells.get(1).startsWith("/dev/mst/");
        }
        // Empty cells leave no trace, so each is known by its form.
        Part hca = null;
        Part function = Part.function(address);
        for (String cell : cells.subList(3, cells.size())) {
            if (cell.startsWith("net-")) {
                readNetdevs(cell, hca, address, line);
            } else if (cell.matches("-?\\d+")) {
                listing.add(function, Trait.NUMA, Values.number(cell), line);
            } else if (hca == null && Values.text(cell) != null) {
                hca = Part.hca(cell);
                listing.add(hca, Trait.ADDRESS, address, line);
                listing.add(hca, Trait.DESCRIPTION, Values.text(cells.get(0).replaceFirst("\\(rev:\\w+\\)", "")), line);
            }
        }
        return true;
    }

    private void readNetdevs(String cell, @Nullable Part hca, Bdf address, Line line) {
        for (String name : cell.split(",", -1)) {
            if (name.startsWith("net-") && name.length() > 4) {
                Part netdev = Part.netdev(name.substring(4));
                // For a bond in hardware it prints the bond, which has no address.
                if (hca != null && netdev.name().startsWith("bond")) {
                    listing.add(Part.port(hca.name(), 1), Trait.NETDEV, netdev.name(), line);
                } else {
                    listing.add(netdev, Trait.ADDRESS, address, line);
                }
            }
        }
    }

    @Override
    public void close() {
        listing.close();
    }
}

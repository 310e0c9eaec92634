package org.railscope.internal.formats.pci;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.PciPath;
import org.railscope.internal.model.wiring.Trait;

/** Finds each function's path from the bus that each bridge leads to, as lspci shows it with {@code -v} or {@code -t}. */
final class BusTree {
    private static final int DEEPEST = 32;

    /** By the bus below them, with device and function 0. */
    private final Map<Bdf, Bdf> bridges = new HashMap<>();

    private final Set<Bdf> roots = new HashSet<>();
    private final Map<Bdf, Line> functions = new LinkedHashMap<>();

    void addBridge(Bdf bridge, int secondaryBus) {
        if (secondaryBus > bridge.bus()) {
            bridges.put(new Bdf(bridge.domain(), secondaryBus, 0, 0), bridge);
        }
    }

    void addRoot(int domain, int bus) {
        roots.add(new Bdf(domain, bus, 0, 0));
    }

    void addFunction(Bdf address, Line line) {
        functions.putIfAbsent(address, line);
    }

    /** A path counts only when it reaches a root bus: a filtered listing may lack the bridges in between. */
    void report(Listing listing) {
        functions.forEach((address, line) -> {
            List<Bdf> above = new ArrayList<>();
            Bdf bus = new Bdf(address.domain(), address.bus(), 0, 0);
            for (Bdf bridge = bridges.get(bus); bridge != null && above.size() < DEEPEST; bridge = bridges.get(bus)) {
                above.add(0, bridge);
                bus = new Bdf(bridge.domain(), bridge.bus(), 0, 0);
            }
            if (roots.contains(bus)) {
                listing.add(Part.function(address), Trait.PCI_PATH, PciPath.through(bus, above), line);
            }
        });
    }
}

package org.railscope.internal.assemble.fabric;

import java.util.ArrayList;
import java.util.List;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.fabric.CounterDump;
import org.railscope.internal.model.fabric.Counters;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.Flaw;
import org.railscope.internal.model.fabric.Routes;
import org.railscope.internal.model.fabric.Sweep;
import org.railscope.internal.model.fabric.TableDump;
import org.railscope.internal.model.fabric.Topology;

/** Builds the fabric from whatever dumps were read. */
public final class FabricAssembler {
    private FabricAssembler() {}

    public static Fabric assemble(Facts facts) {
        List<Flaw> flaws = new ArrayList<>();
        SweepMerger sweeps = new SweepMerger(facts.all(Sweep.class), flaws);
        Topology topology = sweeps.topology();
        Addresses addresses = new Addresses(topology);
        Routes routes = RouteMerger.merge(topology, facts.all(TableDump.class), addresses, flaws);
        Counters counters = CounterMerger.merge(topology, facts.all(CounterDump.class), addresses, flaws);
        addresses.report(flaws);
        return new Fabric(topology, routes, counters, sweeps.statuses(topology), null, List.copyOf(flaws));
    }
}

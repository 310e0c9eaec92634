package org.railscope.internal.checks.fabric;

import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.fabric.Fabric;

/** Runs every check of the fabric. Each is one class, and adds to the same {@link Findings}. */
public final class FabricChecks {
    private FabricChecks() {}

    public static Findings run(Cluster cluster) {
        Fabric fabric = cluster.fabric();
        Findings findings = new Findings(fabric);
        if (!fabric.isEmpty()) {
            DumpCheck.run(fabric, findings);
        }
        return findings;
    }
}

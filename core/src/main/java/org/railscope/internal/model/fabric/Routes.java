package org.railscope.internal.model.fabric;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The unicast forwarding tables of a topology's switches. */
public final class Routes {
    private final @Nullable ForwardingTable[] tables;
    private final int count;

    public Routes(Topology topology, Map<Node, ForwardingTable> bySwitch) {
        tables = new ForwardingTable[topology.nodes().size()];
        bySwitch.forEach((node, table) -> tables[node.index()] = table);
        count = bySwitch.size();
    }

    /** Null when the input has none for this switch. */
    public @Nullable ForwardingTable of(Node node) {
        return tables[node.index()];
    }

    public int count() {
        return count;
    }
}

package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The path of a packet through the forwarding tables.
 *
 * @param lid the destination LID that was followed
 * @param hops one for each switch
 * @param links the cables crossed, in order
 * @param summary one sentence: how long the path is, or where and why it ends
 * @param notes what limits the answer
 */
public record FabricTrace(PortRef from, PortRef to, int lid, Status status, String summary, List<Hop> hops, List<FabricLink> links, List<String> notes, List<Unread> unread) {
    public FabricTrace {
        hops = List.copyOf(hops);
        links = List.copyOf(links);
        notes = List.copyOf(notes);
        unread = List.copyOf(unread);
    }

    /**
     * One switch on the path.
     *
     * @param inPort 0 at a switch that sends the packet
     * @param outPort 0 at a switch that receives it; null where it goes no further
     */
    public record Hop(String node, @Nullable String guid, int inPort, @Nullable Integer outPort) {}

    /** How the path ends. */
    public enum Status {
        DELIVERED,
        BROKEN,
        /** A table that it needs is not in the input. */
        UNKNOWN
    }
}

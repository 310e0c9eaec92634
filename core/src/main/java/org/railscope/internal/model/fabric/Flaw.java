package org.railscope.internal.model.fabric;

import java.util.List;
import org.railscope.result.Evidence;

/** Something wrong with the dumps themselves, which limits what they prove. */
public record Flaw(Kind kind, String summary, List<Evidence> evidence) {
    public enum Kind {
        /** A listing of cables is cut off or filtered, so an absent cable proves nothing. */
        PARTIAL_TOPOLOGY,
        /** Some other dump is cut off, or tells of ports that the topology lacks. */
        PARTIAL_DUMP,
        TOPOLOGIES_DISAGREE,
        ROUTES_DISAGREE,
        /** Within one listing, one port has two peers: two nodes share a GUID. */
        DUPLICATE_GUID
    }
}

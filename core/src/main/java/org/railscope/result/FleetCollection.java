package org.railscope.result;

import java.nio.file.Path;
import java.util.List;

/**
 * What {@code collect} brought back from many nodes.
 *
 * @param folder holds a snapshot, or the record of a failure, for each node
 * @param collected the nodes whose snapshots this run took
 * @param kept the nodes whose snapshots were in the folder already
 */
public record FleetCollection(Path folder, List<String> collected, List<String> kept, List<Failure> failures) {
    public FleetCollection {
        collected = List.copyOf(collected);
        kept = List.copyOf(kept);
        failures = List.copyOf(failures);
    }

    /** A node that gave no snapshot. {@code reason} is in the engine's words, where it had any. */
    public record Failure(String host, Outcome outcome, String reason) {}

    /** Later releases may add constants. */
    public enum Outcome {
        /** No connection could be made. */
        UNREACHABLE,
        /** The time ran out. */
        HUNG,
        /** Something that says nothing of the node's health, such as a refused key or a full queue. */
        FAILED
    }
}

package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How the hardware differs from an earlier map.
 *
 * @param compared how many ports, interfaces and GPUs were recognised on both sides
 * @param changes what differs
 * @param notCompared what only one side shows, in words
 */
public record Drift(int compared, List<Change> changes, List<String> notCompared) {
    public Drift {
        changes = List.copyOf(changes);
        notCompared = List.copyOf(notCompared);
    }

    /** Later releases may add constants. */
    public enum Kind {
        RENAMED,
        MOVED,
        REPLACED,
        RECABLED,
        GONE,
        NEW
    }

    /**
     * One difference.
     *
     * @param kind the class of change
     * @param host the host's label
     * @param name the part's present name, or its last one
     * @param before the name, place, identifier or switch port that it had; null for a new part
     * @param after the one that it has; null for a part that is gone
     */
    public record Change(
            Kind kind,
            String host,
            String name,
            @Nullable String before,
            @Nullable String after) {}
}

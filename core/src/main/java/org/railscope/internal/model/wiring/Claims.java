package org.railscope.internal.model.wiring;

import java.util.List;
import org.railscope.internal.model.Fact;
import org.railscope.result.Evidence;

/** What one listing says of a host's parts. Other listings may contradict it. */
public record Claims(String key, List<Claim<?>> claims) implements Fact {
    public record Claim<T>(Part part, Trait<T> trait, T value, Evidence evidence) {}
}

package org.railscope.internal.model.job;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;

/**
 * The printing process is this rank of a communicator.
 *
 * @param size the communicator's size; 0 when the rank is known to be global
 */
public record RankPlacement(int rank, int size, @Nullable Bdf gpu) implements JobFact {
    @Override
    public String key() {
        return rank + "/" + size;
    }
}

package org.railscope.internal.diagnosis;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bounds;
import org.railscope.result.Comparison;
import org.railscope.result.Finding;

/**
 * What a diagnosis knows beyond the cluster.
 *
 * @param jobId the id of the job that was chosen
 * @param warnings about the input as a whole, such as its other jobs and attempts
 * @param comparison with a good run, if one was given
 */
public record Context(
        Bounds bounds,
        @Nullable String jobId,
        int attempts,
        List<Finding> warnings,
        @Nullable Comparison comparison) {
    public static Context within(Bounds bounds) {
        return new Context(bounds, null, 1, List.of(), null);
    }
}

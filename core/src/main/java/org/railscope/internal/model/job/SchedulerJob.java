package org.railscope.internal.model.job;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Stamp;

/**
 * Slurm's record of a job or of one of its steps.
 *
 * @param id the job's id, without the step
 * @param state such as {@code NODE_FAIL}
 * @param exitCode as {@code status:signal}; empty when not shown
 */
public record SchedulerJob(
        String id,
        boolean step,
        String state,
        String exitCode,
        @Nullable Stamp start,
        @Nullable Stamp end,
        List<String> hosts,
        @Nullable String failedHost)
        implements JobFact {
    @Override
    public String key() {
        return id + "/" + step + "/" + state + "/" + start;
    }
}

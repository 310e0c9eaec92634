package org.railscope.internal.model.job;

import org.railscope.internal.model.Fact;

/** A fact that only a job prints. */
public interface JobFact extends Fact {
    @Override
    default boolean isFromJob() {
        return true;
    }
}

package org.railscope.internal.model.wiring;

import org.railscope.internal.model.job.JobFact;

/** A GPU sends or receives over the {@link NcclDevice} with this number. */
public record NcclRoute(Part gpu, int device) implements JobFact {
    @Override
    public String key() {
        return gpu + "/" + device;
    }
}

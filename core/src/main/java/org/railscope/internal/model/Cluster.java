package org.railscope.internal.model;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.job.Job;

/**
 * Everything known, joined: hosts and ranks are filled in, and times share one clock.
 *
 * @param job null when the input holds no job
 * @param zoneKnown whether any line states the cluster's offset from UTC
 */
public record Cluster(Facts facts, @Nullable Job job, Reading reading, boolean zoneKnown, Lazy<Fabric> lazyFabric) {
    /** The InfiniBand fabric, which is joined on first use. It is empty when the input holds none. */
    public Fabric fabric() {
        return lazyFabric.get();
    }
}

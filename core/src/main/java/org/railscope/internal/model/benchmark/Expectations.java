package org.railscope.internal.model.benchmark;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a site expects of each node. Null means: as the detected platform has it, or unknown.
 *
 * @param nics the RDMA adapters that carry a job's traffic
 * @param nodeBusGigabytes the least bus bandwidth per second of an all-reduce on all GPUs of one node
 * @param multiNodeBusGigabytes the least bus bandwidth per second of a ring collective on whole nodes
 * @param notApplicable the ids of steps
 * @param tolerated the ids of findings that fail nothing
 */
public record Expectations(
        @Nullable Integer gpus,
        @Nullable Integer nvswitches,
        @Nullable Integer nics,
        @Nullable Double nicGbps,
        @Nullable Double nodeBusGigabytes,
        @Nullable Double multiNodeBusGigabytes,
        Set<String> notApplicable,
        Set<String> tolerated) {
    public static final Expectations NONE = new Expectations(null, null, null, null, null, null, Set.of(), Set.of());
}

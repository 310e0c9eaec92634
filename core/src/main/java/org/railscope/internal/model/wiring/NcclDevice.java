package org.railscope.internal.model.wiring;

import java.util.List;
import org.railscope.internal.model.job.JobFact;

/**
 * The number by which one process's {@code via NET} lines name a network device.
 *
 * @param members its ports as {@code hca:port}; NCCL names those of a device that it fused without their port
 * @param fused whether NCCL made it of others, in which case its number overrides theirs
 */
public record NcclDevice(int number, List<String> members, boolean fused) implements JobFact {
    @Override
    public String key() {
        return number + "/" + members + "/" + fused;
    }
}

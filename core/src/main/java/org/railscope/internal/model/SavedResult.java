package org.railscope.internal.model;

import java.util.List;
import org.railscope.result.Device;
import org.railscope.result.PortRef;

/**
 * What {@code history} needs of a saved diagnosis.
 *
 * @param jobId empty when it names no job
 */
public record SavedResult(String file, String jobId, List<Fault> faults) {
    /**
     * One cause.
     *
     * @param accuses whether it counts against its hosts and devices; a user's bug or a guess does not
     * @param line the text of its first evidence
     */
    public record Fault(
            String id, boolean accuses, String line, List<String> hosts, List<Device> devices, List<PortRef> ports) {}
}

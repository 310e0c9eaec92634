package org.railscope.internal.model.rdma;

import java.util.List;
import org.railscope.internal.model.job.JobFact;

/** The RDMA ports that NCCL chose in one process. */
public record NcclPorts(List<Port> ports) implements JobFact {
    /** The name is {@code hca:port}. */
    public record Port(String name, LinkLayer linkLayer) {}

    public boolean uses(LinkLayer layer) {
        return ports.stream().anyMatch(port -> port.linkLayer() == layer);
    }

    @Override
    public String key() {
        StringBuilder key = new StringBuilder();
        for (Port port : ports) {
            key.append(port.name()).append(port.linkLayer());
        }
        return key.toString();
    }
}

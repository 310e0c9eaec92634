package org.railscope.internal.model.wiring;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.result.Evidence;

/**
 * A GPU.
 *
 * @param index as nvidia-smi numbers it
 * @param pcieSwitch the upstream port of the PCIe switch above it
 * @param ranks the ranks of a job that ran on it
 * @param distances to each RDMA device, by name, where known
 * @param ncclPorts the ports, as {@code hca:port}, over which NCCL's log shows it to send or receive
 */
public record Gpu(
        @Nullable Integer index,
        @Nullable Bdf bdf,
        @Nullable String uuid,
        @Nullable String serial,
        @Nullable Integer numa,
        @Nullable Bdf pcieSwitch,
        List<Integer> ranks,
        Map<String, Distance> distances,
        List<String> ncclPorts,
        Evidence evidence) {
    /** As {@code nvidia-smi topo -m} names them, nearest first. */
    public enum Distance {
        PIX,
        PXB,
        PHB,
        NODE,
        SYS
    }

    /** The RDMA devices at the least distance; several are equally right. */
    public List<String> nearest() {
        Optional<Distance> least = distances.values().stream().min(Comparator.naturalOrder());
        return distances.keySet().stream()
                .filter(hca -> distances.get(hca) == least.orElseThrow())
                .sorted()
                .toList();
    }
}

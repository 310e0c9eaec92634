package org.railscope.internal.diagnosis;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.rdma.RdmaPort;
import org.railscope.result.Step;

/** What the input does not show. A check without its input is not run, and never a pass. */
final class Gaps {
    private Gaps() {}

    static List<Step> of(Cluster cluster) {
        Set<String> tools = cluster.reading().read().stream()
                .flatMap(input -> input.tools().stream())
                .collect(Collectors.toSet());
        List<Step> gaps = new ArrayList<>();
        if (cluster.job() == null) {
            gaps.add(new Step("a job's output", null));
        }
        if (!cluster.reading().hasKernelLog()) {
            gaps.add(new Step("the kernel log", "sudo dmesg -T"));
        }
        if (!tools.contains("nvidia-smi")) {
            gaps.add(new Step("GPU state", "nvidia-smi -q"));
        }
        if (!tools.contains("lspci")) {
            gaps.add(new Step("the PCI bus", "sudo lspci -nn -vvv"));
        }
        if (!cluster.facts().has(RdmaPort.class)) {
            gaps.add(new Step("RDMA ports", "ibstat"));
        }
        return gaps;
    }
}

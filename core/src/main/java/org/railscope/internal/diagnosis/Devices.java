package org.railscope.internal.diagnosis;

import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.gpu.GpuLabel;
import org.railscope.result.Device;

/** Names the devices at fault by what stays with them when they are moved. */
final class Devices {
    private static final int MOST_DEVICES = 256;

    private Devices() {}

    static List<Device> of(List<Candidate> candidates, Facts facts) {
        Map<String, String> labels = new HashMap<>();
        for (Observed<GpuLabel> label : facts.all(GpuLabel.class)) {
            labels.put(
                    label.place() + "/" + label.fact().gpu() + label.fact().kind(),
                    label.fact().value());
        }
        Set<Device> devices = new LinkedHashSet<>();
        for (Candidate candidate : candidates) {
            String name = candidate.device();
            if (name != null && candidate.origin() == Origin.NODE && devices.size() < MOST_DEVICES) {
                String key = candidate.basis().place() + "/" + name;
                devices.add(new Device(
                        candidate.host(),
                        name,
                        name.startsWith("GPU-") ? name : labels.get(key + GpuLabel.Kind.UUID),
                        labels.get(key + GpuLabel.Kind.SERIAL)));
            }
        }
        return List.copyOf(devices);
    }
}

package org.railscope.internal.verify;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.model.Message;
import org.railscope.internal.model.snapshot.CudaProbe;
import org.railscope.result.Diagnosis;

/** Places the findings of diagnose's checks on the ladder. */
final class Faults {
    private static final Set<String> BELOW_FULL_LINK = Set.of("pcie.link-degraded", "pcie.link-slow");

    private Faults() {}

    /** Those candidates that fail a step, the surest first. The diagnosis has already set aside what no longer holds. */
    static List<Candidate> standing(List<Candidate> candidates, Diagnosis diagnosis) {
        Set<String> ids = new HashSet<>();
        diagnosis.causes().forEach(cause -> ids.add(cause.id()));
        diagnosis.symptoms().forEach(symptom -> ids.add(symptom.id()));
        return candidates.stream()
                .filter(found -> found.role() == Role.WARNING
                        ? BELOW_FULL_LINK.contains(found.id()) || found.basis().fact() instanceof CudaProbe
                        : (found.role() == Role.CAUSE || found.role() == Role.SYMPTOM)
                                && ids.contains(found.id())
                                && !found.isRestated()
                                && !found.isWeak())
                .sorted(Comparator.comparing(Candidate::origin).reversed().thenComparing(Candidate::confidence))
                .toList();
    }

    /** Null for a fault that belongs to no step, such as an ECC error. It still prevents acceptance. */
    static @Nullable Layer stepOf(Candidate fault) {
        String id = fault.id();
        if (fault.basis().fact() instanceof CudaProbe
                || (id.startsWith("cuda.") && !id.equals("cuda.unsupported-arch"))) {
            return Layer.CUDA;
        } else if (id.startsWith("pcie.")) {
            return id.equals("pcie.p2p-blocked") ? null : Layer.PCIE;
        } else if (id.startsWith("nvlink.fm-")) {
            return Layer.FABRIC_MANAGER;
        }
        return switch (id) {
            case "driver.not-loaded", "driver.unresponsive", "gpu.init-failed" -> Layer.DEVICE_NODES;
            case "driver.version-mismatch", "driver.too-old" -> Layer.CUDA;
            case "nvlink.fabric-not-ready" -> fault.basis().fact() instanceof Message ? Layer.CUDA : Layer.FABRIC_STATE;
            default -> null;
        };
    }
}

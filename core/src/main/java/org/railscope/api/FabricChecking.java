package org.railscope.api;

import org.railscope.internal.assemble.roce.RoceFabrics;
import org.railscope.internal.checks.fabric.FabricChecks;
import org.railscope.internal.checks.fabric.Findings;
import org.railscope.internal.checks.roce.RoceFindings;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.result.FabricHealth;

/** One run of {@code fabric check}. */
final class FabricChecking {
    private FabricChecking() {}

    static FabricHealth run(Knowledge knowledge, FabricRequest request) {
        FabricInput input = FabricInput.read(knowledge, request);
        Findings findings = FabricChecks.run(input.cluster());
        RoceFindings.add(RoceFabrics.of(input.cluster()), input.cluster().facts(), findings);
        if (input.cluster().fabric().isEmpty() && findings.isEmpty()) {
            throw new BadInputException("no fabric to check. " + FabricInput.WHAT_TO_GIVE, input.unread());
        }
        return findings.health(input.cluster().reading());
    }
}

package org.railscope.internal.model.gpu;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Fact;
import org.railscope.result.Evidence;

/**
 * What Fabric Manager expected and found at one start.
 *
 * @param wanted the NVSwitches in its topology file; 0 when that line is not shown
 * @param gpus the GPUs in that file, which may describe two boards
 * @param refusal the line in which it refused the count
 */
public record SwitchTopology(
        int wanted, int gpus, List<Found> found, @Nullable Evidence refusal) implements Fact {
    public record Found(int physicalId, Bdf address, Evidence evidence) {}

    @Override
    public String key() {
        return wanted + "/" + found.stream().map(Found::physicalId).toList() + "/" + (refusal != null);
    }
}

package org.railscope.internal.model.wiring;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Words;

/**
 * What lies between a PCI function and the CPU.
 *
 * @param hostBridge the root bus, with device and function 0; null when it is not shown
 * @param switches each by its upstream port, from the CPU down
 */
public record PciPath(@Nullable Bdf hostBridge, List<Bdf> switches) {
    /** Below the root port, each switch shows as two bridges: its upstream port and a downstream one. */
    public static PciPath through(@Nullable Bdf hostBridge, List<Bdf> bridges) {
        List<Bdf> switches = new ArrayList<>();
        for (int upstream = bridges.size() % 2; upstream < bridges.size(); upstream += 2) {
            switches.add(bridges.get(upstream));
        }
        return new PciPath(hostBridge, List.copyOf(switches));
    }

    public @Nullable Bdf nearestSwitch() {
        return switches.isEmpty() ? null : switches.get(switches.size() - 1);
    }

    /** Null when the two meet only in or between the CPUs, where their NUMA nodes decide. */
    public Gpu.@Nullable Distance distanceTo(PciPath other) {
        if (!switches.isEmpty() && !other.switches.isEmpty() && switches.get(0).equals(other.switches.get(0))) {
            return switches.equals(other.switches) ? Gpu.Distance.PIX : Gpu.Distance.PXB;
        }
        return hostBridge != null && hostBridge.equals(other.hostBridge) ? Gpu.Distance.PHB : null;
    }

    @Override
    public String toString() {
        return (hostBridge == null ? "" : "root " + hostBridge + ", ")
                + (switches.isEmpty() ? "no switch" : "switch " + Words.join(switches));
    }
}

package org.railscope.internal.fabric;

import java.util.List;
import java.util.Objects;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.PathLevels;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.PortDetail;
import org.railscope.internal.model.fabric.Topology;

/**
 * The credit loops that remain when each path travels on its own service level.
 *
 * @param complete whether the SL and every SL-to-VL map of every path was in the input
 */
public record LaneSurvey(List<Dependencies.Wait> cycle, boolean complete) {
    private static final int LANES = 16;

    public static LaneSurvey of(Fabric fabric) {
        Topology topology = fabric.topology();
        Dependencies dependencies = new Dependencies(topology, LANES);
        List<Port> ports = topology.hcaPorts();
        boolean complete = true;
        for (Port source : ports) {
            for (Port target : ports) {
                int lids = source.equals(target) || topology.island(source) != topology.island(target)
                        ? 0
                        : target.lidCount();
                for (int lid = target.lid(); lid < target.lid() + lids; lid++) {
                    int sl = fabric.subnet().levels().of(source, lid);
                    complete &= sl != PathLevels.UNKNOWN && add(fabric, dependencies, source, target, lid, sl);
                }
            }
        }
        return new LaneSurvey(dependencies.cycle(), complete);
    }

    private static boolean add(Fabric fabric, Dependencies dependencies, Port source, Port target, int lid, int sl) {
        Route route = Route.between(fabric.topology(), fabric.routes(), source, target, lid);
        Port held = null;
        int heldVl = 0;
        for (int i = 0; route.isDelivered() && i < route.hops().size() - 1; i++) {
            Port out = Objects.requireNonNull(route.hops().get(i).out());
            int vl = fabric.subnet().vl(route.hops().get(i).in(), out, sl);
            if (vl < 0 || vl == PortDetail.LaneMap.DROP) {
                return vl >= 0;
            }
            if (held != null) {
                dependencies.add(held.index(), heldVl, out.index(), out.number(), vl, source, lid);
            }
            held = out;
            heldVl = vl;
        }
        return true;
    }
}

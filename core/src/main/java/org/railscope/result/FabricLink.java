package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One cable, with its error counters.
 *
 * @param rate such as {@code 4xHDR}; null when unknown
 * @param countersRead whether the counters of both ends are in the input
 * @param counters the error and wait counters that are above zero
 */
public record FabricLink(
        PortRef from, PortRef to, @Nullable String rate, boolean countersRead, List<PortCounter> counters) {
    public FabricLink {
        counters = List.copyOf(counters);
    }

    /**
     * One counter at one end.
     *
     * @param value counted since the last clear
     * @param saturated whether the counter has stopped at its ceiling
     * @param perHour its growth; null without two time-stamped readings
     */
    public record PortCounter(
            PortRef at,
            String name,
            long value,
            boolean saturated,
            @Nullable Double perHour) {}
}

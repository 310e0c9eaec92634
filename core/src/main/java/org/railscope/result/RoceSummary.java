package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The Ethernet fabric that {@code fabric check} saw.
 *
 * @param hostPorts the ports of hosts that carry RoCE
 * @param links the cables that LLDP shows
 * @param counters those that grew between two readings, the fastest first, and the buffers' watermarks
 */
public record RoceSummary(int hostPorts, int switches, int links, List<Counter> counters) {
    public RoceSummary {
        counters = List.copyOf(counters);
    }

    /**
     * One counter of one port.
     *
     * @param name as the tool spells it
     * @param kind what it counts, in words that are the same for all vendors, such as {@code pauses-sent}
     * @param value its newest reading
     * @param perSecond null for a watermark, whose value is in bytes
     */
    public record Counter(
            PortRef at,
            String name,
            String kind,
            long value,
            @Nullable Double perSecond) {}
}

package org.railscope.internal.model.roce;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Stamp;
import org.railscope.result.Evidence;

/**
 * What a run of listings says of one host or switch.
 *
 * @param node the name in a switch's prompt or configuration
 * @param line where it starts
 */
public record NodeListing(
        @Nullable String node,
        boolean isSwitch,
        long line,
        @Nullable Stamp time,
        List<Entry<?>> entries,
        List<Counted> counts,
        List<Neighbour> neighbours)
        implements Fact {
    /** In place of a port: the default for all of them, or the node itself. */
    public static final String ALL = "*";
    /** In place of a port that the listing does not name. */
    public static final String UNNAMED = "";

    /** On a host, {@code port} is an interface, an RDMA device or {@code device:port}. */
    public record Entry<T>(String port, Knob<T> knob, Stated<T> stated) {}

    /** What LLDP heard on a switch port. A NIC's firmware sends no name, and its MAC as the port. */
    public record Neighbour(String port, @Nullable String node, String farPort, Evidence evidence) {}

    @Override
    public String key() {
        return Long.toString(line);
    }
}

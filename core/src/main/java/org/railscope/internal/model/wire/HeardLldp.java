package org.railscope.internal.model.wire;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.result.Evidence;

/**
 * The LLDP that one interface of a capture heard.
 *
 * @param netdev the interface's name, where the file records it
 * @param index its interface index, where the file records it
 */
public record HeardLldp(@Nullable String netdev, @Nullable Integer index, List<Speaker> speakers) implements Fact {
    /** {@code maybeSwitch} is false for a frame that this host sent, and for a sender that calls itself a station. */
    public record Speaker(String mac, @Nullable SwitchPort port, boolean maybeSwitch, Evidence evidence) {}

    @Override
    public String key() {
        return netdev + "/" + index + "/" + speakers.get(0).evidence().entry();
    }
}

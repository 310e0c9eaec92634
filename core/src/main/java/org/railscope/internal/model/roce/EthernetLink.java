package org.railscope.internal.model.roce;

import org.railscope.result.Evidence;

/** A cable that LLDP shows. Where one end is a host's, that is {@code one}. */
public record EthernetLink(End one, End other, Evidence evidence) {
    public boolean joinsSwitches() {
        return one.onSwitch() && other.onSwitch();
    }
}

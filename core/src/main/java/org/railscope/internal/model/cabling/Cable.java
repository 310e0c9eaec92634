package org.railscope.internal.model.cabling;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Evidence;

/**
 * One cable that the input shows.
 *
 * @param a the host's end, if it has one
 * @param rate null when unknown
 */
public record Cable(Socket a, Socket b, @Nullable LineRate rate, Evidence evidence) {
    public Socket other(Socket end) {
        return end.equals(a) ? b : a;
    }

    public boolean joinsSwitches() {
        return a.box().isSwitch() && b.box().isSwitch();
    }

    public boolean isInfiniBand() {
        return a.box().node() != null;
    }
}

package org.railscope.internal.model.wiring;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.result.Evidence;

/**
 * A network interface.
 *
 * @param mac in lower case; the permanent one, where a bond has changed it
 * @param addresses with their prefix lengths where known, as {@code 10.0.0.7/24}; IPv4 first
 * @param running whether it is up and has a carrier
 * @param master the bond or bridge that it belongs to
 * @param parent the interface under a VLAN, macvlan or partition
 */
public record Netdev(
        String name,
        Kind kind,
        @Nullable Bdf bdf,
        @Nullable String mac,
        List<String> addresses,
        @Nullable Integer mtu,
        @Nullable Boolean running,
        @Nullable String master,
        @Nullable String parent,
        boolean hasDefaultRoute,
        @Nullable SwitchPort peer,
        Evidence evidence) {
    /** In switchdev mode, {@code pf0vf3} or {@code c1pf0sf8} stands for another function; the uplink is {@code p0}. */
    public static boolean isRepresentorPort(String physicalPortName) {
        return physicalPortName.startsWith("pf")
                || (physicalPortName.startsWith("c") && physicalPortName.contains("pf"));
    }

    public enum Kind {
        LOOPBACK,
        ETHERNET,
        IPOIB,
        BOND,
        VLAN,
        BRIDGE,
        REPRESENTOR,
        VIRTUAL,
        UNKNOWN
    }
}

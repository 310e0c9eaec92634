package org.railscope.internal.model.roce;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A port of a host or a switch, by name. */
public record End(String node, String port, boolean onSwitch) implements Comparable<End> {
    private static final Pattern SHORT = Pattern.compile("Eth?(?=\\d)");
    private static final Pattern MANAGEMENT = Pattern.compile("(?:eth|mgmt|Ma|Management)\\d.*");

    /** EOS and NX-OS print {@code Et1} and {@code Eth1/1} for what LLDP and their configurations spell out. */
    public static String fullName(String switchPort) {
        Matcher abbreviated = SHORT.matcher(switchPort);
        return abbreviated.lookingAt() ? "Ethernet" + switchPort.substring(abbreviated.end()) : switchPort;
    }

    /** Whether it is a switch's management port, which forwards nothing. */
    public boolean isManagement() {
        return onSwitch && MANAGEMENT.matcher(port).matches();
    }

    @Override
    public int compareTo(End other) {
        int byNode = node.compareTo(other.node);
        return byNode != 0 ? byNode : port.compareTo(other.port);
    }

    @Override
    public String toString() {
        return port.isEmpty() || port.equals(NodeListing.ALL) ? node : node + " " + port;
    }
}

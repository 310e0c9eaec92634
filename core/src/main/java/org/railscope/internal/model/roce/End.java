package org.railscope.internal.model.roce;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.result.PortRef;

/** A port of a host or a switch, by name. */
public record End(String node, String port, boolean onSwitch) implements Comparable<End> {
    private static final Pattern SHORT = Pattern.compile("Eth?(?=\\d)");
    private static final Pattern MANAGEMENT = Pattern.compile("(?:eth|mgmt|Ma|Management)\\d.*");

    private static final Pattern NUMBERED = Pattern.compile("[A-Za-z]{1,20}(\\d{1,4})");

    /** EOS and NX-OS print {@code Et1} and {@code Eth1/1} for what LLDP and their configurations spell out. */
    public static String fullName(String switchPort) {
        Matcher abbreviated = SHORT.matcher(switchPort);
        return abbreviated.lookingAt() ? "Ethernet" + switchPort.substring(abbreviated.end()) : switchPort;
    }

    /** Its number is 0 on a host, and for a name such as Ethernet1/17 or swp4s1. */
    public PortRef ref() {
        Matcher numbered = NUMBERED.matcher(port);
        return new PortRef(node, null, onSwitch && numbered.matches() ? Integer.parseInt(numbered.group(1)) : 0, port);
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

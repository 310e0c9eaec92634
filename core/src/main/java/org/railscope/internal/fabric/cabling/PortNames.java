package org.railscope.internal.fabric.cabling;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.Adapters;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;

/** The ways in which people write a switch's port. */
final class PortNames {
    private static final Pattern PREFIX = Pattern.compile("^(?:[a-z]+ ?[-#:_.]? ?)?(?=\\d)");
    private static final Pattern LEADING_ZEROS = Pattern.compile("(?<!\\d)0+(?=\\d)");
    private static final Pattern SEPARATOR = Pattern.compile("(?<=\\d)(?:[/ :_-]{0,2}(?:port ?|p)|[-:s])(?=\\d)");
    private static final Pattern PLAIN = Pattern.compile("\\d{1,3}");
    private static final Pattern IN_MODULE_ONE = Pattern.compile("1/(\\d{1,3})");
    private static final Pattern IN_CAGE = Pattern.compile("(?:1/)?(\\d{1,2})/([12])");
    private static final int QUANTUM_2 = 0xd2f2;

    /** 64 ports and the aggregation node's. With more, it is split and numbers them otherwise. */
    private static final int QUANTUM_2_PORTS = 65;

    private PortNames() {}

    /** {@code Eth1/07}, {@code IB1/7} and {@code sw1p7} all become {@code 1/7}. A spreadsheet's {@code 7.0} is 7. */
    static String normal(String text) {
        String bare = PREFIX.matcher(text.strip().toLowerCase(Locale.ROOT))
                .replaceFirst("")
                .replaceFirst("[.,]0+$", "");
        return LEADING_ZEROS.matcher(SEPARATOR.matcher(bare).replaceAll("/")).replaceAll("");
    }

    /** Null when the node has no such port, or the spelling could mean several. */
    static @Nullable Port find(Topology topology, Node node, String text) {
        String name = normal(text);
        if (PLAIN.matcher(name).matches()) {
            return numbered(topology, node, Integer.parseInt(name));
        }
        List<Port> labelled = topology.ports(node).stream()
                .filter(port -> name.equals(port.label()) || ("1/" + name).equals(port.label()))
                .toList();
        if (!labelled.isEmpty()) {
            return Adapters.only(labelled);
        }
        if (node.deviceId() == QUANTUM_2 || node.description().contains(":MQM97")) {
            Matcher cage = IN_CAGE.matcher(name);
            return node.portCount() <= QUANTUM_2_PORTS && cage.matches()
                    ? numbered(
                            topology, node, 2 * (Integer.parseInt(cage.group(1)) - 1) + Integer.parseInt(cage.group(2)))
                    : null;
        }
        Matcher module = IN_MODULE_ONE.matcher(name);
        return module.matches() ? numbered(topology, node, Integer.parseInt(module.group(1))) : null;
    }

    private static @Nullable Port numbered(Topology topology, Node node, int number) {
        return number < 1 ? null : topology.port(node, number);
    }
}

package org.railscope.internal.fabric;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;

/** Finds what a person means by a node description, host, LID, GUID or GID. */
public final class Names {
    private static final Pattern LID = Pattern.compile("(?i)(?:lid[ :=]?)?(?:(\\d{1,5})|0x(\\p{XDigit}{1,4}))");
    private static final Pattern WITH_PORT = Pattern.compile("(?i)(.+?)(?::|/P?| port )(\\d{1,3})");

    private Names() {}

    /** A port and one of its LIDs. For a switch that is named without a port, the port is 0. */
    public record Match(Port port, int lid) {}

    /**
     * Everything that the name can mean: nothing when it is unknown, and several when it is ambiguous. A name may end in
     * {@code :PORT}, and {@code gpu001:mlx5_0} stands for the description {@code gpu001 mlx5_0}.
     */
    public static List<Match> find(Topology topology, String name) {
        String text = name.strip();
        List<Match> whole = findWhole(topology, text);
        Matcher withPort = WITH_PORT.matcher(text);
        if (!whole.isEmpty() || !withPort.matches()) {
            return whole;
        }
        Set<Match> ports = new LinkedHashSet<>();
        for (Match match : findWhole(topology, withPort.group(1))) {
            Port port = topology.port(match.port().node(), Integer.parseInt(withPort.group(2)));
            if (port != null && (port.number() > 0 || port.node().isSwitch())) {
                ports.add(new Match(port, port.lid()));
            }
        }
        return List.copyOf(ports);
    }

    private static List<Match> findWhole(Topology topology, String text) {
        List<Match> found = described(topology, node -> node.description().equals(text));
        if (!found.isEmpty()) {
            return found;
        }
        Matcher number = LID.matcher(text);
        if (number.matches()) {
            int lid =
                    number.group(1) != null ? Integer.parseInt(number.group(1)) : Integer.parseInt(number.group(2), 16);
            return topology.portsWithLid(lid).stream()
                    .map(port -> new Match(port, lid))
                    .toList();
        }
        Guid guid = Guid.tryParse(text);
        Gid gid = guid == null ? Gid.tryParse(text) : null;
        if (guid != null || gid != null) {
            return withGuid(topology, gid != null ? new Guid(gid.low()) : Objects.requireNonNull(guid));
        }
        String spaced = text.replaceFirst("[:/]", " ");
        found = described(
                topology,
                node -> node.description().equalsIgnoreCase(text)
                        || spaced.equalsIgnoreCase(node.host() + " " + node.device()));
        return found.isEmpty()
                ? described(topology, node -> text.equalsIgnoreCase(node.isSwitch() ? switchName(node) : node.host()))
                : found;
    }

    /** A port GUID names that port; a node GUID, all the node's. */
    public static List<Match> withGuid(Topology topology, Guid guid) {
        Node node = topology.node(guid);
        List<Match> all = node == null ? List.of() : endsOf(topology, node);
        List<Match> own =
                all.stream().filter(match -> guid.equals(match.port().guid())).toList();
        return own.isEmpty() ? all : own;
    }

    /** The {@code leaf01} of a managed switch's {@code MF0;leaf01:MQM8700/U1}; otherwise the description. */
    public static String switchName(Node node) {
        String description = node.description();
        int colon = description.lastIndexOf(':');
        return description.startsWith("MF0;") && colon > 4 ? description.substring(4, colon) : description;
    }

    private static List<Match> described(Topology topology, Predicate<Node> wanted) {
        return topology.nodes().stream()
                .filter(wanted)
                .flatMap(node -> endsOf(topology, node).stream())
                .toList();
    }

    private static List<Match> endsOf(Topology topology, Node node) {
        List<Port> cabled = topology.ports(node).stream()
                .filter(port -> topology.link(port) != null)
                .toList();
        List<Port> ends = node.isSwitch()
                ? List.of(Objects.requireNonNull(topology.port(node, 0)))
                : cabled.isEmpty() ? topology.ports(node) : cabled;
        return ends.stream().map(port -> new Match(port, port.lid())).toList();
    }
}

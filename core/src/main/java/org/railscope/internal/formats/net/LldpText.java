package org.railscope.internal.formats.net;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;

/** lldpctl and {@code lldpcli show neighbors}, plain and with {@code -f keyvalue}. */
public final class LldpText implements Block {
    public static final Format FORMAT = new Format(
            "lldpctl",
            Origin.NODE,
            List.of("LLDP neighbors", ", via: LLDP", ".via=LLDP", ", via: CDP", ".via=CDP"),
            LldpText::new);

    private static final int PATIENCE_LINES = 20;
    private static final Pattern HEADING =
            Pattern.compile("Interface: {1,20}([^\\s,]{1,32}), via: |lldp\\.(\\S{1,32})\\.via=");
    private static final Set<String> ID_TYPES = Set.of("ifname", "ifalias", "local", "mac", "ip", "unhandled");

    private final FactSink out;
    private final Neighbours neighbours;
    private String keyPrefix = "";
    private int strangeLines;

    private LldpText(FactSink out) {
        this.out = out;
        this.neighbours = new Neighbours(out);
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher heading = HEADING.matcher(text);
        int equals = text.indexOf('=');
        int colon = text.indexOf(':');
        if (heading.lookingAt()) {
            keyPrefix = heading.group(2) == null ? "" : "lldp." + heading.group(2) + ".";
            neighbours.start(heading.group(keyPrefix.isEmpty() ? 1 : 2), line);
        } else if (text.equals("LLDP neighbors:")) {
            out.recognised();
        } else if (!keyPrefix.isEmpty() && text.startsWith(keyPrefix) && equals > keyPrefix.length()) {
            readKey(text.substring(keyPrefix.length(), equals), text.substring(equals + 1));
        } else if (keyPrefix.isEmpty() && colon > 0 && colon < 20) {
            readField(text.substring(0, colon), text.substring(colon + 1).strip());
        } else {
            // A switch's description may run over several lines.
            return ++strangeLines < PATIENCE_LINES;
        }
        strangeLines = 0;
        return true;
    }

    private void readKey(String key, String value) {
        String last = key.substring(key.indexOf('.') + 1);
        if (ID_TYPES.contains(last)) {
            readField(
                    key.startsWith("port.") ? "PortID" : key.startsWith("chassis.") ? "ChassisID" : "",
                    last + " " + value);
        }
        switch (key) {
            case "chassis.name" -> readField("SysName", value);
            case "port.descr" -> readField("PortDescr", value);
            case "chassis.Bridge.enabled", "chassis.Router.enabled" -> readField("Capability", "Bridge, " + value);
            default -> {}
        }
    }

    private void readField(String key, String value) {
        int space = value.indexOf(' ');
        switch (key) {
            case "SysName" -> neighbours.set(Neighbours.Field.CHASSIS_NAME, value.equals("Not received") ? "" : value);
            case "ChassisID" -> neighbours.set(Neighbours.Field.CHASSIS_ID, value.substring(space + 1));
            case "PortDescr" ->
                neighbours.set(Neighbours.Field.PORT_DESCRIPTION, value.equals("Not received") ? "" : value);
            case "PortID" -> {
                neighbours.set(Neighbours.Field.PORT_ID_TYPE, value.substring(0, space + 1));
                neighbours.set(Neighbours.Field.PORT_ID, value.substring(space + 1));
            }
            case "Capability" ->
                neighbours.set(
                        Neighbours.Field.FORWARDS,
                        value.equals("Bridge, on") || value.equals("Router, on") ? value : "");
            default -> {}
        }
    }

    @Override
    public void close() {
        neighbours.close();
    }
}

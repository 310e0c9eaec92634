package org.railscope.internal.formats.net;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.JsonFeed;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;

/** lldpctl with {@code -f json}, where the names of interface and switch are keys, and {@code -f json0}, where they are values. */
public final class LldpJson implements Block, JsonFeed.Listener {
    public static final Format FORMAT = new Format("lldpctl", Origin.NODE, List.of("\"lldp\":"), LldpJson::new);

    private static final String INTERFACE = "lldp.interface.";
    private static final Pattern IN_CHASSIS =
            Pattern.compile("chassis\\.(?:(.+?)\\.)??(id\\.value|name\\.value|capability\\.(?:type|enabled))");

    private final FactSink out;
    private final Neighbours neighbours;
    private final JsonFeed feed = new JsonFeed(this);
    private String prefix = INTERFACE;
    private String capability = "";

    private LldpJson(FactSink out) {
        this.out = out;
        this.neighbours = new Neighbours(out);
    }

    @Override
    public boolean read(Line line) {
        return feed.feed(line);
    }

    @Override
    public void value(String path, String text, Line line) {
        if (path.equals(INTERFACE + "name")) {
            prefix = INTERFACE;
            neighbours.start(text, line);
        } else if (path.startsWith(INTERFACE) && path.endsWith(".via") && !path.equals(INTERFACE + "via")) {
            prefix = path.substring(0, path.length() - "via".length());
            neighbours.start(prefix.substring(INTERFACE.length(), prefix.length() - 1), line);
        } else if (path.startsWith(prefix)) {
            readField(path.substring(prefix.length()), text);
        }
    }

    private void readField(String path, String text) {
        Matcher chassis = IN_CHASSIS.matcher(path);
        String key = chassis.matches() ? chassis.group(2) : path;
        if (chassis.matches() && chassis.group(1) != null) {
            neighbours.set(Neighbours.Field.CHASSIS_NAME, chassis.group(1));
        }
        switch (key) {
            case "name.value" -> neighbours.set(Neighbours.Field.CHASSIS_NAME, text);
            case "id.value" -> neighbours.set(Neighbours.Field.CHASSIS_ID, text);
            case "capability.type" -> capability = text;
            case "capability.enabled" -> {
                if (text.equals("true") && (capability.equals("Bridge") || capability.equals("Router"))) {
                    neighbours.set(Neighbours.Field.FORWARDS, capability);
                }
            }
            case "port.id.type" -> neighbours.set(Neighbours.Field.PORT_ID_TYPE, text);
            case "port.id.value" -> neighbours.set(Neighbours.Field.PORT_ID, text);
            case "port.descr", "port.descr.value" -> neighbours.set(Neighbours.Field.PORT_DESCRIPTION, text);
            default -> {}
        }
    }

    @Override
    public void endObject(String path, Line line) {
        if (path.equals("lldp")) {
            out.recognised();
        }
    }

    @Override
    public void close() {
        neighbours.close();
    }
}

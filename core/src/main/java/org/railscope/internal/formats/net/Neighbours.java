package org.railscope.internal.formats.net;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.internal.model.wiring.Trait;

/** Gathers the neighbours that lldpctl lists, whichever of its forms names their fields. */
final class Neighbours {
    private final Listing listing;
    private final Map<String, List<Heard>> byNetdev = new LinkedHashMap<>();
    private @Nullable Heard current;

    private static final class Heard {
        private final Line line;
        private final Map<Field, String> fields = new EnumMap<>(Field.class);

        Heard(Line line) {
            this.line = line;
        }
    }

    enum Field {
        CHASSIS_NAME,
        CHASSIS_ID,
        PORT_ID_TYPE,
        PORT_ID,
        PORT_DESCRIPTION,
        /** Set when it bridges or routes. */
        FORWARDS
    }

    Neighbours(FactSink out) {
        listing = new Listing(out);
    }

    void start(String netdev, Line line) {
        current = new Heard(line);
        byNetdev.computeIfAbsent(netdev, name -> new ArrayList<>()).add(current);
    }

    void set(Field field, String value) {
        if (current != null && !value.isBlank()) {
            current.fields.putIfAbsent(field, Words.cut(value.strip(), 200));
        }
    }

    void close() {
        byNetdev.forEach((netdev, all) -> {
            // A card's own firmware, or hosts behind a switch that passes LLDP on, may be heard beside the switch.
            List<Heard> switches = all.stream()
                    .filter(heard -> heard.fields.containsKey(Field.FORWARDS))
                    .toList();
            for (Heard heard : switches.isEmpty() ? all : switches) {
                listing.add(Part.netdev(netdev), Trait.PEER, portOf(heard.fields), heard.line);
            }
        });
        listing.close();
    }

    private static @Nullable SwitchPort portOf(Map<Field, String> fields) {
        String name = fields.getOrDefault(Field.CHASSIS_NAME, fields.get(Field.CHASSIS_ID));
        String port = fields.get(Field.PORT_ID);
        String type = fields.getOrDefault(Field.PORT_ID_TYPE, "");
        // Where the id is a MAC or an SNMP index, the description holds the name that people use.
        if (port == null || type.equals("mac") || (type.equals("local") && port.matches("\\d{3,}"))) {
            port = fields.getOrDefault(Field.PORT_DESCRIPTION, port);
        }
        return name == null || port == null ? null : new SwitchPort(name, port);
    }
}

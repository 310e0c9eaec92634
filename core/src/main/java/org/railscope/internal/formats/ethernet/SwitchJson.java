package org.railscope.internal.formats.ethernet;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.input.JsonFeed;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.roce.Counted;

/** SONiC's config_db.json, and EOS's LLDP neighbours and PFC counters in JSON. */
final class SwitchJson implements Block, JsonFeed.Listener {
    private static final Pattern START = Pattern.compile("\"(?:DEVICE_METADATA|DSCP_TO_TC_MAP|TC_TO_PRIORITY_GROUP_MAP"
            + "|PORT_QOS_MAP|interfaceCounters|lldpNeighbors)\" ?:");

    private final Notes notes;
    private final JsonFeed feed = new JsonFeed(this);
    private final SonicConfig sonic = new SonicConfig();
    private boolean ended;
    private String port = "";
    private String farPort = "";
    private @Nullable String farNode;
    private @Nullable Line portLine;

    SwitchJson(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return START.matcher(text).find();
    }

    @Override
    public boolean read(Line line) {
        if (ended) {
            return false;
        }
        ended = !feed.feed(line);
        return true;
    }

    @Override
    public void value(String path, String text, Line line) {
        int first = path.indexOf('.');
        int last = path.lastIndexOf('.');
        String field = path.substring(last + 1);
        if (path.startsWith("lldpNeighbors")) {
            readNeighbour(path, field, text, line);
        } else if (first < last && path.startsWith("interfaceCounters.")) {
            String row = path.substring(first + 1, last);
            if (!row.contains(".") && (field.equals("rxFrames") || field.equals("txFrames"))) {
                notes.ofSwitch(line);
                notes.count(
                        row,
                        field,
                        field.startsWith("r") ? Counted.Kind.PAUSES_RECEIVED : Counted.Kind.PAUSES_SENT,
                        Counted.ANY,
                        text,
                        line);
            }
        } else if (first < last) {
            sonic.add(path.substring(0, first), path.substring(first + 1, last), field, text, line);
        }
    }

    private void readNeighbour(String path, String field, String text, Line line) {
        int detail = path.indexOf(".lldpNeighborInfo");
        if (detail > path.indexOf('.')) {
            port = path.substring(path.indexOf('.') + 1, detail);
        }
        switch (field) {
            case "port" -> port = text;
            case "systemName", "neighborDevice" -> farNode = text;
            case "interfaceId", "neighborPort" -> {
                farPort = text.replace("\"", "");
                portLine = line;
            }
            default -> {}
        }
    }

    @Override
    public void endObject(String path, Line line) {
        if (path.equals("lldpNeighbors") || path.endsWith(".lldpNeighborInfo")) {
            if (portLine != null) {
                notes.neighbour(port, farNode, farPort, portLine);
            }
            portLine = null;
            farNode = null;
        }
        sonic.ended(path);
    }

    @Override
    public void close() {
        sonic.enter(notes);
    }
}

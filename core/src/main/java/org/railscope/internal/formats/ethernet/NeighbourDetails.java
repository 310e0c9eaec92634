package org.railscope.internal.formats.ethernet;

import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;

/** LLDP with a paragraph for each neighbour: the detail of EOS and NX-OS. */
final class NeighbourDetails implements Block {
    private static final Pattern START =
            Pattern.compile("Interface (\\S{1,40}) detected \\d{1,4} LLDP neighbors.*" + "|Chassis id: .*");
    private static final Pattern FIELD =
            Pattern.compile("(?:- )?(Local Port id|Port id|Port ID|System Name) *: +\"?([^\"]{1,253})\"?");
    /** NX-OS does not indent, and a system's description may run over several lines. */
    private static final int PATIENCE_LINES = 12;

    private final Notes notes;
    private @Nullable Line portLine;
    private String port = "";
    private String farPort = "";
    private @Nullable String farNode;
    private int strangeLines;

    NeighbourDetails(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return START.matcher(text).matches();
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().strip(), 1000);
        Matcher start = START.matcher(text);
        Matcher field = FIELD.matcher(text);
        if (start.matches()) {
            close();
            port = Objects.requireNonNullElse(start.group(1), "");
        } else if (text.startsWith("Neighbor ") && text.contains(", age ")) {
            close();
        } else if (field.matches()) {
            readField(field.group(1), field.group(2).strip(), line);
        } else if (!line.text().startsWith(" ")) {
            return !text.startsWith("Total entries")
                    && !PortRows.starts(text)
                    && !RunningConfig.starts(text)
                    && ++strangeLines < PATIENCE_LINES;
        }
        strangeLines = 0;
        return true;
    }

    private void readField(String key, String value, Line line) {
        if (key.startsWith("Local")) {
            port = value;
        } else if (key.startsWith("Sys")) {
            farNode = value.equals("null") ? null : value;
        } else if (portLine == null) {
            // EOS prints a second Port ID, that of link aggregation.
            farPort = value;
            portLine = line;
        }
    }

    @Override
    public void close() {
        if (portLine != null && !port.isEmpty()) {
            notes.neighbour(port, farNode, farPort, portLine);
        }
        portLine = null;
        farNode = null;
    }
}

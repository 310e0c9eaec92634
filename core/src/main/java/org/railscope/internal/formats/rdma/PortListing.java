package org.railscope.internal.formats.rdma;

import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.rdma.RdmaPort;

/** ibstat, ibstatus, ibv_devinfo and ibdev2netdev, which list the same ports in different words. */
public final class PortListing implements Block {
    public static final Format FORMAT = new Format(
            "RDMA ports",
            Origin.NODE,
            List.of(
                    "CA 'ml",
                    "CA 'ib",
                    "CA 'ro",
                    "CA 'hf",
                    "CA 'bn",
                    "CA 'ir",
                    "CA 'rx",
                    "CA: 'm",
                    "CA: 'i",
                    "CA: 'r",
                    "CA type: M",
                    "Infiniband device '",
                    "hca_id:",
                    " port 1 ==> ",
                    " port 2 ==> "),
            PortListing::new);

    private static final int PATIENCE_LINES = 6;
    private static final Pattern ADAPTER = Pattern.compile(
            "CA:? '([^']{1,64})'|hca_id:\\s{1,40}(\\S{1,64})|Infiniband device '([^']{1,64})' port (\\d{1,3}) status:");
    private static final Pattern PORT = Pattern.compile("Port (\\d{1,3}):|port:\\s{1,40}(\\d{1,3})");
    private static final Pattern NETDEV = Pattern.compile("(\\w{1,64}) port (\\d{1,3}) ==> \\S{1,32} \\((Up|Down)\\)");
    private static final Pattern STATE = Pattern.compile("(?:\\d: |PORT_)?(DOWN|INIT|ARME|ACTI)[A-Z_]{0,9}(?:\\s.*)?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,6}(?:\\.\\d)?");

    private final FactSink out;
    private String hca = "unnamed HCA";
    private int port = 1;
    private @Nullable Line stateLine;
    private RdmaPort.State state = RdmaPort.State.DOWN;
    private String physicalState = "";
    private LinkLayer linkLayer = LinkLayer.UNKNOWN;
    private double gbps;
    private int activeMtu;
    private int strangeLines;

    private PortListing(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher adapter = ADAPTER.matcher(text);
        Matcher heading = PORT.matcher(text);
        int colon = text.indexOf(':');
        if (adapter.matches()) {
            close();
            hca = adapter.group(adapter.group(1) != null ? 1 : adapter.group(2) != null ? 2 : 3);
            port = adapter.group(4) == null ? 1 : Integer.parseInt(adapter.group(4));
            out.recognised();
        } else if (heading.matches()) {
            close();
            port = Integer.parseInt(heading.group(heading.group(1) != null ? 1 : 2));
        } else if (text.contains(" ==> ")) {
            // Its Up and Down describe the netdev: on InfiniBand the port is often active while ib0 is down.
            if (NETDEV.matcher(text).find()) {
                out.recognised();
            }
        } else if (colon > 0 && colon < 40) {
            boolean known = readField(
                    text.substring(0, colon).toLowerCase(Locale.ROOT),
                    text.substring(colon + 1).strip(),
                    line);
            return known || Character.isWhitespace(line.text().charAt(0)) || ++strangeLines < 3 * PATIENCE_LINES;
        } else if (!Character.isWhitespace(line.text().charAt(0))) {
            return ++strangeLines < PATIENCE_LINES;
        }
        strangeLines = 0;
        return true;
    }

    private boolean readField(String key, String value, Line line) {
        Matcher number = NUMBER.matcher(value);
        switch (key) {
            case "state" -> readState(value.toUpperCase(Locale.ROOT), line);
            case "physical state", "phys state", "phys_state" ->
                physicalState = Words.cut(value, 40).replaceAll("^\\d+: | \\(\\d+\\)$", "");
            case "link layer", "link_layer" ->
                linkLayer = value.startsWith("Eth")
                        ? LinkLayer.ETHERNET
                        : value.startsWith("I") ? LinkLayer.INFINIBAND : linkLayer;
            case "rate" -> gbps = number.lookingAt() ? Double.parseDouble(number.group()) : 0;
            case "active_mtu" -> activeMtu = number.lookingAt() ? (int) Double.parseDouble(number.group()) : 0;
            default -> {
                return false;
            }
        }
        return true;
    }

    private void readState(String value, Line line) {
        Matcher word = STATE.matcher(value);
        for (RdmaPort.State known : RdmaPort.State.values()) {
            if (stateLine == null && word.matches() && known.name().startsWith(word.group(1))) {
                state = known;
                stateLine = line;
            }
        }
    }

    @Override
    public void close() {
        if (stateLine != null) {
            out.add(new RdmaPort(hca, port, state, physicalState, linkLayer, gbps, activeMtu), stateLine);
        }
        stateLine = null;
        physicalState = "";
        linkLayer = LinkLayer.UNKNOWN;
        gbps = 0;
        activeMtu = 0;
    }
}

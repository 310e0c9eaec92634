package org.railscope.internal.formats.pci;

import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.gpu.EmptyPciBus;

/** The lines of {@code lspci -t}. A device's bus is the last bracket to its left, on its own line or one above. */
final class PciTree {
    private static final Pattern BRANCH =
            Pattern.compile("[-+|\\\\][-+|\\\\ ]{0,400}(?:\\[\\p{XDigit}{4}:\\p{XDigit}{2}\\]|\\p{XDigit}{2}\\.[0-7])");
    private static final Pattern TOKEN = Pattern.compile(
            "\\[(?:(\\p{XDigit}{4}):)?(\\p{XDigit}{2})(?:-\\p{XDigit}{2})?\\]|(\\p{XDigit}{2})\\.([0-7])(?: {1,2}(\\S.*))?");

    /** Buses by the column of their bracket. */
    private final TreeMap<Integer, Integer> buses = new TreeMap<>();

    private int domain;

    record Leaf(Bdf address, String description) {}

    static boolean isBranch(String text) {
        return BRANCH.matcher(text).lookingAt();
    }

    /** The named device at the line's end, if there is one. */
    @Nullable
    Leaf read(Line line, FactSink out, BusTree paths) {
        String text = Words.cut(line.text(), 1000);
        Matcher token = TOKEN.matcher(text);
        out.recognised();
        Bdf bridge = null;
        while (token.find()) {
            buses.tailMap(token.start()).clear();
            if (token.group(2) != null) {
                domain = token.group(1) == null ? domain : Integer.parseInt(token.group(1), 16);
                int bus = Integer.parseInt(token.group(2), 16);
                if (token.group(1) != null) {
                    paths.addRoot(domain, bus);
                } else if (bridge != null) {
                    paths.addBridge(bridge, bus);
                }
                buses.put(token.start(), bus);
                if (text.substring(token.end()).strip().equals("--")) {
                    out.add(new EmptyPciBus(bus), line);
                }
            } else if (!buses.isEmpty()) {
                int bus = buses.lastEntry().getValue();
                Bdf address =
                        new Bdf(domain, bus, Integer.parseInt(token.group(3), 16), Integer.parseInt(token.group(4)));
                if (token.group(5) != null) {
                    return new Leaf(address, token.group(5));
                }
                bridge = address;
            }
        }
        return null;
    }
}

package org.railscope.internal.formats.ethernet;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Marks;
import org.railscope.internal.model.roce.NodeListing;

/** {@code mlnx_qos -i}, {@code dcb pfc}, {@code dcb app} and {@code ethtool -a}. */
final class NicQos implements Block {
    private static final Pattern START =
            Pattern.compile("DCBX mode: |Priority trust state|PFC configuration:|pfc-cap |prio-pfc "
                    + "|dscp-prio |Pause parameters for |={1,20} show configuration for device ");
    private static final Pattern OTHER =
            Pattern.compile("dscp2prio|default priority|Receive buffer|Cable len|priority[ :]"
                    + "|buffer |tc: |Autonegotiate:|[RT]X negotiated:|Application Priority");
    private static final Pattern TYPED = Pattern.compile("(?:-i ?|--interface[= ]|\\bdev )([\\w.-]{1,15})(?:\\s|$)");
    private static final Pattern HEADING = Pattern.compile("(?:parameters for|for device) ([\\w.-]{1,15})");
    private static final Pattern DSCPS = Pattern.compile("prio:([0-7]) dscp:([\\d,]{1,200})");

    private final Notes notes;
    private String port;
    private Map<Integer, Integer> dscps = new HashMap<>();
    private boolean pauses;

    NicQos(Notes notes, Line first) {
        this.notes = notes;
        Matcher typed = TYPED.matcher(first.command());
        port = typed.find() ? typed.group(1) : NodeListing.UNNAMED;
    }

    static boolean starts(String text) {
        return START.matcher(text).lookingAt();
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().strip(), 2000);
        List<String> words = Values.words(text);
        Matcher heading = HEADING.matcher(text);
        Matcher mapped = DSCPS.matcher(text);
        if (starts(text) && heading.find()) {
            port = heading.group(1);
            pauses = false;
        } else if (text.startsWith("Priority trust state")) {
            dscps = new HashMap<>();
            Knob.Trust trust = text.endsWith("dscp") ? Knob.Trust.DSCP : text.endsWith("pcp") ? Knob.Trust.PCP : null;
            notes.put(port, Knob.TRUST, trust, line);
            notes.assume(port, Knob.DSCP_MAP, Marks.byHighBits(), line);
        } else if (mapped.matches()) {
            Marks.parse(mapped.group(2), Marks.DSCPS)
                    .forEach(dscp -> dscps.put(dscp, Integer.parseInt(mapped.group(1))));
            notes.put(port, Knob.DSCP_MAP, Map.copyOf(dscps), line);
        } else if (text.startsWith("enabled")) {
            notes.put(port, Knob.PFC, switchedOn(words.subList(1, words.size()), "1"), line);
        } else if (words.contains("prio-pfc") && starts(text)) {
            int at = words.indexOf("prio-pfc") + 1;
            notes.put(
                    port,
                    Knob.PFC,
                    switchedOn(words.subList(at, Math.min(words.size(), at + Marks.PRIORITIES)), ":on"),
                    line);
        } else if (text.startsWith("dscp-prio ")) {
            readAppTable(words, line);
        } else if (text.startsWith("RX:") || text.startsWith("TX:")) {
            pauses |= text.endsWith("on");
            notes.put(port, Knob.GLOBAL_PAUSE, pauses, line);
        } else {
            return starts(text) || OTHER.matcher(text).lookingAt();
        }
        return true;
    }

    /** Null when the row is cut short. */
    private static @Nullable Set<Integer> switchedOn(List<String> cells, String on) {
        Set<Integer> priorities = new TreeSet<>();
        for (int priority = 0; priority < cells.size(); priority++) {
            if (cells.get(priority).endsWith(on)) {
                priorities.add(priority);
            }
        }
        return cells.size() == Marks.PRIORITIES ? priorities : null;
    }

    // dscp-prio AF31:3 CS6:6. A driver trusts DSCP once it has such an entry; what it does with other values varies.
    private void readAppTable(List<String> words, Line line) {
        Map<Integer, Integer> map = new HashMap<>();
        for (String word : words) {
            int colon = word.indexOf(':');
            Integer priority = Values.number(word.substring(colon + 1));
            if (colon > 0 && priority != null && priority < Marks.PRIORITIES) {
                Marks.parse(word.substring(0, colon), Marks.DSCPS)
                        .forEach(dscp -> map.merge(dscp, priority, Math::max));
            }
        }
        notes.put(port, Knob.TRUST, Knob.Trust.DSCP, line);
        notes.put(port, Knob.DSCP_MAP, map, line);
    }
}

package org.railscope.internal.formats.ethernet;

import java.util.List;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.NodeListing;

/** {@code ip route} and {@code ip rule}, for IPv4: which interfaces have a gateway, and whether sources are told apart. */
final class RouteListing implements Block {
    private static final Pattern ROUTE = Pattern.compile(
            "(?:(?:local|broadcast|unreachable|blackhole) )?(?:default|nexthop|\\d{1,3}\\.[\\d./]{5,16}) (?:via|dev|proto|nhid|metric|table) ");
    private static final Pattern RULE =
            Pattern.compile("(?:\\d{1,10}:\\s{1,8})?(?:not )?from \\S{1,50} .{0,200}lookup ");

    private final Notes notes;
    private boolean listed;
    private boolean sourceRules;
    private boolean fromStart;

    RouteListing(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return ROUTE.matcher(text).lookingAt() || RULE.matcher(text).lookingAt();
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        List<String> words = Values.words(Words.cut(text, 2000));
        if (RULE.matcher(text).lookingAt()) {
            sourceRules |=
                    !"all".equals(Values.after("from", words)) || words.contains("oif") || text.contains("l3mdev");
            fromStart |= text.endsWith("lookup local");
            // Rules that select by source stand between those for the local and the main table.
            if (sourceRules || (fromStart && "main".equals(Values.after("lookup", words)) && !notes.isFiltered(line))) {
                notes.put(NodeListing.ALL, Knob.SOURCE_RULES, sourceRules, line);
            }
            return true;
        }
        if (!ROUTE.matcher(text).lookingAt()) {
            return false;
        }
        String netdev = Values.after("dev", words);
        String gateway = Values.after("via", words);
        if (netdev != null && gateway != null && (gateway.equals("inet6") || HostNames.isAddress(gateway))) {
            notes.put(netdev, Knob.GATEWAY, true, line);
        }
        String command = line.command().strip();
        if (!listed && command.matches("(?:sudo )?ip (?:-4 )?r\\w{0,4}(?: (?:show|list))?(?: table all)?")) {
            listed = true;
            notes.put(NodeListing.ALL, Knob.ALL_TABLES, command.endsWith(" all"), line);
        }
        return true;
    }
}

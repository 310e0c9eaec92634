package org.railscope.internal.formats.net;

import java.util.List;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** {@code ip route}: which interfaces carry a default route. */
public final class IpRoutes {
    public static final Format FORMAT = Format.ofLines(
            "ip", Origin.NODE, List.of("default via ", "default dev ", " scope link src "), IpRoutes::read);

    private IpRoutes() {}

    // default via 10.0.0.1 dev bond0 proto static; 10.1.0.0/24 dev eth2 proto kernel scope link src 10.1.0.7
    private static void read(Line line, FactSink out) {
        List<String> words = Values.words(line.text());
        String netdev = Values.after("dev", words);
        String table = Values.after("table", words);
        // A rail often has a default route in a table of its own, for source routing.
        if (netdev == null || (table != null && !table.equals("main"))) {
            return;
        }
        Listing listing = new Listing(out);
        String source = Values.after("src", words);
        if (words.get(0).equals("default")) {
            listing.add(Part.netdev(netdev), Trait.DEFAULT_ROUTE, true, line);
        } else if (source != null && HostNames.isAddress(source) && words.contains("kernel")) {
            int slash = words.get(0).indexOf('/');
            Integer bits = slash < 0 ? null : Values.number(words.get(0).substring(slash + 1));
            listing.add(Part.netdev(netdev), Trait.IP, bits == null ? source : source + "/" + bits, line);
        }
        listing.close();
    }
}

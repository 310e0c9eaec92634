package org.railscope.internal.assemble.wiring;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.wire.HeardLldp;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.internal.model.wiring.Trait;

/** Gives an interface the switch port that LLDP in a capture names, where the capture can be tied to it. */
final class CapturedPeers {
    private CapturedPeers() {}

    /** {@code isOwn} tells whether the capture lies with this host's files, without which a name or an index means nothing. */
    static void enter(Ledger ledger, List<Observed<HeardLldp>> captures, Predicate<Observed<?>> isOwn) {
        for (Observed<HeardLldp> seen : captures) {
            HeardLldp heard = seen.fact();
            Set<String> ownMacs = new HashSet<>();
            List<Part> recorded = new ArrayList<>();
            List<Part> speaking = new ArrayList<>();
            for (Part netdev : ledger.parts(Part.Kind.NETDEV)) {
                Set<String> macs =
                        ledger.all(netdev, ledger.has(netdev, Trait.PERMANENT_MAC) ? Trait.PERMANENT_MAC : Trait.MAC);
                ownMacs.addAll(macs);
                if (!hasCable(ledger, netdev)) {
                    continue;
                }
                if (netdev.name().equals(heard.netdev())
                        || ledger.all(netdev, Trait.INDEX).contains(heard.index())) {
                    recorded.add(netdev);
                }
                // LLDP never crosses a switch, so a host that speaks in the capture is at one end of the captured link.
                if (heard.speakers().stream().anyMatch(speaker -> macs.contains(speaker.mac()))) {
                    speaking.add(netdev);
                }
            }
            List<Part> tied = !recorded.isEmpty() && isOwn.test(seen)
                    ? recorded
                    : heard.speakers().size() == 2 ? speaking : List.of();
            List<HeardLldp.Speaker> others = heard.speakers().stream()
                    .filter(speaker -> speaker.maybeSwitch() && !ownMacs.contains(speaker.mac()))
                    .toList();
            SwitchPort peer = others.size() == 1 ? others.get(0).port() : null;
            if (tied.size() == 1 && peer != null) {
                ledger.add(tied.get(0), Trait.PEER, peer, others.get(0).evidence());
            }
        }
    }

    private static boolean hasCable(Ledger ledger, Part netdev) {
        return !ledger.has(netdev, Trait.PARENT)
                && ledger.all(netdev, Trait.KIND).stream()
                        .allMatch(kind -> kind == Netdev.Kind.ETHERNET || kind == Netdev.Kind.UNKNOWN);
    }
}

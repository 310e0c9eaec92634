package org.railscope.internal.assemble.wiring;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.wiring.Claims;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.internal.model.wiring.Trait;

/** A host's network interfaces, and how they are stacked. */
final class Netdevs {
    /** A listing's {@code link/ether} holds for bonds and VLANs too, so the more particular kind wins. */
    private static final List<Netdev.Kind> PARTICULAR_FIRST = List.of(
            Netdev.Kind.LOOPBACK,
            Netdev.Kind.BOND,
            Netdev.Kind.VLAN,
            Netdev.Kind.BRIDGE,
            Netdev.Kind.REPRESENTOR,
            Netdev.Kind.IPOIB,
            Netdev.Kind.VIRTUAL,
            Netdev.Kind.ETHERNET);

    /** The names that the kernel and the usual tools give to bonds, VLANs and partitions. */
    private static final Pattern NAMED_AS_UPPER = Pattern.compile("(?:bond|team).*|.+\\.\\p{XDigit}{1,4}");

    private final Ledger ledger;
    private final Map<String, Netdev> byName = new LinkedHashMap<>();

    Netdevs(Ledger ledger) {
        this.ledger = ledger;
        List<Part> parts = ledger.parts(Part.Kind.NETDEV);
        Map<Part, Integer> order = new HashMap<>();
        for (Part part : parts) {
            // `ip -br` prints no index, but prints in that order.
            List<Claims.Claim<Boolean>> listed = ledger.claims(part, Trait.PRESENT);
            int line = listed.isEmpty()
                    ? Integer.MAX_VALUE
                    : (int) Math.min(listed.get(0).evidence().line() + (1 << 24), Integer.MAX_VALUE);
            order.put(part, Objects.requireNonNullElse(ledger.one(part, Trait.INDEX), line));
        }
        parts.sort(Comparator.comparing(part -> order.getOrDefault(part, 0)));
        for (Part part : parts) {
            byName.put(part.name(), build(part));
        }
    }

    private Netdev build(Part part) {
        String permanent = mac(part, Trait.PERMANENT_MAC);
        String parent = ledger.one(part, Trait.PARENT);
        // The two ends of a veth pair name each other.
        boolean paired = parent != null && part.name().equals(ledger.one(Part.netdev(parent), Trait.PARENT));
        Set<SwitchPort> peers = ledger.all(part, Trait.PEER);
        return new Netdev(
                part.name(),
                paired ? Netdev.Kind.VIRTUAL : kind(part, parent),
                ledger.one(part, Trait.ADDRESS),
                permanent != null ? permanent : mac(part, Trait.MAC),
                addresses(part),
                ledger.one(part, Trait.MTU),
                ledger.one(part, Trait.RUNNING),
                ledger.one(part, Trait.MASTER),
                paired ? null : parent,
                ledger.has(part, Trait.DEFAULT_ROUTE),
                peers.isEmpty() ? null : ledger.one(part, Trait.PEER),
                ledger.evidence(part));
    }

    /** Only the last 8 bytes of an IPoIB address last; the first change with the queue pair and the subnet. */
    private @Nullable String mac(Part part, Trait<String> trait) {
        List<Claims.Claim<String>> claims = ledger.claims(part, trait);
        Guid first = claims.isEmpty() ? null : ipoibGuid(claims.get(0).value());
        if (first != null && claims.stream().allMatch(claim -> first.equals(ipoibGuid(claim.value())))) {
            return claims.get(0).value();
        }
        return ledger.agreed(claims);
    }

    static @Nullable Guid ipoibGuid(@Nullable String mac) {
        return mac == null || mac.length() != 59 ? null : Guid.tryParse(mac.substring(36));
    }

    private Netdev.Kind kind(Part part, @Nullable String parent) {
        Set<Netdev.Kind> kinds = ledger.all(part, Trait.KIND);
        for (Netdev.Kind kind : PARTICULAR_FIRST) {
            if (kinds.contains(kind)) {
                return kind != Netdev.Kind.ETHERNET || parent == null
                        ? kind
                        : part.name().startsWith(parent + ".") ? Netdev.Kind.VLAN : Netdev.Kind.VIRTUAL;
            }
        }
        return part.name().equals("lo") ? Netdev.Kind.LOOPBACK : Netdev.Kind.UNKNOWN;
    }

    private List<String> addresses(Part part) {
        Map<String, String> byAddress = new LinkedHashMap<>();
        for (String address : ledger.all(part, Trait.IP)) {
            int slash = address.indexOf('/');
            byAddress.merge(
                    slash < 0 ? address : address.substring(0, slash),
                    address,
                    (old, next) -> old.contains("/") ? old : next);
        }
        List<String> addresses = new ArrayList<>(byAddress.values());
        addresses.sort(Comparator.comparing(address -> address.contains(":")));
        return List.copyOf(addresses);
    }

    Collection<Netdev> all() {
        return byName.values();
    }

    @Nullable
    Netdev get(@Nullable String name) {
        return byName.get(name);
    }

    /** Whether it rests on another interface, and so is no port's own. */
    boolean isUpper(String name) {
        Netdev netdev = byName.get(name);
        if (netdev != null && netdev.parent() != null) {
            return true;
        }
        return switch (netdev == null ? Netdev.Kind.UNKNOWN : netdev.kind()) {
            case BOND, VLAN, BRIDGE, VIRTUAL -> true;
            case UNKNOWN -> NAMED_AS_UPPER.matcher(name).matches();
            case LOOPBACK, ETHERNET, IPOIB, REPRESENTOR -> false;
        };
    }

    /** Everything that rests on it, nearest first. */
    List<String> above(String name) {
        List<String> found = new ArrayList<>(List.of(name));
        for (int next = 0; next < found.size(); next++) {
            Netdev lower = byName.get(found.get(next));
            if (lower != null && lower.master() != null && !found.contains(lower.master())) {
                found.add(lower.master());
            }
            for (Netdev netdev : byName.values()) {
                if (found.get(next).equals(netdev.parent()) && !found.contains(netdev.name())) {
                    found.add(netdev.name());
                }
            }
        }
        return found.subList(1, found.size());
    }
}

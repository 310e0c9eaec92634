package org.railscope.internal.checks.env;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import org.railscope.internal.model.NcclRelease;

/** The list syntax of NCCL_IB_HCA and NCCL_SOCKET_IFNAME, as NCCL's {@code parseStringList} reads it. */
record NameList(boolean inverted, boolean exact, List<Item> items, int dropped) {
    static final int ANY_PORT = -1;

    record Item(String name, int port) {
        @Override
        public String toString() {
            return port == ANY_PORT ? name : name + ":" + port;
        }
    }

    static NameList parse(String value, int mostItems, NcclRelease release) {
        boolean inverted = value.startsWith("^");
        String rest = inverted ? value.substring(1) : value;
        boolean exact = rest.startsWith("=") && release.since(5, 6);
        List<Item> items = new ArrayList<>();
        for (String entry : rest.substring(exact ? 1 : 0).split(",", -1)) {
            String[] fields = entry.split(":", -1);
            if (!fields[0].isEmpty()) {
                boolean anyPort = fields.length == 1 || (fields[1].isEmpty() && release.since(30, 7));
                items.add(new Item(fields[0], anyPort ? ANY_PORT : (int) CNumbers.parse(fields[1], 10)));
            }
        }
        int kept = Math.min(items.size(), mostItems);
        return new NameList(inverted, exact, items.subList(0, kept), items.size() - kept);
    }

    boolean selects(String name, int port) {
        return (items.isEmpty() || items.stream().anyMatch(item -> matches(item, name, port))) != inverted;
    }

    boolean matches(Item item, String name, int port) {
        return (exact ? name.equals(item.name()) : name.startsWith(item.name()))
                && (port == ANY_PORT || item.port() == ANY_PORT || port == item.port());
    }

    /** Whether a whole name, such as mlx5_1, takes this longer one, such as mlx5_10, which no entry asks for. */
    boolean overreaches(Item item, String name, int port, Collection<String> allNames) {
        return matches(item, name, port)
                && allNames.contains(item.name())
                && items.stream()
                        .filter(other -> matches(other, name, port))
                        .allMatch(other -> !other.name().equals(name) && allNames.contains(other.name()));
    }

    /** Explains an entry that was written in a syntax that NCCL does not have. */
    Optional<String> syntaxSlip() {
        return items.stream().anyMatch(item -> item.name().matches(".*[\\s\"'*\\[{^=#].*"))
                ? Optional.of("Spaces, quotes, wildcards, and ^ or = after the start count as part of a name")
                : Optional.empty();
    }
}

package org.railscope.internal.fleet;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Words;
import org.railscope.result.Evidence;
import org.railscope.result.FleetComparison.Difference;

/** Compares the hosts of one hardware group, item by item. */
final class Majority {
    /** The kernel reserves a little more memory on one boot than on another; a lost module of 64 is 1.6%. */
    private static final double MEMORY_TOLERANCE = 0.01;

    final List<Difference> differences = new ArrayList<>();
    final Set<String> compared = new HashSet<>();
    private final String hardware;
    private final List<Profile> hosts;
    private final Map<String, Profile> byName = new HashMap<>();

    Majority(String hardware, List<Profile> hosts) {
        this.hardware = hardware;
        this.hosts = hosts;
        hosts.forEach(host -> byName.put(host.host(), host));
        itemsOf(hosts).stream().filter(item -> !isOfPort(item)).forEach(item -> compare(item, hosts));
        // Where a card is missing or the names follow other rules, one name does not mean one port.
        Map<String, List<Profile>> byNames = new TreeMap<>();
        for (Profile host : hosts) {
            Cell names = host.get(SysfsItems.PORT_NAMES);
            if (names != null) {
                byNames.computeIfAbsent(names.value(), key -> new ArrayList<>()).add(host);
            }
        }
        for (List<Profile> alike : byNames.values()) {
            itemsOf(alike).stream().filter(Majority::isOfPort).forEach(item -> compare(item, alike));
        }
        dropRestatedCounts();
        differences.sort(Comparator.comparing(Difference::item));
    }

    private static boolean isOfPort(String item) {
        return item.startsWith("port.");
    }

    private static Set<String> itemsOf(List<Profile> hosts) {
        Set<String> items = new HashSet<>();
        hosts.forEach(host -> items.addAll(host.items().keySet()));
        return items;
    }

    private void compare(String item, List<Profile> among) {
        Map<String, List<Profile>> byValue = new TreeMap<>();
        int known = 0;
        for (Profile host : among) {
            Cell cell = host.get(item);
            if (cell != null) {
                known++;
                String value =
                        item.equals(CommandItems.MEMORY) ? nearest(cell.value(), byValue.keySet()) : cell.value();
                byValue.computeIfAbsent(value, key -> new ArrayList<>()).add(host);
            }
        }
        if (known < 2) {
            return;
        }
        compared.add(item);
        List<Map.Entry<String, List<Profile>>> camps = new ArrayList<>(byValue.entrySet());
        camps.sort(Comparator.comparingInt(camp -> -camp.getValue().size()));
        int largest = camps.get(0).getValue().size();
        String expected = 2 * largest > known ? camps.remove(0).getKey() : null;
        for (Map.Entry<String, List<Profile>> camp : camps) {
            Profile first = camp.getValue().get(0);
            Cell cell = Objects.requireNonNull(first.get(item));
            differences.add(new Difference(
                    item,
                    hardware,
                    expected,
                    expected == null ? 0 : largest,
                    cell.value(),
                    camp.getValue().stream().map(Profile::host).toList(),
                    evidence(first.host(), item),
                    null));
        }
    }

    Evidence evidence(String host, String item) {
        Profile profile = Objects.requireNonNull(byName.get(host));
        return Objects.requireNonNull(profile.get(item)).evidence(profile.folder());
    }

    private static String nearest(String size, Set<String> seen) {
        double own = kibibytes(size);
        return seen.stream()
                .filter(other -> Math.abs(kibibytes(other) - own) <= MEMORY_TOLERANCE * own)
                .findFirst()
                .orElse(size);
    }

    private static double kibibytes(String size) {
        return size.matches("\\d{1,15} kB") ? Long.parseLong(size.substring(0, size.indexOf(' '))) : Double.NaN;
    }

    /** The count of active ports is for hosts whose ports cannot be compared by name. */
    private void dropRestatedCounts() {
        Set<String> named = differences.stream()
                .filter(difference ->
                        isOfPort(difference.item()) && difference.item().endsWith(".state"))
                .flatMap(difference -> difference.hosts().stream())
                .collect(Collectors.toSet());
        differences.removeIf(difference ->
                difference.item().equals(SysfsItems.PORTS_ACTIVE) && named.containsAll(difference.hosts()));
    }

    /** One sentence for each set of hosts whose snapshots lack what others show. */
    List<String> gaps() {
        Set<String> families = new TreeSet<>(Set.of(CommandItems.ACS));
        itemsOf(hosts).forEach(item -> families.add(Profile.family(item)));
        Map<String, List<String>> lacking = new TreeMap<>();
        for (Profile host : hosts) {
            Set<String> missing = new TreeSet<>(families);
            missing.removeAll(host.wholeFamilies().keySet());
            host.items().keySet().forEach(item -> missing.remove(Profile.family(item)));
            if (!missing.isEmpty()) {
                lacking.computeIfAbsent(Words.join(missing), key -> new ArrayList<>())
                        .add(host.host());
            }
        }
        List<String> sentences = new ArrayList<>();
        lacking.forEach((missing, names) ->
                sentences.add("Not in the snapshots of " + HostNames.fold(names) + ", so not compared: " + missing));
        return sentences;
    }
}

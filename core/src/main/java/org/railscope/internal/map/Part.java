package org.railscope.internal.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.result.MappedHost;
import org.railscope.result.MappedPort;

/**
 * A port, interface or GPU, reduced to what drift is judged by.
 *
 * @param name null for a GPU without an index
 * @param marks what the maker gave it, best first; none for a virtual function, whose addresses are assigned
 * @param place its PCI address, with the port's number
 * @param netdev a port's own interface
 */
record Part(
        Sort sort,
        @Nullable String name,
        List<Mark> marks,
        @Nullable String place,
        @Nullable String netdev,
        @Nullable String switchName,
        @Nullable String switchPort) {
    enum Sort {
        PORT,
        NETDEV,
        GPU
    }

    /** {@code key} compares equal for all spellings of {@code shown}. */
    record Mark(String kind, String shown, String key) {}

    static List<Part> of(MappedHost host) {
        Set<String> virtual = host.ports().stream()
                .filter(port -> port.adapter().physicalFunction() != null)
                .flatMap(port -> Stream.ofNullable(port.ip().netdev()))
                .collect(Collectors.toSet());
        List<Part> parts = new ArrayList<>();
        host.ports().forEach(port -> parts.add(of(host, port)));
        host.netdevs().stream()
                .filter(netdev -> isHardware(netdev) && !virtual.contains(netdev.name()))
                .forEach(netdev -> parts.add(new Part(
                        Sort.NETDEV,
                        netdev.name(),
                        mark("MAC", Spelling.MAC, netdev.mac(), "").toList(),
                        netdev.bdf(),
                        null,
                        netdev.switchName(),
                        netdev.switchPort())));
        host.gpus()
                .forEach(gpu -> parts.add(new Part(
                        Sort.GPU,
                        gpu.index() == null ? null : gpu.label(),
                        Stream.concat(
                                        mark("UUID", Spelling.WORD, gpu.uuid(), ""),
                                        mark("serial", Spelling.WORD, gpu.serial(), ""))
                                .toList(),
                        gpu.bdf(),
                        null,
                        null,
                        null)));
        return withoutShared(parts);
    }

    private static boolean isHardware(MappedHost.Netdev netdev) {
        String kind = Objects.requireNonNullElse(netdev.kind(), "ethernet");
        return netdev.parent() == null && (kind.equals("ethernet") || kind.equals("ipoib"));
    }

    /** The kernel makes up a MAC, with the "locally administered" bit, for an interface that is no card. */
    boolean mayBeSoftware() {
        return sort == Sort.NETDEV
                && place == null
                && marks.stream().allMatch(mark -> mark.shown.matches(".[26ae](?::..){5}"));
    }

    private static Part of(MappedHost host, MappedPort port) {
        String netdev = port.ip().isBond() ? null : port.ip().netdev();
        boolean lentMac = port.ip().bond() != null
                && host.netdevs().stream()
                                .filter(any -> isHardware(any)
                                        && Spelling.MAC.same(
                                                any.mac(), port.ip().mac()))
                                .count()
                        > 1;
        MappedPort.Adapter adapter = port.adapter();
        MappedPort.Cable cable = port.cables().get(0);
        List<Mark> marks = Stream.of(
                        mark("node GUID", Spelling.GUID, adapter.nodeGuid(), "/" + port.port()),
                        mark("port GUID", Spelling.GUID, port.link().guid(), ""),
                        mark(
                                "MAC",
                                Spelling.MAC,
                                netdev == null || lentMac ? null : port.ip().mac(),
                                ""))
                .flatMap(Function.identity())
                .toList();
        return new Part(
                Sort.PORT,
                port.name(),
                adapter.physicalFunction() == null ? marks : List.of(),
                adapter.bdf() == null ? null : adapter.bdf() + (port.port() == 1 ? "" : " port " + port.port()),
                netdev,
                cable.switchName(),
                cable.switchPort());
    }

    private static Stream<Mark> mark(String kind, Spelling spelling, @Nullable String value, String suffix) {
        String key = spelling.normal(value);
        return value == null || key == null ? Stream.empty() : Stream.of(new Mark(kind, value, kind + key + suffix));
    }

    /** A bond lends one MAC to its members, and two interfaces may have one PCI address: these identify nothing. */
    private static List<Part> withoutShared(List<Part> parts) {
        Map<String, Integer> bearers = new HashMap<>();
        for (Part part : parts) {
            part.marks.forEach(mark -> bearers.merge(part.sort + mark.key, 1, Integer::sum));
            bearers.merge(part.sort + "@" + part.place, 1, Integer::sum);
        }
        return parts.stream()
                .map(part -> new Part(
                        part.sort,
                        part.name,
                        part.marks.stream()
                                .filter(mark -> bearers.getOrDefault(part.sort + mark.key, 0) == 1)
                                .toList(),
                        bearers.getOrDefault(part.sort + "@" + part.place, 0) == 1 ? part.place : null,
                        part.netdev,
                        part.switchName,
                        part.switchPort))
                .toList();
    }

    /** This part's best mark of a kind that the other has too. */
    Optional<Mark> markToCompare(Part other) {
        return marks.stream()
                .filter(mark -> other.marks.stream().anyMatch(any -> any.kind.equals(mark.kind)))
                .findFirst();
    }

    boolean hasMarkOf(Part other) {
        return markToCompare(other)
                .filter(mark -> other.marks.stream().anyMatch(any -> any.key.equals(mark.key)))
                .isPresent();
    }

    /** Whether the input would show it if the two were different parts. */
    boolean isComparableWith(Part other) {
        return markToCompare(other).isPresent() || (place != null && other.place != null);
    }

    String label() {
        return name != null ? name : place != null ? "GPU " + place : "a GPU";
    }

    String description() {
        String known = Stream.concat(
                        marks.stream().limit(1).map(mark -> mark.kind + " " + mark.shown),
                        Stream.ofNullable(place).map(at -> "at " + at))
                .collect(Collectors.joining(" "));
        return known.isEmpty() ? "listed" : known;
    }
}

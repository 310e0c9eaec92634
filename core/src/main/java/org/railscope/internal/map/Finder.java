package org.railscope.internal.map;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Words;
import org.railscope.result.ClusterMap;
import org.railscope.result.MappedHost;
import org.railscope.result.MappedPort;

/** Finds what bears a name, of whatever kind and however it is spelt. */
public final class Finder {
    private static final Pattern QUALIFIED = Pattern.compile("([^:/ ]+)[:/ ] *(.+)");
    private static final Pattern KIND_FIRST = Pattern.compile(
            "(?i)\\[?(rank|gpu|lid|rail|slot|rack|cable|guid|gid|mac|ip|bdf)(?:[ =:#]+|(?=\\d))(.+?)]?:?");

    private static final int LONGEST_NAME = 400;

    private final MappedHost host;
    private final String sought;
    private final String statedKind;
    private final String afterKind;
    private final Set<ClusterMap.Found> found = new LinkedHashSet<>();

    private Finder(MappedHost host, String name) {
        this.host = host;
        Matcher qualified = QUALIFIED.matcher(name);
        sought = qualified.matches() && Spelling.HOST.same(qualified.group(1), host.name()) ? qualified.group(2) : name;
        Matcher kindFirst = KIND_FIRST.matcher(sought);
        statedKind = kindFirst.matches() ? kindFirst.group(1).toLowerCase(Locale.ROOT) : "";
        afterKind = statedKind.isEmpty() ? "" : kindFirst.group(2);
    }

    /** The map with only the chains in which the name occurs; it has no hosts when nothing bears the name. */
    public static ClusterMap find(ClusterMap map, String name) {
        List<MappedHost> hosts = new ArrayList<>();
        List<ClusterMap.Found> found = new ArrayList<>();
        for (MappedHost host : map.hosts()) {
            Finder finder = new Finder(host, Words.cut(name.strip(), LONGEST_NAME));
            MappedHost narrowed = finder.narrow();
            if (!finder.found.isEmpty()) {
                hosts.add(narrowed);
                found.addAll(finder.found);
            }
        }
        return new ClusterMap(hosts, found, map.drift(), map.warnings(), map.unread());
    }

    private MappedHost narrow() {
        is("name", Spelling.HOST, host.name(), host.label());
        is("rack", Spelling.WORD, host.rack(), host.label());
        boolean whole = !found.isEmpty();
        List<MappedHost.Gpu> gpus = bearers(host.gpus(), this::search);
        List<MappedHost.Netdev> netdevs = bearers(host.netdevs(), this::search);
        List<MappedPort> named = bearers(host.ports(), this::search);
        if (whole) {
            return host;
        }
        List<MappedPort> ports = host.ports().stream()
                .filter(port -> named.contains(port)
                        || netdevs.stream().anyMatch(netdev -> port.carries(netdev.name()))
                        || gpus.stream().anyMatch(gpu -> serves(port, gpu)))
                .toList();
        return new MappedHost(
                host.name(),
                host.rack(),
                host.files(),
                !gpus.isEmpty()
                        ? gpus
                        : host.gpus().stream()
                                .filter(gpu -> ports.stream().anyMatch(port -> serves(port, gpu)))
                                .toList(),
                ports,
                false,
                host.netdevs().stream()
                        .filter(netdev -> netdevs.contains(netdev)
                                || ports.stream().anyMatch(port -> port.carries(netdev.name())))
                        .toList(),
                false);
    }

    private static boolean serves(MappedPort port, MappedHost.Gpu gpu) {
        return gpu.ncclPorts().contains(port.name())
                || gpu.nearestHcas().contains(port.adapter().name());
    }

    private <T> List<T> bearers(List<T> parts, Consumer<T> search) {
        List<T> bearers = new ArrayList<>();
        for (T part : parts) {
            int before = found.size();
            search.accept(part);
            if (found.size() > before) {
                bearers.add(part);
            }
        }
        return bearers;
    }

    private void search(MappedHost.Gpu gpu) {
        String of = gpu.label();
        gpu.ranks().forEach(rank -> is("rank", Spelling.NUMBER, rank, of));
        is("GPU index", Spelling.NUMBER, gpu.index(), of);
        is("BDF", Spelling.BDF, gpu.bdf(), of);
        is("UUID", Spelling.WORD, gpu.uuid(), of);
        is("UUID", Spelling.WORD, gpu.uuid() == null ? null : gpu.uuid().replaceFirst("^GPU-", ""), of);
        is("serial", Spelling.WORD, gpu.serial(), of);
    }

    private void search(MappedHost.Netdev netdev) {
        String of = netdev.name();
        is("netdev name", Spelling.NETDEV, netdev.name(), of);
        is("BDF", Spelling.BDF, netdev.bdf(), of);
        is("MAC", Spelling.MAC, netdev.mac(), of);
        netdev.addresses().forEach(address -> is("IP address", Spelling.ADDRESS, address, of));
        farEnd(netdev.switchName(), netdev.switchPort(), of);
    }

    private void search(MappedPort port) {
        String of = port.name();
        MappedPort.Adapter adapter = port.adapter();
        is("HCA name", Spelling.WORD, adapter.name(), of);
        is("HCA name", Spelling.HCA_PORT, port.name(), of);
        is("BDF", Spelling.BDF, adapter.bdf(), of);
        is("slot", Spelling.SLOT, adapter.slot(), of);
        is("node GUID", Spelling.GUID, adapter.nodeGuid(), of);
        is("port GUID", Spelling.GUID, port.link().guid(), of);
        is("LID", Spelling.NUMBER, port.link().lid(), of);
        is("rail", Spelling.WORD, port.rail(), of);
        port.link().gids().forEach(entry -> is("GID", Spelling.ADDRESS, entry.gid(), of));
        if (port.link().gids().isEmpty() && isDefaultGid(port)) {
            found.add(new ClusterMap.Found(host.label(), "GID", of));
        }
        Stream.concat(
                        port.cables().stream().flatMap(cable -> Stream.ofNullable(cable.netdev())),
                        port.ip().upperNetdevs().stream())
                .filter(netdev -> host.netdev(netdev).isEmpty())
                .forEach(netdev -> is("netdev name", Spelling.NETDEV, netdev, of));
        for (MappedPort.Cable cable : port.cables()) {
            is("cable label", Spelling.WORD, cable.label(), of);
            if (host.netdev(cable.netdev()).map(MappedHost.Netdev::switchName).isEmpty()) {
                farEnd(cable.switchName(), cable.switchPort(), of);
            }
        }
    }

    /** On InfiniBand a port's first GID is the subnet prefix and its GUID. */
    private boolean isDefaultGid(MappedPort port) {
        Gid gid = Gid.tryParse(statedKind.equals("gid") ? afterKind : sought);
        return gid != null && new Guid(gid.low()).toString().equals(port.link().guid());
    }

    private void farEnd(@Nullable String switchName, @Nullable String switchPort, String of) {
        is("switch", Spelling.HOST, switchName, of);
        // A number alone is too many things, and may only follow the switch's name.
        boolean isPort = Spelling.NUMBER.normal(sought) == null && Spelling.SWITCH_PORT.same(sought, switchPort);
        for (int at = 1; at < sought.length() && !isPort && switchName != null; at++) {
            isPort = ":/ ".indexOf(sought.charAt(at)) >= 0
                    && Spelling.HOST.same(sought.substring(0, at), switchName)
                    && Spelling.SWITCH_PORT.same(sought.substring(at + 1), switchPort);
        }
        if (isPort) {
            found.add(new ClusterMap.Found(host.label(), "switch port", of));
        }
    }

    private void is(String kind, Spelling spelling, @Nullable Object name, String of) {
        if (spelling.same(name, sought) || (spelling.same(name, afterKind) && isStated(kind))) {
            found.add(new ClusterMap.Found(host.label(), kind, of));
        }
    }

    private boolean isStated(String kind) {
        return List.of(kind.toLowerCase(Locale.ROOT).split(" ")).contains(statedKind)
                || (statedKind.equals("ip") && kind.equals("GID"));
    }
}

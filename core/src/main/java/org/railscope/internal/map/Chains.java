package org.railscope.internal.map;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.wiring.Gpu;
import org.railscope.internal.model.wiring.Hca;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.result.Evidence;
import org.railscope.result.Finding;
import org.railscope.result.MappedHost;
import org.railscope.result.MappedPort;

/** Follows each RDMA port of a host up to its GPUs and down to its cables. */
public final class Chains {
    private Chains() {}

    public static MappedHost of(HostWiring host) {
        return new MappedHost(
                host.name(),
                null,
                host.files(),
                host.gpus().stream().map(Chains::gpu).toList(),
                host.ports().stream().map(port -> port(host, port)).toList(),
                host.portsComplete(),
                host.netdevs().stream().map(Chains::netdev).toList(),
                host.netdevsComplete());
    }

    public static List<Finding> conflicts(HostWiring host) {
        return host.conflicts().stream()
                .map(conflict -> warning("map.conflict", conflict.summary(), conflict.evidence(), host.name()))
                .toList();
    }

    static Finding warning(String id, String summary, List<Evidence> evidence, @Nullable String host) {
        return new Finding(
                id,
                summary,
                evidence,
                Stream.ofNullable(host).toList(),
                List.of(),
                List.of(),
                List.of(),
                new Finding.Seen(1, "", ""));
    }

    private static MappedHost.Gpu gpu(Gpu gpu) {
        List<String> nearest = gpu.nearest();
        return new MappedHost.Gpu(
                gpu.index(),
                text(gpu.bdf()),
                gpu.uuid(),
                gpu.serial(),
                gpu.numa(),
                text(gpu.pcieSwitch()),
                gpu.ranks(),
                nearest,
                nearest.isEmpty() ? null : text(gpu.distances().get(nearest.get(0))),
                gpu.ncclPorts());
    }

    private static MappedHost.Netdev netdev(Netdev netdev) {
        SwitchPort peer = netdev.peer();
        return new MappedHost.Netdev(
                netdev.name(),
                netdev.kind() == Netdev.Kind.UNKNOWN ? null : Words.of(netdev.kind()),
                text(netdev.bdf()),
                netdev.mac(),
                netdev.addresses(),
                netdev.mtu(),
                netdev.running(),
                netdev.master(),
                netdev.parent(),
                peer == null ? null : peer.switchName(),
                peer == null ? null : peer.port());
    }

    private static MappedPort port(HostWiring host, HcaPort port) {
        Hca hca = port.hca();
        MappedPort.Ip ip = ip(host, port);
        return new MappedPort(
                new MappedPort.Adapter(
                        hca.name(),
                        text(hca.bdf()),
                        text(hca.physicalFunction()),
                        hca.numa(),
                        hca.slot(),
                        text(hca.pcieSwitch()),
                        text(hca.nodeGuid()),
                        hca.managesNvSwitches() ? Hca.NVSWITCH_BRIDGE : hca.model(),
                        hca.firmware(),
                        hca.usable()),
                port.port(),
                link(port),
                ip,
                gpus(host, port),
                cables(host, port, ip.bond()),
                null,
                port.usedByNccl());
    }

    private static MappedPort.Link link(HcaPort port) {
        return new MappedPort.Link(
                port.linkLayer() == LinkLayer.UNKNOWN ? null : Words.of(port.linkLayer()),
                port.state() == null ? null : Words.of(port.state()),
                port.gbps(),
                port.activeMtu(),
                text(port.guid()),
                port.lid(),
                port.gids().stream()
                        .map(entry -> new MappedPort.GidEntry(
                                entry.index(),
                                entry.gid().toString(),
                                entry.roceVersion() == 0 ? null : entry.roceVersion(),
                                entry.netdev()))
                        .toList());
    }

    private static MappedPort.Ip ip(HostWiring host, HcaPort port) {
        List<Netdev> stack = Stream.concat(Stream.ofNullable(port.netdev()), port.upperNetdevs().stream())
                .flatMap(name -> host.netdev(name).stream())
                .toList();
        List<String> addresses = new ArrayList<>();
        stack.forEach(netdev -> addresses.addAll(netdev.addresses()));
        for (HcaPort.GidEntry entry : port.gids()) {
            String ipv4 = entry.gid().ipv4();
            if (ipv4 != null && addresses.stream().noneMatch(known -> (known + "/").startsWith(ipv4 + "/"))) {
                addresses.add(ipv4);
            }
        }
        return new MappedPort.Ip(
                port.netdev(),
                host.netdev(port.netdev()).map(Netdev::mac).orElse(null),
                stack.stream()
                        .filter(netdev -> netdev.kind() == Netdev.Kind.BOND)
                        .map(Netdev::name)
                        .findFirst()
                        .orElse(null),
                port.upperNetdevs(),
                addresses.stream()
                        .distinct()
                        .sorted(Comparator.comparing(address -> address.contains(":")))
                        .toList());
    }

    /** A pair needs each to be nearest to the other; NCCL's own choice settles a tie. */
    private static MappedPort.Gpus gpus(HostWiring host, HcaPort port) {
        String hca = port.hca().name();
        Gpu.Distance least = host.gpus().stream()
                .flatMap(gpu -> Stream.ofNullable(gpu.distances().get(hca)))
                .min(Comparator.naturalOrder())
                .orElse(null);
        List<Gpu> tied = host.gpus().stream()
                .filter(gpu -> gpu.distances().get(hca) == least)
                .toList();
        List<Gpu> paired = tied.size() == 1 && tied.get(0).nearest().contains(hca)
                ? tied
                : tied.stream()
                        .filter(gpu -> gpu.ncclPorts().contains(port.name()))
                        .toList();
        return new MappedPort.Gpus(
                paired.size() == 1 ? gpu(paired.get(0)) : null,
                least == null ? List.of() : tied.stream().map(Chains::gpu).toList(),
                text(least));
    }

    private static List<MappedPort.Cable> cables(HostWiring host, HcaPort port, @Nullable String bond) {
        List<Netdev> ends = new ArrayList<>(host.netdev(port.netdev()).stream().toList());
        host.netdevs().stream()
                .filter(member -> bond != null && bond.equals(member.master()) && !ends.contains(member))
                .filter(member -> isBondedInHardware(host, port, member))
                .toList()
                .forEach(ends::add);
        List<SwitchPort> loose = new ArrayList<>(port.peers());
        ends.forEach(end -> loose.remove(end.peer()));
        SwitchPort own = host.netdev(port.netdev()).map(Netdev::peer).orElse(null);
        if (own == null && !loose.isEmpty()) {
            own = loose.remove(0);
        }
        List<MappedPort.Cable> cables = new ArrayList<>(List.of(cable(port.netdev(), own)));
        ends.stream()
                .filter(end -> !end.name().equals(port.netdev()))
                .forEach(end -> cables.add(cable(end.name(), end.peer())));
        loose.forEach(peer -> cables.add(cable(null, peer)));
        return cables;
    }

    /** The card's other function keeps its interface, and has no RDMA device of its own. */
    private static boolean isBondedInHardware(HostWiring host, HcaPort port, Netdev member) {
        Bdf own = port.hca().bdf();
        Bdf other = member.bdf();
        boolean sameCard = own != null && other != null && own.domain() == other.domain() && own.bus() == other.bus();
        return (sameCard || (member.peer() != null && port.peers().contains(member.peer())))
                && host.ports().stream().noneMatch(any -> member.name().equals(any.netdev()));
    }

    private static MappedPort.Cable cable(@Nullable String netdev, @Nullable SwitchPort peer) {
        return new MappedPort.Cable(
                netdev, peer == null ? null : peer.switchName(), peer == null ? null : peer.port(), null);
    }

    private static @Nullable String text(@Nullable Object value) {
        return value == null ? null : value.toString();
    }
}

package org.railscope.internal.checks.join;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Guid;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.fabric.Adapters;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.job.LostTransfer;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.rdma.NcclPorts;
import org.railscope.internal.model.wiring.Gpu;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;

/** The fabric ports at the two ends of a lost transfer. */
final class Endpoints {
    private final Adapters adapters;
    private final Map<String, HostWiring> wirings = new HashMap<>();
    private final Map<String, List<Observed<NcclPorts>>> chosen;

    /** An end is null when the input does not tell it. {@code guessed} is about the target. */
    record Ends(@Nullable Port source, @Nullable Port target, boolean guessed) {}

    Endpoints(Cluster cluster, List<HostWiring> hosts) {
        adapters = new Adapters(cluster.fabric().topology());
        hosts.forEach(host -> wirings.put(host.label(), host));
        chosen = Facts.byPlace(cluster.facts().all(NcclPorts.class));
    }

    Ends of(Observed<LostTransfer> seen) {
        LostTransfer lost = seen.fact();
        String host = seen.host();
        String device = lost.hca() != null ? lost.hca() : deviceOf(seen);
        if (isRoce(seen, device)) {
            return new Ends(null, null, false);
        }
        Port source = lost.localGid() != null
                ? adapters.withGuid(new Guid(lost.localGid().low()))
                : port(host, device);
        if (lost.remoteGid() != null) {
            return new Ends(source, adapters.withGuid(new Guid(lost.remoteGid().low())), false);
        }
        String peer = HostWiring.nameOf(lost.peer(), wirings.values());
        String own = device == null && source != null ? source.node().device() : device;
        return new Ends(
                source,
                port(peer, own == null ? null : counterpart(host, own, peer)),
                devices(peer).size() != 1);
    }

    /** A host may have InfiniBand for its storage while the job runs on Ethernet. */
    private boolean isRoce(Observed<LostTransfer> seen, @Nullable String device) {
        List<NcclPorts.Port> used = chosen.getOrDefault(seen.place(), List.of()).stream()
                .flatMap(ports -> ports.fact().ports().stream())
                .filter(port -> device == null || device.equals(withoutPort(port.name())))
                .toList();
        return !used.isEmpty() && used.stream().allMatch(port -> port.linkLayer() == LinkLayer.ETHERNET);
    }

    /** Older NCCL does not name the device. It is the process's only one, or the only one next to the rank's GPU. */
    private @Nullable String deviceOf(Observed<LostTransfer> seen) {
        List<String> own = devices(chosen.getOrDefault(seen.place(), List.of()).stream()
                .filter(ports -> ports.printer().pid() == seen.printer().pid())
                .toList());
        if (own.size() == 1) {
            return own.get(0);
        }
        HostWiring host = wirings.get(seen.place());
        List<String> near = (host == null ? List.<Gpu>of() : host.gpus())
                .stream()
                        .filter(gpu -> gpu.ranks().contains(seen.printer().rank()))
                        .flatMap(gpu -> (gpu.ncclPorts().isEmpty() ? gpu.nearest() : gpu.ncclPorts()).stream())
                        .map(Endpoints::withoutPort)
                        .filter(name -> own.isEmpty() || own.contains(name))
                        .distinct()
                        .toList();
        return near.size() == 1 ? near.get(0) : null;
    }

    /** NCCL keeps to one rail where it can: the device at the same place in the peer's list, whatever its name. */
    private String counterpart(@Nullable String host, String device, @Nullable String peer) {
        List<String> here = devices(host);
        List<String> there = devices(peer);
        return there.size() == 1
                ? there.get(0)
                : here.size() == there.size() && here.contains(device) && !there.containsAll(here)
                        ? there.get(here.indexOf(device))
                        : device;
    }

    private List<String> devices(@Nullable String host) {
        return host == null ? List.of() : devices(chosen.getOrDefault(host, List.of()));
    }

    private static List<String> devices(List<Observed<NcclPorts>> lists) {
        return lists.stream()
                .flatMap(ports -> ports.fact().ports().stream())
                .map(port -> withoutPort(port.name()))
                .distinct()
                .toList();
    }

    private static String withoutPort(String name) {
        int colon = name.lastIndexOf(':');
        return colon < 0 ? name : name.substring(0, colon);
    }

    private @Nullable Port port(@Nullable String host, @Nullable String device) {
        if (host == null || device == null) {
            return devices(host).size() > 1 ? null : Adapters.only(adapters.of(host));
        }
        HostWiring wiring = wirings.get(host);
        List<HcaPort> own = wiring == null
                ? List.of()
                : wiring.ports().stream()
                        .filter(port -> port.hca().name().equals(device))
                        .toList();
        return Adapters.only(
                own.isEmpty()
                        ? adapters.named(host, device)
                        : own.stream()
                                .flatMap(port -> Stream.ofNullable(adapters.of(host, port)))
                                .toList());
    }
}

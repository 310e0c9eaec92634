package org.railscope.api;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.assemble.Assembler;
import org.railscope.internal.assemble.roce.RoceFabrics;
import org.railscope.internal.assemble.wiring.Wirings;
import org.railscope.internal.checks.roce.RoceTraces;
import org.railscope.internal.fabric.Names;
import org.railscope.internal.formats.InputReader;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.fabric.Fabric;
import org.railscope.internal.model.fabric.Topology;
import org.railscope.internal.model.roce.RoceFabric;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;
import org.railscope.result.FabricTrace;
import org.railscope.result.Unread;

/** What every {@code fabric} command starts from. */
record FabricInput(Cluster cluster) {
    static final String WHAT_TO_GIVE =
            "Give the output of ibnetdiscover or iblinkinfo, or an ibdiagnet2 folder; add dump_fts for routes and ibqueryerrors for counters. "
                    + "For RoCE, give snapshots or mlnx_qos, and the QoS configuration and LLDP neighbours of the switches";

    static FabricInput read(Knowledge knowledge, FabricRequest request) {
        return new FabricInput(Assembler.assemble(
                InputReader.read(knowledge, request.paths, request.pipe, request.progress::update, null)));
    }

    List<Unread> unread() {
        return cluster.reading().unread();
    }

    /** @throws BadInputException if the input holds no InfiniBand topology */
    Fabric fabric() {
        if (cluster.fabric().isEmpty()) {
            throw new BadInputException("no fabric in the input. " + WHAT_TO_GIVE, unread());
        }
        return cluster.fabric();
    }

    /**
     * The one port or switch that a name means. An IP address is looked up in what the input tells of the hosts.
     *
     * @throws BadInputException if it means none or several
     */
    Names.Match find(String name) {
        Topology topology = fabric().topology();
        List<Names.Match> found = Names.find(topology, name);
        found = found.isEmpty() ? withAddress(topology, name.strip()) : found;
        if (found.size() == 1) {
            return found.get(0);
        }
        List<Unread> problems = unread().stream()
                .filter(input -> input.kind() != Unread.Kind.UNRECOGNISED)
                .toList();
        if (found.isEmpty()) {
            throw new BadInputException(
                    "nothing in the fabric is known as '" + name + "'. Give a node description such as '"
                            + topology.nodes().get(topology.nodes().size() - 1)
                            + "', a LID, a GUID or a GID; an IP address needs that host's ip addr and ibstat in the input",
                    problems);
        }
        List<String> some = found.stream()
                .limit(8)
                .map(match -> topology.name(match.port().node())
                        + (match.port().node().isHca() && match.port().node().portCount() > 1
                                ? ":" + match.port().number()
                                : ""))
                .toList();
        throw new BadInputException(
                "'" + name + "' means " + found.size() + " ports. Name one, or give its GUID: " + Words.join(some)
                        + (found.size() > some.size() ? ", ..." : ""),
                problems);
    }

    /** Null when the names are for InfiniBand to resolve. */
    @Nullable
    FabricTrace traceRoce(String from, String to) {
        if (!cluster.fabric().isEmpty()
                && !Names.find(cluster.fabric().topology(), from).isEmpty()) {
            return null;
        }
        RoceFabric ethernet = RoceFabrics.of(cluster);
        FabricTrace trace = RoceTraces.between(ethernet, cluster.facts(), from, to, unread());
        if (trace == null && cluster.fabric().isEmpty() && !ethernet.links().isEmpty()) {
            throw new BadInputException(
                    "'" + from + "' and '" + to
                            + "' are not two RoCE ports of the hosts in the input. Give a host, a host and its interface or RDMA device, an IP address or a GID; each host needs a snapshot, or ibdev2netdev, ibv_devinfo and ip address",
                    unread());
        }
        return trace;
    }

    private List<Names.Match> withAddress(Topology topology, String address) {
        Set<Names.Match> found = new LinkedHashSet<>();
        for (HostWiring host : HostNames.isAddress(address) || Gid.tryParse(address) != null
                ? Wirings.of(cluster)
                : List.<HostWiring>of()) {
            for (HcaPort port : host.ports()) {
                boolean bearsIt = host.netdevs().stream()
                        .filter(netdev -> netdev.name().equals(port.netdev())
                                || port.upperNetdevs().contains(netdev.name()))
                        .flatMap(netdev -> netdev.addresses().stream())
                        .anyMatch(own -> (own + "/").startsWith(address + "/"));
                if (bearsIt) {
                    found.addAll(
                            port.guid() != null
                                    ? Names.withGuid(topology, port.guid())
                                    : Names.find(topology, host.name() + " " + port.name()));
                }
            }
        }
        return List.copyOf(found);
    }
}

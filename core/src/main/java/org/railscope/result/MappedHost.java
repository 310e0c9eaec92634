package org.railscope.result;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One host of a map.
 *
 * @param name null when no input names it
 * @param rack from the inventory
 * @param files the inputs that describe it; at least one
 * @param gpus its GPUs
 * @param ports its RDMA ports
 * @param portsComplete whether the input lists all of its RDMA ports
 * @param netdevs its network interfaces
 * @param netdevsComplete whether the input lists all of its interfaces
 */
public record MappedHost(
        @Nullable String name,
        @Nullable String rack,
        List<String> files,
        List<Gpu> gpus,
        List<MappedPort> ports,
        boolean portsComplete,
        List<Netdev> netdevs,
        boolean netdevsComplete) {
    public MappedHost {
        files = List.copyOf(files);
        gpus = List.copyOf(gpus);
        ports = List.copyOf(ports);
        netdevs = List.copyOf(netdevs);
    }

    /** Its name, or else its only file, or else the folder of its files. */
    public String label() {
        if (name != null) {
            return name;
        }
        String first = files.get(0);
        if (files.size() == 1 && !first.equals("sys") && !first.endsWith("/sys")) {
            return first;
        }
        int end = first.lastIndexOf('/');
        for (String file : files) {
            while (end > 0 && !file.startsWith(first.substring(0, end + 1))) {
                end = first.lastIndexOf('/', end - 1);
            }
        }
        return end > 0 ? first.substring(0, end).replaceFirst("!$", "") : "unnamed host";
    }

    /** The interface of that name, if it has one. */
    public Optional<Netdev> netdev(@Nullable String netdevName) {
        return netdevs.stream()
                .filter(netdev -> netdev.name().equals(netdevName))
                .findFirst();
    }

    /**
     * A GPU.
     *
     * @param index as nvidia-smi numbers it
     * @param bdf its PCI address
     * @param uuid its UUID
     * @param serial its board's serial number
     * @param numa its NUMA node
     * @param pcieSwitch the PCI address of the switch above it
     * @param ranks the ranks of a job that ran on it
     * @param nearestHcas the RDMA devices at the least distance; several are equally right
     * @param distance that distance, as {@code nvidia-smi topo -m} names it
     * @param ncclPorts the ports, as {@code hca:port}, that NCCL's log shows it to use
     */
    public record Gpu(
            @Nullable Integer index,
            @Nullable String bdf,
            @Nullable String uuid,
            @Nullable String serial,
            @Nullable Integer numa,
            @Nullable String pcieSwitch,
            List<Integer> ranks,
            List<String> nearestHcas,
            @Nullable String distance,
            List<String> ncclPorts) {
        public Gpu {
            ranks = List.copyOf(ranks);
            nearestHcas = List.copyOf(nearestHcas);
            ncclPorts = List.copyOf(ncclPorts);
        }

        /** {@code GPU3}, or else its PCI address or UUID. */
        public String label() {
            return index != null ? "GPU" + index : bdf != null ? "GPU " + bdf : uuid != null ? uuid : "GPU";
        }
    }

    /**
     * A network interface.
     *
     * @param name its name
     * @param kind such as {@code ethernet}, {@code ipoib}, {@code bond} or {@code vlan}
     * @param bdf its PCI address
     * @param mac the permanent one, where a bond has changed it
     * @param addresses with their prefix lengths where known
     * @param mtu in bytes
     * @param running whether it is up and has a carrier
     * @param master the bond or bridge that it belongs to
     * @param parent the interface under a VLAN, macvlan or partition
     * @param switchName the switch at the other end of its cable
     * @param switchPort that switch's port
     */
    public record Netdev(
            String name,
            @Nullable String kind,
            @Nullable String bdf,
            @Nullable String mac,
            List<String> addresses,
            @Nullable Integer mtu,
            @Nullable Boolean running,
            @Nullable String master,
            @Nullable String parent,
            @Nullable String switchName,
            @Nullable String switchPort) {
        public Netdev {
            addresses = List.copyOf(addresses);
        }
    }
}

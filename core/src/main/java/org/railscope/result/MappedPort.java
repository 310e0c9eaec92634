package org.railscope.result;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * An RDMA port, with the chain from its GPU to its switch.
 *
 * @param adapter its RDMA device
 * @param port its number, from 1
 * @param link its state and its RDMA addresses
 * @param ip its names in the IP stack
 * @param gpus the GPUs beside it
 * @param cables at least one, its own first; a bond in hardware has two
 * @param rail from the inventory
 * @param usedByNccl whether a job's NCCL chose it; null without such a log from its host
 */
public record MappedPort(
        Adapter adapter,
        int port,
        Link link,
        Ip ip,
        Gpus gpus,
        List<Cable> cables,
        @Nullable String rail,
        @Nullable Boolean usedByNccl) {
    public MappedPort {
        cables = List.copyOf(cables);
    }

    /** As NCCL writes it: {@code mlx5_0:1}. */
    public String name() {
        return adapter.name() + ":" + port;
    }

    /** Whether the interface's traffic can leave through this port. */
    public boolean carries(String netdev) {
        return ip.upperNetdevs().contains(netdev) || cables.stream().anyMatch(cable -> netdev.equals(cable.netdev()));
    }

    /**
     * An RDMA device.
     *
     * @param name such as {@code mlx5_0}
     * @param bdf its PCI address
     * @param physicalFunction for a virtual function, the function that owns its cable
     * @param numa its NUMA node
     * @param slot the PCIe slot's name
     * @param pcieSwitch the PCI address of the switch above it
     * @param nodeGuid as {@code 0x} and 16 digits
     * @param model the card's type
     * @param firmware its version
     * @param usable whether its device file exists, as it may not in a container
     */
    public record Adapter(
            String name,
            @Nullable String bdf,
            @Nullable String physicalFunction,
            @Nullable Integer numa,
            @Nullable String slot,
            @Nullable String pcieSwitch,
            @Nullable String nodeGuid,
            @Nullable String model,
            @Nullable String firmware,
            @Nullable Boolean usable) {}

    /**
     * The port as verbs sees it.
     *
     * @param layer {@code infiniband} or {@code ethernet}
     * @param state {@code down}, {@code initializing}, {@code armed} or {@code active}
     * @param gbps the negotiated rate
     * @param mtu the active RDMA MTU, in bytes
     * @param guid the port GUID
     * @param lid its LID, on InfiniBand
     * @param gids the entries in use
     */
    public record Link(
            @Nullable String layer,
            @Nullable String state,
            @Nullable Double gbps,
            @Nullable Integer mtu,
            @Nullable String guid,
            @Nullable Integer lid,
            List<GidEntry> gids) {
        public Link {
            gids = List.copyOf(gids);
        }
    }

    /**
     * An entry of the GID table.
     *
     * @param index its place in the table
     * @param gid in full
     * @param roceVersion 1 or 2, on Ethernet
     * @param netdev the interface whose address it is
     */
    public record GidEntry(
            int index,
            String gid,
            @Nullable Integer roceVersion,
            @Nullable String netdev) {}

    /**
     * The port as the IP stack sees it.
     *
     * @param netdev the interface of its own PCI function; an InfiniBand port need not have one
     * @param mac that interface's
     * @param bond the bond that it belongs to
     * @param upperNetdevs the bond, VLANs, macvlans and partitions on top of it
     * @param addresses those of all these interfaces
     */
    public record Ip(
            @Nullable String netdev,
            @Nullable String mac,
            @Nullable String bond,
            List<String> upperNetdevs,
            List<String> addresses) {
        public Ip {
            upperNetdevs = List.copyOf(upperNetdevs);
            addresses = List.copyOf(addresses);
        }

        /** Whether the input gave the bond in place of the port's own interface, as ibdev2netdev does. */
        public boolean isBond() {
            return netdev != null && (netdev.equals(bond) || netdev.matches("bond\\d+"));
        }
    }

    /**
     * The GPUs beside a port.
     *
     * @param paired the one GPU that it serves; null when none or several are equally right
     * @param nearest those at the least distance
     * @param distance that distance, as {@code nvidia-smi topo -m} names it
     */
    public record Gpus(
            MappedHost.@Nullable Gpu paired,
            List<MappedHost.Gpu> nearest,
            @Nullable String distance) {
        public Gpus {
            nearest = List.copyOf(nearest);
        }
    }

    /**
     * A cable.
     *
     * @param netdev the interface at the host's end
     * @param switchName the switch at the other end
     * @param switchPort that switch's port
     * @param label from the inventory
     */
    public record Cable(
            @Nullable String netdev,
            @Nullable String switchName,
            @Nullable String switchPort,
            @Nullable String label) {}
}

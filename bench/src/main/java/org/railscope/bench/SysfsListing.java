package org.railscope.bench;

import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The part of a generated snapshot's sysfs listing that belongs to one card. */
final class SysfsListing {
    private static final int COUNTERS = 50;

    private SysfsListing() {}

    private static String values(String folder, String... pairs) {
        return Snapshots.each(pairs.length / 2, i -> folder + "/" + pairs[2 * i] + "\t" + pairs[2 * i + 1] + "\n");
    }

    private static String function(String folder, String pciClass, String vendor, String device, int card) {
        return "/sys/bus/pci/devices" + folder.substring(folder.lastIndexOf('/')) + "\t-> " + folder + "\n"
                + values(
                        folder,
                        "class",
                        pciClass,
                        "vendor",
                        vendor,
                        "device",
                        device,
                        "subsystem_vendor",
                        vendor,
                        "subsystem_device",
                        "0x0001",
                        "numa_node",
                        Integer.toString(card / 5),
                        "local_cpulist",
                        "0-55,112-167",
                        "current_link_speed",
                        "32.0 GT/s PCIe",
                        "current_link_width",
                        "16",
                        "max_link_speed",
                        "32.0 GT/s PCIe",
                        "max_link_width",
                        "16",
                        "driver",
                        "-> /sys/bus/pci/drivers/any");
    }

    static String of(int host, int card, Random random) {
        String rootPort = "/sys/devices/pci" + Snapshots.address(card, 0, 0).substring(0, 7) + "/"
                + Snapshots.address(card, 0, 1);
        String upstream = rootPort + "/" + Snapshots.address(card, 1, 0);
        String toGpu = upstream + "/" + Snapshots.address(card, 2, 0);
        String toCard = upstream + "/" + Snapshots.address(card, 2, 1);
        String nic = toCard + "/" + Snapshots.address(card, 4, 0);
        String name = "ens" + card + "np0";
        return Stream.of(rootPort, upstream, toGpu, toCard)
                        .map(bridge -> function(bridge, "0x060400", "0x1000", "0xc030", card))
                        .collect(Collectors.joining())
                + (card < Snapshots.GPUS
                        ? function(toGpu + "/" + Snapshots.address(card, 3, 0), "0x030200", "0x10de", "0x2330", card)
                        : "")
                + function(nic, "0x020000", "0x15b3", "0x1021", card)
                + "/dev/infiniband/uverbs" + card + "\tcharacter device\n"
                + values(nic + "/infiniband_verbs/uverbs" + card, "ibdev", "mlx5_" + card)
                + "/sys/class/net/" + name + "\t-> " + nic + "/net/" + name + "\n"
                + values(
                        nic + "/net/" + name,
                        "ifindex",
                        Integer.toString(card + 2),
                        "iflink",
                        Integer.toString(card + 2),
                        "type",
                        "1",
                        "address",
                        Snapshots.mac(host, card),
                        "mtu",
                        "9000",
                        "flags",
                        "0x1003",
                        "operstate",
                        "up",
                        "carrier",
                        "1",
                        "speed",
                        "400000",
                        "dev_port",
                        "0",
                        "dev_id",
                        "0x0",
                        "phys_port_name",
                        "p0",
                        "device",
                        "-> " + nic)
                + Snapshots.each(
                        16,
                        i -> values(
                                nic + "/net/" + name + "/ecn/roce_" + (i < 8 ? "np" : "rp") + "/enable",
                                Integer.toString(i % 8),
                                "1"))
                + device(host, card, nic, name, random);
    }

    private static String device(int host, int card, String nic, String name, Random random) {
        String hca = nic + "/infiniband/mlx5_" + card;
        String port = hca + "/ports/1";
        String local = "fe80:0000:0000:0000:0000:00ff:fe%02x:%02x%02x".formatted(host >> 8, host & 0xff, card);
        String mapped = "0000:0000:0000:0000:0000:ffff:0a%02x:%02x%02x".formatted(card, 1 + host / 250, 1 + host % 250);
        return "/sys/class/infiniband/mlx5_" + card + "\t-> " + hca + "\n"
                + values(
                        hca,
                        "node_type",
                        "1: CA",
                        "node_guid",
                        "0200:0003:%04x:%04x".formatted(host, card),
                        "fw_ver",
                        "28.39.1002",
                        "hca_type",
                        "MT4129",
                        "device",
                        "-> " + nic)
                + values(
                        port,
                        "link_layer",
                        "Ethernet",
                        "state",
                        "4: ACTIVE",
                        "phys_state",
                        "5: LinkUp",
                        "rate",
                        "400 Gb/sec (4X NDR)",
                        "lid",
                        "0x0",
                        "pkeys/0",
                        "0xffff")
                + Snapshots.each(
                        4,
                        i -> values(
                                port,
                                "gids/" + i,
                                i < 2 ? local : mapped,
                                "gid_attrs/types/" + i,
                                i % 2 == 0 ? "IB/RoCE v1" : "RoCE v2",
                                "gid_attrs/ndevs/" + i,
                                name))
                + Snapshots.each(
                        COUNTERS,
                        i -> values(
                                port,
                                "hw_counters/counter_number_" + i,
                                Long.toString(i % 4 == 0 ? random.nextLong() >>> 20 : 0)));
    }
}

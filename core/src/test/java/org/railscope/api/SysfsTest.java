package org.railscope.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.api.Wired.cluster;
import static org.railscope.api.Wired.hosts;
import static org.railscope.api.Wired.netdev;
import static org.railscope.api.Wired.only;
import static org.railscope.api.Wired.port;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.input.Given;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.wiring.Gpu;
import org.railscope.internal.model.wiring.Hca;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.result.Cause;
import org.railscope.result.Unread;

class SysfsTest {
    private static final String SWITCH = "/sys/devices/pci0000:10/0000:10:01.0/0000:11:00.0";
    private static final String GPU = SWITCH + "/0000:12:00.0/0000:13:00.0";
    private static final String SLOT = SWITCH + "/0000:12:01.0";
    private static final String CARD = SLOT + "/0000:14:00.0";

    /** Lines of a snapshot's sysfs.txt. */
    private final List<String> lines = new ArrayList<>();

    @TempDir
    Path folder;

    private void files(String directory, String... pairs) {
        for (String pair : pairs) {
            lines.add(directory + "/" + pair.replaceFirst("=", "\t"));
        }
    }

    private void hca(String function, String name, String state) {
        files("/sys/class/infiniband", name + "=-> " + function + "/infiniband/" + name);
        files(
                function + "/infiniband/" + name,
                "device=-> " + function,
                "ports/1/state=" + state,
                "ports/1/link_layer=Ethernet",
                "ports/1/rate=200 Gb/sec (4X HDR)");
    }

    private void net(String function, String name, String... pairs) {
        files("/sys/class/net", name + "=-> " + function + "/net/" + name);
        files(function + "/net/" + name, pairs);
        files(function + "/net/" + name, "type=1", "operstate=up");
    }

    private void gpuBesideCard() {
        files(GPU, "class=0x030200", "vendor=0x10de", "device=0x2330", "numa_node=0");
        files(CARD, "class=0x020000", "vendor=0x15b3", "device=0x1021", "numa_node=0");
        files(
                "/sys/bus/pci",
                "slots/7/address=0000:14:00",
                "devices/0000:13:00.0=-> " + GPU,
                "devices/0000:14:00.0=-> " + CARD);
        hca(CARD, "mlx5_0", "4: ACTIVE");
        net(CARD, "eth2", "phys_port_name=p0", "dev_port=0");
    }

    private String listing(String host) {
        return "railscope sysfs 1 " + host + "\n" + String.join("\n", lines) + "\n";
    }

    private Path snapshot() {
        Given.write(folder, "sysfs.txt", listing("gpu01"));
        return folder;
    }

    private static String relative(String[] link) {
        return Path.of(link[0])
                .getParent()
                .relativize(Path.of(link[1].substring(3)))
                .toString();
    }

    private Path tree() throws IOException {
        for (String line : lines) {
            String[] entry = line.split("\t", -1);
            Path path = folder.resolve(entry[0].substring(1));
            Files.createDirectories(path.getParent());
            if (entry[1].startsWith("-> ")) {
                Files.createSymbolicLink(path, Path.of(relative(entry).isEmpty() ? "." : relative(entry)));
            } else {
                Files.writeString(path, entry[1] + "\n");
            }
        }
        return folder;
    }

    private Path tar(String name, Map<String, String> members) throws IOException {
        Path archive = folder.resolve(name);
        try (TarArchiveOutputStream out =
                new TarArchiveOutputStream(new GZIPOutputStream(Files.newOutputStream(archive)))) {
            out.setLongFileMode(TarArchiveOutputStream.LONGFILE_GNU);
            for (Map.Entry<String, String> member : members.entrySet()) {
                boolean link = member.getValue().startsWith("-> ");
                byte[] content = link ? new byte[0] : member.getValue().getBytes(StandardCharsets.UTF_8);
                TarArchiveEntry entry = new TarArchiveEntry(
                        member.getKey(), link ? TarArchiveEntry.LF_SYMLINK : TarArchiveEntry.LF_NORMAL);
                entry.setLinkName(link ? member.getValue().substring(3) : "");
                entry.setSize(content.length);
                out.putArchiveEntry(entry);
                out.write(content);
                out.closeArchiveEntry();
            }
        }
        return archive;
    }

    private Path sosreport() throws IOException {
        String top = "sosreport-gpu01-2025-03-04-abcdefg";
        Map<String, String> members = new LinkedHashMap<>();
        for (String line : lines) {
            String[] entry = line.split("\t", -1);
            members.put(top + entry[0], entry[1].startsWith("-> ") ? "-> " + relative(entry) : entry[1] + "\n\0\0");
        }
        members.put(top + "/sos_commands/networking/ip_route", "default via 10.0.0.1 dev eth2\n");
        return tar("report.tar.gz", members);
    }

    private Path as(String form) throws IOException {
        return switch (form) {
            case "snapshot" -> snapshot();
            case "sosreport" -> sosreport();
            case "sys alone" -> tree().resolve("sys");
            default -> tree();
        };
    }

    @ParameterizedTest
    @ValueSource(strings = {"snapshot", "sosreport", "tree", "sys alone"})
    void everyFormGivesTheChain(String form) throws IOException {
        gpuBesideCard();
        files(
                CARD + "/infiniband/mlx5_0/ports/1",
                "gids/3=0000:0000:0000:0000:0000:ffff:0a01:0007",
                "gid_attrs/types/3=RoCE v2",
                "gid_attrs/ndevs/3=eth2",
                "gids/4=0000:0000:0000:0000:0000:0000:0000:0000");
        Path input = as(form);
        HostWiring host = only(hosts(input));

        HcaPort port = port(host, "mlx5_0:1");
        assertThat(port)
                .extracting(HcaPort::netdev, HcaPort::gbps, HcaPort::linkLayer)
                .containsExactly("eth2", 200.0, LinkLayer.ETHERNET);
        assertThat(port.hca())
                .extracting(Hca::bdf, Hca::slot, Hca::numa, Hca::pcieSwitch)
                .containsExactly(Bdf.tryParse("14:00.0"), "7", 0, Bdf.tryParse("11:00.0"));
        assertThat(port.gids())
                .extracting(HcaPort.GidEntry::index, HcaPort.GidEntry::roceVersion)
                .containsExactly(tuple(3, 2));
        assertThat(host.gpus())
                .extracting(Gpu::index, Gpu::distances)
                .containsExactly(tuple(null, Map.of("mlx5_0", Gpu.Distance.PIX)));
        assertThat(host.name()).isEqualTo(form.equals("snapshot") || form.equals("sosreport") ? "gpu01" : null);
        assertThat(host.portsComplete()).isTrue();
        assertThat(cluster(input).reading().unread()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"snapshot", "sosreport", "tree"})
    void diagnoseFindsANarrowLinkAndSparesAnUnusedPort(String form) throws IOException {
        gpuBesideCard();
        hca(SLOT + "/0000:14:00.1", "mlx5_1", "1: DOWN");
        files(GPU, "current_link_width=4", "max_link_width=16");
        files(CARD, "current_link_width=8", "max_link_width=16");
        files(SLOT, "max_link_width=8");

        Cause cause =
                Given.onlyCause(Given.RAILSCOPE.diagnose(DiagnoseRequest.of(List.of(as(form)))), "pcie.link-degraded");

        assertThat(cause.finding().summary()).isEqualTo("GPU 0000:13:00.0 runs at PCIe width x4 of x16");
    }

    @Test
    void classFoldersCopiedWithoutLinksStillJoin() throws IOException {
        files(
                "/copy/infiniband/mlx4_0",
                "ports/1/state=4: ACTIVE",
                "ports/2/state=1: DOWN",
                "device/numa_node=1",
                "device/uevent=DRIVER=mlx4_core\nPCI_SLOT_NAME=0000:81:00.0",
                "device/net/ib1/dev_port=0",
                "device/net/ib0/dev_port=0",
                "device/net/ib0/dev_id=0x1");

        assertThat(only(hosts(tree())).ports())
                .extracting(
                        HcaPort::name,
                        HcaPort::netdev,
                        port -> port.hca().numa(),
                        port -> port.hca().bdf())
                .containsExactly(
                        tuple("mlx4_0:1", "ib1", 1, Bdf.tryParse("81:00.0")),
                        tuple("mlx4_0:2", "ib0", 1, Bdf.tryParse("81:00.0")));
    }

    @Test
    void virtualFunctionsSubFunctionsAndRepresentorsAreKeptApart() {
        gpuBesideCard();
        String virtual = SLOT + "/0000:14:02.5";
        files(virtual, "physfn=-> " + CARD, "numa_node=-1");
        hca(virtual, "mlx5_1", "4: ACTIVE");
        net(virtual, "eth3");
        hca(CARD + "/mlx5_core.sf.2", "mlx5_2", "4: ACTIVE");
        net(CARD + "/mlx5_core.sf.2", "eth4");
        net(CARD, "eth5", "phys_port_name=pf0vf0", "dev_port=0");
        Given.write(
                folder,
                "commands/lldp.txt",
                "lldp.eth2.via=LLDP\nlldp.eth2.chassis.name=leaf1\nlldp.eth2.port.ifname=swp4\n");
        HostWiring host = only(hosts(snapshot()));

        Bdf card = Bdf.tryParse("14:00.0");
        assertThat(host.ports())
                .extracting(
                        HcaPort::netdev,
                        port -> port.hca().physicalFunction(),
                        port -> port.hca().numa(),
                        port -> port.peers().size())
                .containsExactly(tuple("eth2", null, 0, 1), tuple("eth3", card, 0, 1), tuple("eth4", card, 0, 1));
        assertThat(netdev(host, "eth5").kind()).isEqualTo(Netdev.Kind.REPRESENTOR);
    }

    @Test
    void bondsAndVlansRestOnThePortsOwnNetdev() {
        gpuBesideCard();
        net("/sys/devices/virtual", "uplink", "bonding/slaves=eth2", "lower_eth2=-> " + CARD + "/net/eth2");
        net(
                "/sys/devices/virtual",
                "storage",
                "uevent=DEVTYPE=vlan",
                "lower_uplink=-> /sys/devices/virtual/net/uplink");

        assertThat(port(only(hosts(snapshot())), "mlx5_0:1"))
                .extracting(HcaPort::netdev, HcaPort::upperNetdevs)
                .containsExactly("eth2", List.of("uplink", "storage"));
    }

    @Test
    void inAContainerOnlyADeviceWithItsFileIsUsable() {
        hca(CARD, "mlx5_0", "4: ACTIVE");
        hca("/sys/devices/virtual", "rxe0", "4: ACTIVE");
        files("/sys/devices/virtual", "infiniband/rxe0/parent=eth0", "infiniband_verbs/uverbs0/ibdev=rxe0");
        files(CARD, "infiniband_verbs/uverbs1/ibdev=mlx5_0");
        files("", "proc/sys/kernel/osrelease=6.8.0", "dev/infiniband/uverbs0=character device");

        assertThat(only(hosts(snapshot())).ports())
                .extracting(
                        HcaPort::name,
                        HcaPort::netdev,
                        port -> port.hca().usable(),
                        port -> port.hca().bdf() != null)
                .containsExactly(tuple("mlx5_0:1", null, false, true), tuple("rxe0:1", "eth0", true, false));
    }

    @Test
    void aListingOfAnotherVersionIsRefused() {
        Given.write(folder, "sysfs.txt", "railscope sysfs 2 gpu01\n");

        assertThat(cluster(folder).reading().unread())
                .singleElement()
                .extracting(Unread::reason)
                .asString()
                .contains("version");
    }

    @Test
    void manySnapshotsAreReadLikeOneAndKeepTheirLineNumbers() throws IOException {
        gpuBesideCard();
        for (int number = 10; number < 50; number++) {
            String host = "gpu" + number;
            Map<String, String> members = new LinkedHashMap<>();
            members.put(host + "/sysfs.txt", listing(host));
            members.put(
                    host + "/commands/q.txt",
                    "railscope@" + host
                            + ":~$ nvidia-smi -q\nTimestamp : now\nAttached GPUs : 1\nGPU 00000000:13:00.0\n    Serial Number : "
                            + number + "\n");
            tar(host + ".tar.gz", members);
        }

        assertThat(hosts(folder))
                .hasSize(40)
                .allSatisfy(host -> assertThat(host.gpus())
                        .extracting(
                                Gpu::index,
                                gpu -> "gpu" + gpu.serial(),
                                gpu -> gpu.evidence().line())
                        .containsExactly(tuple(0, host.name(), 4L)));
    }
}

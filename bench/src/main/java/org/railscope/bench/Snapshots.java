package org.railscope.bench;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;

/**
 * Makes the collector's snapshots of hosts with 8 GPUs and 10 RoCE cards. The bulky listings that hardly
 * matter to the wiring are real ones of other hosts, so that the archives are as large and compress as well as real ones.
 */
final class Snapshots {
    static final int GPUS = 8;
    private static final int CARDS = 10;
    private static final int KERNEL_LINES = 3000;

    private final String lspci;
    private final String smiQuery;
    private final List<String> uuids;
    private final String devinfo;
    private final String ethtoolCounters;

    Snapshots(Path samples) throws IOException {
        try (InputStream packed =
                new GZIPInputStream(Files.newInputStream(samples.resolve("lspci/vvv-server.txt.gz")))) {
            lspci = new String(packed.readAllBytes(), StandardCharsets.UTF_8);
        }
        int[] gpu = {0};
        smiQuery = Pattern.compile("(?m)^GPU 0.*")
                .matcher(Files.readString(samples.resolve("nvidia-smi/q-535.183.txt")))
                .replaceAll(heading -> "GPU 0000" + address(gpu[0]++, 3, 0));
        uuids = Pattern.compile("GPU-[\\p{XDigit}-]{36}")
                .matcher(smiQuery)
                .results()
                .map(uuid -> uuid.group())
                .distinct()
                .toList();
        // The first device's limits, without the lines that identify it.
        devinfo = Files.readString(samples.resolve("ibv_devinfo/v-connectx6.txt"))
                .split("hca_id:", -1)[1]
                .replaceAll("(?m)^.*(mlx5_|fw_ver|_guid|_lid|GID|link_layer|active_speed).*\n", "");
        ethtoolCounters = Files.readString(samples.resolve("ethtool/S-mlx5_core.txt"));
    }

    void write(Path folder, int hosts) throws IOException, InterruptedException {
        Path work = Files.createDirectories(folder.resolveSibling(folder.getFileName() + "-members"));
        Files.createDirectories(work.resolve("host/commands"));
        Files.createDirectories(folder);
        for (int number = 0; number < hosts; number++) {
            String host = "gpu%04d".formatted(number);
            List<Object> tar = new ArrayList<>(List.of(
                    "tar", "-czf", folder.resolve(host + ".tar.gz"), "-C", work, "--transform=s/^host/" + host + "/"));
            for (Map.Entry<String, String> member : members(host, number).entrySet()) {
                Files.writeString(work.resolve("host/" + member.getKey()), member.getValue());
                tar.add("host/" + member.getKey());
            }
            Command.of(tar.toArray()).seconds();
        }
    }

    private Map<String, String> members(String host, int number) {
        Random random = new Random(number);
        Map<String, String> members = new LinkedHashMap<>();
        members.put(
                "manifest.txt",
                "railscope snapshot 1\nhost: " + host + "\ntime: 2025-03-04T10:15:02+0000\nuptime: 86400.00\nuid: 0\n");
        members.put(
                "sysfs.txt",
                "railscope sysfs 1 " + host + "\n/proc/sys/kernel/osrelease\t6.8.0\n"
                        + each(CARDS, card -> SysfsListing.of(number, card, random)));
        commands(host, number, random).forEach((name, text) -> members.put("commands/" + name + ".txt", text));
        return members;
    }

    private Map<String, String> commands(String host, int number, Random random) {
        Map<String, String> commands = new TreeMap<>();
        Function<String, String> prompt = command -> "railscope@" + host + ":~$ " + command + "\n";
        commands.put("dmesg", prompt.apply("dmesg") + each(KERNEL_LINES, line -> kernelLine(line, random)));
        commands.put(
                "kernel-last-boot",
                prompt.apply("journalctl -k -b -1 -n 20000 -o short-iso --no-pager -q")
                        + each(
                                KERNEL_LINES,
                                line -> "2025-03-01T08:00:00+0000 " + host + " kernel: "
                                        + kernelLine(line, random).substring(15)));
        commands.put("lspci", prompt.apply("lspci -Dnn -vvv") + lspci);
        commands.put("nvidia-smi-q", prompt.apply("nvidia-smi -q") + smiQuery);
        commands.put("nvidia-smi-topo", prompt.apply("nvidia-smi topo -m") + matrix());
        commands.put(
                "nvidia-smi-nvlink",
                prompt.apply("nvidia-smi nvlink -s")
                        + each(
                                GPUS,
                                gpu -> "GPU %d: NVIDIA H100 80GB HBM3 (UUID: %s)\n".formatted(gpu, uuids.get(gpu))
                                        + each(18, link -> "\t Link " + link + ": 26.562 GB/s\n")));
        commands.put(
                "ibv_devinfo",
                prompt.apply("ibv_devinfo -v")
                        + each(
                                CARDS,
                                card -> "hca_id:\tmlx5_" + card + "\n" + devinfo + "\t\t\tlink_layer:\t\tEthernet\n"));
        commands.put(
                "rdma-link",
                prompt.apply("rdma link")
                        + each(
                                CARDS,
                                card -> "link mlx5_%d/1 state ACTIVE physical_state LINK_UP netdev ens%dnp0\n"
                                        .formatted(card, card)));
        commands.put(
                "ip-addr",
                prompt.apply("ip -d addr")
                        + "1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536 state UNKNOWN\n    inet 127.0.0.1/8 scope host lo\n"
                        + each(CARDS, card -> ipAddr(number, card)));
        commands.put(
                "ip-route",
                prompt.apply("ip route") + "default via 10.9.0.1 dev ens9np0 proto static\n"
                        + each(
                                CARDS,
                                card -> "10.%d.0.0/16 dev ens%dnp0 proto kernel scope link src %s\n"
                                        .formatted(card, card, ip(number, card))));
        addSmallCommands(commands, prompt, host, number);
        return commands;
    }

    private void addSmallCommands(
            Map<String, String> commands, Function<String, String> prompt, String host, int number) {
        commands.put("ethtool-S", each(CARDS, card -> prompt.apply("ethtool -S ens" + card + "np0") + ethtoolCounters));
        commands.put(
                "ethtool-i",
                each(
                        CARDS,
                        card -> prompt.apply("ethtool -i ens" + card + "np0")
                                + "driver: mlx5_core\nfirmware-version: 28.39.1002\nbus-info: " + address(card, 4, 0)
                                + "\n"));
        commands.put("lldpctl", prompt.apply("lldpctl -f keyvalue") + each(CARDS, card -> neighbour(number, card)));
        commands.put("env", prompt.apply("env") + "NCCL_DEBUG=WARN\n");
        commands.put("uname", prompt.apply("uname -a") + "Linux " + host + " 6.8.0 #1 SMP x86_64 GNU/Linux\n");
        commands.put(
                "limits",
                prompt.apply("cat /proc/self/limits")
                        + "Max locked memory         unlimited            unlimited            bytes\n");
        commands.put(
                "packages",
                prompt.apply("dpkg -l")
                        + each(
                                30,
                                i -> "ii  libnvidia-part%d-535  535.183.01-1  amd64  Part of the driver\n"
                                        .formatted(i)));
        commands.put(
                "sel",
                prompt.apply("ipmitool sel elist last 200")
                        + each(
                                200,
                                i ->
                                        "%4x | 03/01/2025 | 08:00:00 | System Event #0x83 | Timestamp Clock Sync | Asserted\n"
                                                .formatted(i)));
    }

    static String each(int count, IntFunction<String> text) {
        return IntStream.range(0, count).mapToObj(text).collect(Collectors.joining());
    }

    /** Each card has a root bus of its own, with a switch that also holds a GPU. */
    static String address(int card, int bus, int device) {
        return "0000:%02x:%02x.0".formatted(16 * (card + 1) + bus, device);
    }

    private static String ip(int host, int card) {
        return "10.%d.%d.%d".formatted(card, 1 + host / 250, 1 + host % 250);
    }

    static String mac(int host, int card) {
        return "02:00:00:%02x:%02x:%02x".formatted(host >> 8, host & 0xff, card);
    }

    private static String kernelLine(int line, Random random) {
        return "[%5d.%06d] pci %s: BAR %d: assigned [mem 0x%x-0x%x]\n"
                .formatted(
                        line / 100,
                        random.nextInt(1_000_000),
                        address(line % CARDS, 2, 0),
                        line % 6,
                        random.nextInt(),
                        random.nextInt());
    }

    private static String matrix() {
        IntFunction<String> name = i -> i < GPUS ? "GPU" + i : "NIC" + (i - GPUS);
        return each(GPUS + CARDS, column -> "\t" + name.apply(column)) + "\tCPU Affinity\tNUMA Affinity\tGPU NUMA ID\n"
                + each(
                        GPUS + CARDS,
                        row -> name.apply(row)
                                + each(GPUS + CARDS, column -> "\t" + cell(row, column))
                                + (row < GPUS ? "\t0-55,112-167\t" + row / 5 + "\t\tN/A\n" : "\n"))
                + "\nNIC Legend:\n\n" + each(CARDS, card -> "  NIC" + card + ": mlx5_" + card + "\n");
    }

    private static String cell(int row, int column) {
        int one = row < GPUS ? row : row - GPUS;
        int other = column < GPUS ? column : column - GPUS;
        if (row == column || (row < GPUS && column < GPUS)) {
            return row == column ? " X " : "NV18";
        }
        return one == other ? "PIX" : one / 5 == other / 5 ? "NODE" : "SYS";
    }

    private static String ipAddr(int host, int card) {
        return """
                %d: ens%dnp0: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP group default qlen 1000
                    link/ether %s brd ff:ff:ff:ff:ff:ff promiscuity 0 minmtu 68 maxmtu 9978 numtxqueues 760 numrxqueues 63 \
                gso_max_size 65536 gso_max_segs 65535 portname p0 parentbus pci parentdev %s
                    inet %s/16 scope global ens%dnp0
                       valid_lft forever preferred_lft forever
                    inet6 fe80::ff:fe00:%x/64 scope link
                       valid_lft forever preferred_lft forever
                """.formatted(
                card + 2, card, mac(host, card), address(card, 4, 0), ip(host, card), card, host * CARDS + card);
    }

    private static String neighbour(int host, int card) {
        return Stream.of(
                        "via=LLDP",
                        "rid=" + (card + 1),
                        "age=1 day, 00:00:07",
                        "chassis.mac=" + mac(0xff00 + host / 32, card),
                        "chassis.name=leaf-" + card + "-" + host / 32,
                        "chassis.descr=a switch",
                        "chassis.mgmt-ip=192.0.2.1",
                        "chassis.Bridge.enabled=on",
                        "chassis.Router.enabled=on",
                        "port.ifname=swp" + (1 + host % 32),
                        "port.descr=to a host",
                        "port.ttl=120")
                .map(field -> "lldp.ens" + card + "np0." + field + "\n")
                .collect(Collectors.joining());
    }
}

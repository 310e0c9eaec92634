package org.railscope.fleet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;

/** A host with two GPUs and three RoCE ports, the last without a cable: as a snapshot, or as the files under its root. */
final class Server {
    static final String GPU = "/sys/bus/pci/devices/0000:12:00.0";
    static final String NIC = "/sys/bus/pci/devices/0000:21:00.0";
    static final String HCA = "/sys/class/infiniband/mlx5_1";
    static final String PORT = HCA + "/ports/1";
    static final String MODEL = "/sys/devices/virtual/dmi/id/product_name";

    private final String host;
    private final Map<String, String> files = new LinkedHashMap<>();
    private final Map<String, String> commands = new LinkedHashMap<>();
    private String manifest = "";
    private int hour = 3;

    Server(int number) {
        host = "gpu%03d".formatted(number);
        set(MODEL, "Box 8").set("/proc/sys/kernel/osrelease", "6.8.0").set("/sys/module/nvidia/version", "570.86.15");
        function("/sys/bus/pci/devices/0000:11:00.0", "0x030200", "0x10de", "0x20b5");
        function(GPU, "0x030200", "0x10de", "0x20b5");
        for (int card = 0; card < 3; card++) {
            String function = "/sys/bus/pci/devices/0000:2" + card + ":00.0";
            String hca = "/sys/class/infiniband/mlx5_" + card;
            String netdev = "/sys/class/net/ens" + card;
            function(function, "0x020000", "0x15b3", "0x1021");
            set(netdev, "-> " + netdev)
                    .set(netdev + "/device", "-> " + function)
                    .set(netdev + "/dev_port", "0")
                    .set(netdev + "/mtu", "9000");
            set(hca, "-> " + hca)
                    .set(hca + "/device", "-> " + function)
                    .set(hca + "/fw_ver", "28.39.1002")
                    .set(hca + "/hca_type", "MT4129");
            set(hca + "/ports/1/link_layer", "Ethernet").set(hca + "/ports/1/rate", "400 Gb/sec (4X NDR)");
            set(hca + "/ports/1/state", card < 2 ? "4: ACTIVE" : "1: DOWN");
            set(hca + "/ports/1/gids/3", "0000:0000:0000:0000:0000:ffff:0a0%d:%04x".formatted(card, number));
            set(hca + "/ports/1/gid_attrs/types/3", "RoCE v2");
        }
        command("env", "NCCL_DEBUG=WARN\nCUDA_VISIBLE_DEVICES=" + number);
        command("cat /proc/meminfo", "MemTotal:       " + (1_056_000_000 + 12 * number) + " kB");
        command("lspci -Dnn -vvv", "\t\tACSCtl:\tSrcValid- TransBlk- ReqRedir- CmpltRedir-");
    }

    private void function(String folder, String pciClass, String vendor, String device) {
        set(folder, "-> " + folder)
                .set(folder + "/class", pciClass)
                .set(folder + "/vendor", vendor)
                .set(folder + "/device", device);
        set(folder + "/current_link_width", "16").set(folder + "/current_link_speed", "32.0 GT/s PCIe");
    }

    Server set(String path, String value) {
        files.put(path, value);
        return this;
    }

    Server remove(String folder) {
        files.keySet().removeIf(path -> path.startsWith(folder));
        return this;
    }

    Server command(String command, String output) {
        commands.put(command, output);
        return this;
    }

    Server noting(String omission) {
        manifest += omission + "\n";
        return this;
    }

    Server at(int hourOfDay) {
        hour = hourOfDay;
        return this;
    }

    Path snapshotIn(Path parent) throws IOException {
        Path folder = parent.resolve(host + "-" + hour);
        Files.createDirectories(folder.resolve("commands"));
        Files.writeString(
                folder.resolve("manifest.txt"),
                "railscope snapshot 1\nhost: " + host + "\ntime: 2026-03-14T0" + hour + ":00:00+0000\n" + manifest);
        StringBuilder listing = new StringBuilder("railscope sysfs 1 " + host + "\n");
        files.forEach(
                (path, value) -> listing.append(path).append('\t').append(value).append('\n'));
        Files.writeString(folder.resolve("sysfs.txt"), listing);
        int number = 0;
        for (Map.Entry<String, String> command : commands.entrySet()) {
            Files.writeString(
                    folder.resolve("commands/" + number++ + ".txt"),
                    "railscope@" + host + ":~$ " + command.getKey() + "\n" + command.getValue() + "\n");
        }
        return folder;
    }

    Path rootIn(Path folder) throws IOException {
        for (Map.Entry<String, String> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey().substring(1));
            if (!file.getValue().startsWith("-> ")) {
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue() + "\n");
            }
        }
        return folder;
    }
}

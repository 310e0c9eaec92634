package org.railscope.roce;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.railscope.api.DiagnoseRequest;
import org.railscope.api.FabricRequest;
import org.railscope.input.Given;
import org.railscope.result.Diagnosis;
import org.railscope.result.FabricHealth;
import org.railscope.result.FabricTrace;
import org.railscope.result.Finding;

/** A healthy RoCE fabric to plant faults in: gpu01 on leaf1 and gpu02 on leaf2, with two spines between them. */
final class Site {
    private final Path folder;
    private final Map<String, String> files = new TreeMap<>();

    Site(Path folder, Vendor vendor) {
        this.folder = folder;
        for (int n = 1; n <= 2; n++) {
            files.put("gpu0" + n + ".txt", host(n, vendor.port(1)));
            files.put(
                    "leaf" + n + ".txt",
                    vendor.listing(
                            "leaf" + n,
                            List.of("gpu0" + n + " eth2", "spine1 " + vendor.port(n), "spine2 " + vendor.port(n))));
            files.put(
                    "spine" + n + ".txt",
                    vendor.listing("spine" + n, List.of("leaf1 " + vendor.port(n + 1), "leaf2 " + vendor.port(n + 1))));
        }
        files.put("job.sh", "#!/bin/sh\nexport NCCL_IB_TC=106\n");
    }

    static String host(int number, String switchPort) {
        StringBuilder map = new StringBuilder();
        for (int priority = 0; priority < 8; priority++) {
            map.append("\tprio:").append(priority).append(" dscp:");
            for (int dscp = 8 * priority + 7; dscp >= 8 * priority; dscp--) {
                map.append("%02d,".formatted(dscp));
            }
            map.append('\n');
        }
        return """
                root@gpu0N:~# ibv_devinfo
                hca_id:\tmlx5_0
                \ttransport:\t\t\tInfiniBand (0)
                \t\tport:\t1
                \t\t\tstate:\t\t\tPORT_ACTIVE (4)
                \t\t\tactive_mtu:\t\t4096 (5)
                \t\t\tlink_layer:\t\tEthernet
                root@gpu0N:~# ibdev2netdev
                mlx5_0 port 1 ==> eth2 (Up)
                root@gpu0N:~# ip addr
                2: eth2: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP group default qlen 1000
                    link/ether 02:00:00:00:0N:02 brd ff:ff:ff:ff:ff:ff
                    inet 192.0.2.N/24 scope global eth2
                root@gpu0N:~# lldpctl
                Interface:    eth2, via: LLDP, RID: 1, Time: 0 day, 01:00:00
                  Chassis:
                    SysName:      leafN.example.org
                  Port:
                    PortID:       ifname %s
                root@gpu0N:~# grep -r . /sys/class/net/eth2/ecn
                /sys/class/net/eth2/ecn/roce_np/cnp_dscp:48
                /sys/class/net/eth2/ecn/roce_np/enable/3:1
                /sys/class/net/eth2/ecn/roce_rp/enable/3:1
                root@gpu0N:~# mlnx_qos -i eth2
                DCBX mode: OS controlled
                Priority trust state: dscp
                dscp2prio mapping:
                %sCable len: 7
                PFC configuration:
                \tpriority    0   1   2   3   4   5   6   7
                \tenabled     0   0   0   1   0   0   0   0
                """.formatted(switchPort, map).replaceAll("(?<=0|\\.|leaf)N", Integer.toString(number));
    }

    /** Replaces the first match in each file whose name starts so. */
    Site change(String start, String regex, String replacement) {
        assertThat(files.keySet()).anyMatch(name -> name.startsWith(start));
        files.replaceAll((name, text) -> {
            String changed = name.startsWith(start) ? text.replaceFirst(regex, replacement) : text;
            assertThat(changed.equals(text)).as("%s in %s", regex, name).isEqualTo(!name.startsWith(start));
            return changed;
        });
        return this;
    }

    Site add(String name, String text) {
        files.merge(name, text, String::concat);
        return this;
    }

    Site without(String start) {
        files.keySet().removeIf(name -> name.startsWith(start));
        return this;
    }

    /** Cuts the file before the first occurrence of the text. */
    Site cut(String name, String text) {
        files.computeIfPresent(name, (key, whole) -> whole.substring(0, whole.indexOf(text)));
        return this;
    }

    private List<Path> written() {
        files.forEach((name, text) -> Given.write(folder, name, text));
        return List.of(folder);
    }

    FabricHealth check() {
        return Given.RAILSCOPE.checkFabric(FabricRequest.of(written()));
    }

    FabricTrace trace(String from, String to) {
        return Given.RAILSCOPE.traceFabric(FabricRequest.of(written()), from, to);
    }

    Diagnosis diagnose() {
        return Given.RAILSCOPE.diagnose(DiagnoseRequest.of(written()));
    }

    /** Each as its id and its ports. */
    static List<String> places(List<Finding> findings) {
        return findings.stream()
                .map(finding -> finding.id() + " "
                        + finding.ports().stream()
                                .map(port -> port.node() + " " + port.name())
                                .collect(Collectors.joining(", ")))
                .toList();
    }
}

package org.railscope.roce;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.railscope.api.FabricRequest;
import org.railscope.input.Given;
import org.railscope.result.FabricHealth;

class RailRoutingTest {
    @TempDir
    Path folder;

    private FabricHealth check(String first, String second, String more) {
        StringBuilder text = new StringBuilder("root@gpu01:~# ibv_devinfo\n");
        for (int rail = 0; rail < 2; rail++) {
            text.append("hca_id:\tmlx5_" + rail
                    + "\n\t\tport:\t1\n\t\t\tstate:\t\t\tPORT_ACTIVE (4)\n\t\t\tlink_layer:\t\tEthernet\n");
        }
        text.append("""
                root@gpu01:~# ibdev2netdev
                mlx5_0 port 1 ==> eth2 (Up)
                mlx5_1 port 1 ==> eth3 (Up)
                root@gpu01:~# ip addr
                2: eth2: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP
                    inet %s scope global eth2
                3: eth3: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP
                    inet %s scope global eth3
                """.formatted(first, second));
        return Given.RAILSCOPE.checkFabric(FabricRequest.of(List.of(Given.write(folder, "host.txt", text + more))));
    }

    private static String sysctls(int ignore, int reversePath, String rules) {
        StringBuilder text = new StringBuilder("root@gpu01:~# sysctl net.ipv4.conf\n");
        for (String name : List.of("all", "eth2", "eth3")) {
            String key = "net.ipv4.conf." + name;
            text.append(key + ".arp_filter = 0\n" + key + ".arp_ignore = " + (name.equals("all") ? ignore : 0) + "\n")
                    .append(key + ".rp_filter = " + reversePath + "\n");
        }
        return text + "root@gpu01:~# ip rule\n" + rules;
    }

    @ParameterizedTest
    @CsvSource({
        "192.0.2.2/24, 0, 2, false, nic.arp-flux",
        "192.0.2.2/24, 1, 2, false,",
        "192.0.2.2/24, 1, 1, false, nic.route-missing",
        "192.0.2.2/24, 1, 1, true,",
        "198.51.100.2/24, 0, 1, false,"
    })
    void railsInOneSubnetNeedTheirOwnArp(String second, int ignore, int reversePath, boolean bySource, String fault) {
        String rules = "0:\tfrom all lookup local\n" + (bySource ? "100:\tfrom 192.0.2.2 lookup 103\n" : "")
                + "32766:\tfrom all lookup main\n";
        FabricHealth health = check("192.0.2.1/24", second, sysctls(ignore, reversePath, rules));

        assertThat(Given.ids(health.findings()))
                .isEqualTo(Stream.ofNullable(fault).toList());
    }

    @Test
    void withoutTheSysctlsArpIsNotChecked() {
        FabricHealth health = check("192.0.2.1/24", "192.0.2.2/24", "");

        assertThat(health.findings()).isEmpty();
        assertThat(health.notChecked()).anyMatch(step -> step.toString().contains("ARP on rails"));
    }

    @ParameterizedTest
    @CsvSource({"ip route show table all, true", "ip route, false", "ip route | head -2, false"})
    void aMissingRouteIsAFaultOnlyWhenAllTablesAreShown(String command, boolean isFault) {
        FabricHealth health = check("192.0.2.1/31", "198.51.100.1/31", "root@gpu01:~# " + command + "\n" + """
                192.0.2.0/24 via 192.0.2.0 dev eth2 proto static
                192.0.2.0/31 dev eth2 proto kernel scope link src 192.0.2.1
                """);

        assertThat(Site.places(health.findings()))
                .isEqualTo(isFault ? List.of("nic.route-missing gpu01 eth3") : List.of());
    }
}

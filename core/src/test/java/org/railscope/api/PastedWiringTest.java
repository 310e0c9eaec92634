package org.railscope.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.api.Wired.hosts;
import static org.railscope.api.Wired.ibstat;
import static org.railscope.api.Wired.netdev;
import static org.railscope.api.Wired.pasted;
import static org.railscope.api.Wired.port;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.input.Given;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.SwitchPort;
import org.railscope.result.Evidence;

class PastedWiringTest {
    private static final String IP_ADDR = """
            1: lo: <LOOPBACK,UP,LOWER_UP> mtu 65536 qdisc noqueue state UNKNOWN
                link/loopback 00:00:00:00:00:00 brd 00:00:00:00:00:00
                inet 127.0.0.1/8 scope host lo
            2: p2p1: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc mq state UP
                link/ether 0c:42:a1:00:00:01 brd ff:ff:ff:ff:ff:ff
                inet6 fe80::e42:a1ff:fe00:1/64 scope link
                inet 10.1.0.7/24 scope global p2p1
            3: ib7: <NO-CARRIER,BROADCAST,MULTICAST,UP> mtu 2044 qdisc mq state DOWN
                link/infiniband 00:00:10:49:fe:80:00:00:00:00:00:00:0c:42:a1:03:00:00:00:02 brd 00:ff
            4: ib7.8001@ib7: <BROADCAST,MULTICAST> mtu 2044 qdisc mq state DOWN
                link/infiniband 00:00:10:4a:fe:80:00:00:00:00:00:00:0c:42:a1:03:00:00:00:02 brd 00:ff
            5: p2p1.100@p2p1: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 9000 qdisc noqueue state UP
                link/ether 0c:42:a1:00:00:01 brd ff:ff:ff:ff:ff:ff
            6: eth0@if20: <BROADCAST,MULTICAST,UP,LOWER_UP> mtu 1450 qdisc noqueue state UP
                link/ether 02:00:00:00:00:09 brd ff:ff:ff:ff:ff:ff link-netnsid 0
            """;
    private static final String BOND = """
            2: ens1f0: <BROADCAST,SLAVE,UP,LOWER_UP> mtu 1500 qdisc mq master bond0 state UP
                link/ether 0c:42:a1:00:00:01 brd ff:ff:ff:ff:ff:ff parentbus pci parentdev 0000:18:00.0
            3: ens1f1: <BROADCAST,SLAVE,UP,LOWER_UP> mtu 1500 qdisc mq master bond0 state UP
                link/ether 0c:42:a1:00:00:01 brd ff:ff:ff:ff:ff:ff permaddr 0c:42:a1:00:00:02 parentbus pci parentdev 0000:18:00.1
            4: bond0: <BROADCAST,MASTER,UP,LOWER_UP> mtu 1500 qdisc noqueue state UP
                link/ether 0c:42:a1:00:00:01 brd ff:ff:ff:ff:ff:ff
            """;

    @Test
    void joinsPortsToNetdevsByGuidAndMacWhateverTheirNumbers() {
        HostWiring host = pasted(
                "$ ibstat",
                ibstat("mlx5_0", "0x0c42a10300000002", "InfiniBand"),
                ibstat("mlx5_7", "0x0e42a1fffe000001", "Ethernet"),
                ibstat("mlx5_10", "0x0c42a10300000003", "InfiniBand"),
                "$ ip addr",
                IP_ADDR);

        assertThat(host.ports())
                .extracting(HcaPort::name, HcaPort::netdev, HcaPort::upperNetdevs, HcaPort::lid)
                .containsExactly(
                        tuple("mlx5_0:1", "ib7", List.of("ib7.8001"), 17),
                        tuple("mlx5_7:1", "p2p1", List.of("p2p1.100"), null),
                        tuple("mlx5_10:1", null, List.of(), 17));
        assertThat(netdev(host, "p2p1").addresses()).containsExactly("10.1.0.7/24", "fe80::e42:a1ff:fe00:1/64");
        assertThat(host.netdevs())
                .extracting(Netdev::kind)
                .map(Enum::name)
                .containsExactly("LOOPBACK", "ETHERNET", "IPOIB", "IPOIB", "VLAN", "VIRTUAL");
        assertThat(host.portsComplete() && host.netdevsComplete()).isTrue();
        assertThat(host.conflicts()).isEmpty();
    }

    @Test
    void aFilteredListingIsNotComplete() {
        HostWiring host =
                pasted("$ ibstat mlx5_0", ibstat("mlx5_0", "0x1", "InfiniBand"), "$ ip addr | head -20", IP_ADDR);

        assertThat(host.portsComplete() || host.netdevsComplete()).isFalse();
        assertThat(pasted(ibstat("mlx5_3", "0x1", "InfiniBand")).portsComplete())
                .isFalse();
        assertThat(pasted("$ ibdev2netdev", "mlx5_1 port 1 ==> eth0 (Up)").portsComplete())
                .isFalse();
    }

    @Test
    void theCarrierInIbdev2netdevIsNotThePortsState() {
        HostWiring host = pasted("ibp24s0 port 1 ==> ibp24s0 (Down)\nmlx4_0 port 2 ==> eth5 (Up)");

        assertThat(host.ports())
                .extracting(HcaPort::name, HcaPort::netdev, HcaPort::state, HcaPort::linkLayer)
                .containsExactly(
                        tuple("ibp24s0:1", "ibp24s0", null, LinkLayer.UNKNOWN),
                        tuple("mlx4_0:2", "eth5", null, LinkLayer.UNKNOWN));
        assertThat(netdev(host, "ibp24s0").running()).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0000:3b:00.1 mlx5_3 (MT4123 - MCX653106A) Some card (dual port) fw 20.31.1014 port 1 (DOWN  ) ==> ens2f1 (Down)",
                "DEVICE_TYPE   MST   PCI   RDMA   NET   NUMA\nConnectX6(rev:0)  NA  3b:00.1  mlx5_3  net-ens2f1  0",
                "link mlx5_3/1 state DOWN physical_state DISABLED netdev ens2f1\n$ ethtool -i ens2f1\ndriver: mlx5_core\nbus-info: 0000:3b:00.1"
            })
    void eachToolThatShowsAnAddressTiesItToDeviceAndNetdev(String listing) {
        HcaPort port = port(pasted(listing), "mlx5_3:1");

        assertThat(port.hca().bdf()).hasToString("0000:3b:00.1");
        assertThat(port.netdev()).isEqualTo("ens2f1");
    }

    @Test
    void theModeComesFromTheLinkLayerAndTwoGidTablesCompleteEachOther() {
        HostWiring host = pasted("""
                hca_id:\tmlx5_0
                \ttransport:\tInfiniBand (0)
                \t\tport:\t1
                \t\t\tstate:\tPORT_ACTIVE (4)
                \t\t\tactive_mtu:\t1024 (3)
                \t\t\tlink_layer:\tEthernet
                \t\t\tactive_width:\t4X (2)
                \t\t\tactive_speed:\t25.0 Gbps (32)
                \t\t\tGID[  3]:\t::ffff:10.1.0.7, RoCE v2
                DEV\tPORT\tINDEX\tGID\tIPv4\tVER\tDEV
                mlx5_0\t1\t0\tfe80:0000:0000:0000:0e42:a1ff:fe00:0001\t\t\tv1\teth2
                mlx5_0\t1\t3\t0000:0000:0000:0000:0000:ffff:0a01:0007\t10.1.0.7  \tv2\teth2
                mlx5_0\t1\t5\t0000:0000:0000:0000:0000:ffff:0a02:0007\t10.2.0.7  \tv2\tnet1
                """);

        assertThat(port(host, "mlx5_0:1"))
                .extracting(
                        HcaPort::linkLayer, HcaPort::gbps, HcaPort::activeMtu, HcaPort::netdev, HcaPort::upperNetdevs)
                .containsExactly(LinkLayer.ETHERNET, 100.0, 1024, "eth2", List.of("net1"));
        assertThat(port(host, "mlx5_0:1").gids())
                .extracting(HcaPort.GidEntry::index)
                .containsExactly(0, 3, 5);
        assertThat(netdev(host, "eth2").addresses()).containsExactly("10.1.0.7");
    }

    @Test
    void listingsThatContradictEachOtherLeaveTheValueUnknown() {
        HostWiring host =
                pasted("mlx5_0 port 1 ==> eth2 (Up)", "link mlx5_0/1 state ACTIVE physical_state LINK_UP netdev eth3");

        assertThat(port(host, "mlx5_0:1").netdev()).isNull();
        assertThat(host.conflicts()).singleElement().satisfies(conflict -> {
            assertThat(conflict.summary()).isEqualTo("The netdev of mlx5_0:1 is given as eth2 and as eth3");
            assertThat(conflict.evidence()).extracting(Evidence::line).containsExactly(1L, 2L);
        });
    }

    @Test
    void aBondInHardwareHasBothCables() {
        HostWiring host = pasted(
                "mlx5_bond_0 port 1 ==> bond0 (Up)",
                "link mlx5_bond_0/1 state ACTIVE physical_state LINK_UP netdev ens1f0",
                BOND,
                keyValue("ens1f0", "leaf1"),
                keyValue("ens1f1", "leaf2"));

        assertThat(port(host, "mlx5_bond_0:1").netdev()).isEqualTo("ens1f0");
        assertThat(port(host, "mlx5_bond_0:1").upperNetdevs()).containsExactly("bond0");
        assertThat(port(host, "mlx5_bond_0:1").peers())
                .extracting(SwitchPort::switchName)
                .containsExactly("leaf1", "leaf2");
        assertThat(netdev(host, "ens1f1").mac()).isEqualTo("0c:42:a1:00:00:02");
        assertThat(host.conflicts()).isEmpty();
    }

    @Test
    void inABondInSoftwareEachPortKeepsItsOwnCable() {
        HostWiring host = pasted(
                "link mlx5_0/1 state ACTIVE physical_state LINK_UP netdev ens1f0",
                "link mlx5_1/1 state ACTIVE physical_state LINK_UP netdev ens1f1",
                BOND,
                keyValue("ens1f0", "leaf1"),
                keyValue("ens1f1", "leaf2"));

        assertThat(port(host, "mlx5_0:1").peers())
                .extracting(SwitchPort::switchName)
                .containsExactly("leaf1");
        assertThat(port(host, "mlx5_1:1").peers())
                .extracting(SwitchPort::switchName)
                .containsExactly("leaf2");
    }

    @Test
    void theAddressOfABondDoesNotTellWhichMemberIsAPortsOwn() {
        HostWiring host = pasted(ibstat("mlx5_1", "0x0e42a1fffe000001", "Ethernet"), BOND);

        assertThat(port(host, "mlx5_1:1").netdev()).isEqualTo("bond0");
        assertThat(port(host, "mlx5_1:1").hca().bdf()).isNull();
    }

    private static String keyValue(String netdev, String switchName) {
        return "lldp.%1$s.via=LLDP\nlldp.%1$s.chassis.name=%2$s\nlldp.%1$s.port.ifname=swp4"
                .formatted(netdev, switchName);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Interface:    eth2.7, via: LLDP, RID: 1\n  Chassis:\n    SysName:  leaf.a\n  Port:\n    PortID:  mac 02:00:00:00:00:01\n    PortDescr:  Eth1/4",
                "lldp.eth2.7.via=LLDP\nlldp.eth2.7.chassis.name=leaf.a\nlldp.eth2.7.port.local=523\nlldp.eth2.7.port.descr=Eth1/4",
                """
        {"lldp": {"interface": {"eth2.7": {"via": "LLDP", "chassis": {"leaf.a": {"id": {"type": "mac", "value": "02:00"}}},
          "port": {"id": {"type": "ifname", "value": "Eth1/4"}, "descr": "to a host"}}}}}""",
                """
        {
          "lldp": [{"interface": [{"name": "eth2.7", "via": "LLDP", "chassis": [{"name": [{"value": "leaf.a"}]}],
          "port": [{"id": [{"type": "ifname", "value": "Eth1/4"}]}]}]}]}"""
            })
    void everyFormOfLldpctlGivesTheSwitchPort(String listing) {
        assertThat(netdev(pasted(listing), "eth2.7").peer()).isEqualTo(new SwitchPort("leaf.a", "Eth1/4"));
    }

    @Test
    void aNeighbourThatDoesNotForwardIsNotTheSwitch() {
        HostWiring host =
                pasted(keyValue("eth2", "some-host"), keyValue("eth2", "leaf1"), "lldp.eth2.chassis.Bridge.enabled=on");

        assertThat(netdev(host, "eth2").peer()).isEqualTo(new SwitchPort("leaf1", "swp4"));
    }

    @Test
    void readsBriefListingsRoutesAndEthtool() {
        HostWiring host = pasted("""
                lo               UNKNOWN        127.0.0.1/8
                eth9             DOWN
                eth2             UP             10.1.0.7/24 fe80::1/64
                eth2             UP             0c:42:a1:00:00:01 <BROADCAST,MULTICAST,UP,LOWER_UP>
                default via 10.1.0.1 dev eth2 proto static
                default via 10.9.0.1 dev eth9 table 109
                10.1.0.0/24 dev eth2 proto kernel scope link src 10.1.0.7
                Settings for eth3:
                \tLink detected: yes
                """);

        assertThat(host.netdevs())
                .extracting(Netdev::name, Netdev::running, Netdev::hasDefaultRoute, Netdev::mac)
                .containsExactly(
                        tuple("lo", null, false, null), tuple("eth9", false, false, null),
                        tuple("eth2", true, true, "0c:42:a1:00:00:01"), tuple("eth3", true, false, null));
        assertThat(netdev(host, "eth2").addresses()).containsExactly("10.1.0.7/24", "fe80::1/64");
    }

    @Test
    void filesInOneFolderAreOneHostAndSiblingFoldersAreNot(@TempDir Path folder) {
        for (String host : List.of("left", "right")) {
            Given.write(folder, host + "/a", ibstat("mlx5_7", "0x0e42a1fffe000001", "Ethernet"));
        }
        Given.write(folder, "left/b", IP_ADDR);

        assertThat(hosts(folder))
                .extracting(
                        HostWiring::name,
                        HostWiring::files,
                        host -> port(host, "mlx5_7:1").netdev())
                .containsExactly(
                        tuple(null, List.of("left/a", "left/b"), "p2p1"), tuple(null, List.of("right/a"), null));
    }

    @Test
    void pdshKeepsHostsApart(@TempDir Path folder) {
        Given.write(folder, "all", IP_ADDR.replaceAll("(?m)^(.+)$", "gpu01: $1\ngpu02: $1"));

        assertThat(hosts(folder))
                .extracting(HostWiring::name, host -> host.netdevs().size())
                .containsExactly(tuple("gpu01", 6), tuple("gpu02", 6));
    }
}

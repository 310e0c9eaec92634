package org.railscope.roce;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.railscope.input.Given;
import org.railscope.result.FabricHealth;
import org.railscope.result.PortRef;
import org.railscope.result.RoceSummary;

class RatesTest {
    @TempDir
    Path folder;

    private static String ethtool(String clock, String counter) {
        return (clock.isEmpty() ? "" : "root@gpu01:~# date\nTue Mar  3 " + clock + " UTC 2026\n")
                + "root@gpu01:~# ethtool -S eth2\nNIC statistics:\n     rx_packets: 5\n     " + counter + "\n";
    }

    private FabricHealth grown(String name, long before, long after) {
        return new Site(folder, Vendor.CUMULUS)
                .add("gpu01.txt", ethtool("10:00:00", name + ": " + before) + ethtool("10:01:40", name + ": " + after))
                .check();
    }

    @ParameterizedTest
    @CsvSource({
        "rx_prio3_discards, 500, fabric.lossless-drops,",
        "rx_prio0_discards, 500, , fabric.congestion",
        "rx_crc_errors_phy, 7, fabric.link-errors,",
        "tx_pause_storm_error_events, 1, fabric.pause-storm,",
        "rx_prio3_pause_duration, 20000000, , fabric.congestion",
        "rx_prio3_pause_duration, 20000, ,",
        "tx_prio3_pause, 400, ,",
        "tx_prio0_bytes, 900000000000, , fabric.qos-mismatch",
        "tx_prio3_bytes, 900000000000, ,",
        "rx_prio3_discards, 0, ,"
    })
    void growthDecides(String name, long growth, String fault, String warning) {
        FabricHealth health = grown(name, 1000, 1000 + growth);

        assertThat(Given.ids(health.findings()))
                .isEqualTo(Stream.ofNullable(fault).toList());
        assertThat(Given.ids(health.warnings()))
                .isEqualTo(Stream.ofNullable(warning).toList());
        assertThat(health.roce().counters())
                .extracting(RoceSummary.Counter::perSecond)
                .isEqualTo(growth == 0 ? List.of() : List.of(growth / 100.0));
    }

    @Test
    void aClearedCounterGivesALowerBound() {
        assertThat(grown("rx_prio3_discards", 9000, 30).findings().get(0).notes())
                .anyMatch(note -> note.contains("at least 30 in 100 s"));
    }

    @Test
    void readingsWithoutTimesCountAsOne() {
        FabricHealth health = new Site(folder, Vendor.CUMULUS)
                .add("gpu01.txt", ethtool("", "rx_prio3_discards: 1") + ethtool("", "rx_prio3_discards: 900"))
                .check();

        assertThat(health.findings()).isEmpty();
        assertThat(Site.places(health.warnings())).containsExactly("fabric.lossless-drops gpu01 eth2");
        assertThat(health.notChecked()).anyMatch(step -> step.toString().contains("second reading"));
    }

    @Test
    void twoSnapshotsAreTwoReadings() {
        Site site = new Site(folder, Vendor.CUMULUS);
        for (int minute = 0; minute < 2; minute++) {
            String root = "at" + minute + "/gpu01/";
            site.add(
                            root + "manifest.txt",
                            "railscope snapshot 1\nhost: gpu01\ntime: 2026-03-03T10:0" + minute
                                    + ":00+0100\nuptime: 5000.1\n")
                    .add(
                            root + "sysfs.txt",
                            "railscope sysfs 1 gpu01\n/sys/class/infiniband/mlx5_0/ports/1/hw_counters/out_of_sequence\t"
                                    + 120 * minute + "\n");
        }
        FabricHealth health = site.check();

        assertThat(Site.places(health.warnings())).containsExactly("fabric.packet-loss gpu01 eth2");
        assertThat(health.roce().counters())
                .extracting(RoceSummary.Counter::perSecond)
                .containsExactly(2.0);
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            NXOS;    leaf1# show clock|10:0#:00.120 UTC Tue Mar 03 2026|leaf1# show interface priority-flow-control|Port  Mode Oper(VL bmap)  RxPPP  TxPPP|Ethernet1/2 On   On  (8)  0  N; pauses-sent
            EOS;     leaf1#show clock|Tue Mar  3 10:0#:00 2026|Timezone: UTC|leaf1#show priority-flow-control counters|Port      RxPfc     TxPfc|Et2    N    0; pauses-received
            SONIC;   admin@leaf1:~$ date|Tue 03 Mar 2026 10:0#:00 AM UTC|admin@leaf1:~$ show pfc counters|  Port Rx  PFC0  PFC1  PFC2  PFC3|Ethernet2  0  0  0  N; pauses-received
            SONIC;   admin@leaf1:~$ date -Is|2026-03-03T10:0#:00+00:00|admin@leaf1:~$ show queue wredcounters|  Port  TxQ  WredDrp/pkts  EcnMarked/pkts|Ethernet2  UC3  0  N; ecn-marked
            SONIC;   admin@leaf1:~$ date -Is|2026-03-03T10:0#:00+00:00|admin@leaf1:~$ show priority-group drop counters|Ingress PG dropped packets:|  Port  PG0  PG1|Ethernet2  0  N; discards
            CUMULUS; cumulus@leaf1:~$ date -Is|2026-03-03T10:0#:00+00:00|cumulus@leaf1:~$ nv show interface swp2 qos roce counters|    operational  applied|tx-stats|  tx-ecn-stats|    ecn-marked-packets  N  Tx ECN marked packets; ecn-marked
            """)
    void readsTheSwitchesCounters(Vendor vendor, String reading, String kind) {
        Site site = new Site(folder, vendor);
        for (int minute = 0; minute < 2; minute++) {
            site.add(
                    "leaf1.txt",
                    reading.replace('|', '\n')
                                    .replace("0#", "0" + minute)
                                    .replaceAll("\\bN\\b", Integer.toString(40 + 600 * minute))
                            + "\n");
        }

        assertThat(site.check().roce().counters()).singleElement().satisfies(counter -> {
            assertThat(counter.at().name()).isEqualTo(vendor.port(2));
            assertThat(counter.kind()).isEqualTo(kind);
            assertThat(counter.perSecond()).isEqualTo(10);
        });
    }

    @Test
    void aWatermarkIsALevel() {
        FabricHealth health =
                new Site(folder, Vendor.SONIC).add("leaf1.txt", """
                admin@leaf1:~$ show queue watermark unicast
                Egress shared pool occupancy per unicast queue:
                     Port    UC0    UC1    UC2      UC3
                ---------  -----  -----  -----  -------
                Ethernet1      0      0    N/A  2554880
                """).check();

        assertThat(health.roce().counters())
                .containsExactly(new RoceSummary.Counter(
                        new PortRef("leaf1", null, 1, "Ethernet1"), "UC3 watermark", "watermark", 2554880, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = ';', textBlock = """
            EOS;  leaf1#show interfaces counters queue detail~Port  TxQ  Counter/pkts  Counter/bytes  Drop/pkts  Drop/bytes~Et2  UC3  9  900  %d  0
            NXOS; leaf1# show queuing interface ethernet 1/2~Egress Queuing for Ethernet1/2 [System]~QoS-Group# Bandwidth%% PrioLevel~  3  50  -~\
            +---+~|   QOS GROUP 3   |~|   |  Unicast  |Multicast  |~| WRED/AFD & Tail Drop Pkts |   %d|   0|~|  CONTROL QOS GROUP  |~| Tail Drop Pkts |  7|  0|
            """)
    void dropsInASwitchsLosslessQueueAreAFault(Vendor vendor, String listing) {
        String reading = "leaf1#show clock\nTue Mar  3 10:0%d:00 2026\n" + listing.replace('~', '\n') + "\n";
        FabricHealth health = new Site(folder, vendor)
                .add("leaf1.txt", reading.formatted(0, 10) + reading.formatted(1, 610))
                .check();

        assertThat(Site.places(health.findings())).containsExactly("fabric.lossless-drops leaf1 " + vendor.port(2));
    }
}

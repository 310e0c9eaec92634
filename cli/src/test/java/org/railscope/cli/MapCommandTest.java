package org.railscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapCommandTest {
    @TempDir
    Path folder;

    private String host(String name, String guid) throws IOException {
        Path host = Files.createDirectories(folder.resolve(name).resolve("gpu01"));
        Files.writeString(host.resolve("ibdev2netdev.txt"), "mlx5_0 port 1 ==> ib0 (Up)\n");
        Files.writeString(host.resolve("ibstat.txt"), """
                CA 'mlx5_0'
                \tCA type: MT4129
                \tNumber of ports: 1
                \tNode GUID: GUID_HERE
                \tPort 1:
                \t\tState: Active
                \t\tPhysical state: LinkUp
                \t\tRate: 400
                \t\tBase lid: 7
                \t\tPort GUID: GUID_HERE
                \t\tLink layer: InfiniBand
                """.replace("GUID_HERE", guid));
        return host.getParent().toString();
    }

    @Test
    void driftFromInputsOrASavedMapSetsTheStatus() throws IOException {
        String old = host("old", "0xa088c20300000001");
        String now = host("now", "0xa088c20300000002");
        String saved = folder.resolve("map.json").toString();

        assertThat(MainTest.run("map", old, "--output", saved)).isEqualTo(new MainTest.Run(0, "", ""));
        assertThat(MainTest.run("map", old, "--against", saved).status()).isZero();
        MainTest.Run drifted = MainTest.run("map", now, "--against", saved);
        assertThat(drifted.status()).isEqualTo(1);
        assertThat(drifted.out())
                .contains("Replaced")
                .isEqualTo(MainTest.run("map", now, "--against", old).out());
    }

    @Test
    void aCableLabelLeadsToItsPortAndUnusedRowsAreToldBesideACsv() throws IOException {
        String host = host("now", "0xa088c20300000002");
        String sheet = Files.writeString(
                        folder.resolve("site.csv"), "Host;HCA;Cable\ngpu01;mlx5_0;C-17\ngpu01;mlx5_9;C-18\n")
                .toString();

        assertThat(MainTest.run("map", host, "--inventory", sheet, "--find", "c-17")
                        .out())
                .contains("the cable label of mlx5_0:1", "ib0");
        assertThat(MainTest.run("map", host, "--inventory", sheet, "--format", "csv")
                        .err())
                .contains("no RDMA port fits", "site.csv:3");
        assertThat(MainTest.run("map", host, "--inventory", sheet, "--output", sheet)
                        .err())
                .contains("would overwrite");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "--find nobody | is known as 'nobody'",
                "--inventory none.csv | none.csv: no such file",
                "--inventory pom.xml | no header with",
                "--against pom.xml | nothing to compare",
                "--udev | no PCI address",
                "--udev --find x | cannot be used together",
                "--output no/such/map.csv | cannot be written"
            })
    void badUsageGetsAMessageAndStatusTwo(String options, String message) throws IOException {
        MainTest.Run run = MainTest.run(
                Stream.concat(Stream.of("map", host("now", "0xa088c20300000002")), Stream.of(options.split(" ")))
                        .toArray(String[]::new));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aFolderOfSavedMapsServesUnlessItHoldsAHostTwice() throws IOException {
        String old = host("old", "0xa088c20300000001");
        String now = host("now", "0xa088c20300000002");
        Path maps = Files.createDirectory(folder.resolve("maps"));
        MainTest.run("map", old, "--output", maps.resolve("one.json").toString());

        assertThat(MainTest.run("map", now, "--against", maps.toString()).out()).contains("Replaced");

        MainTest.run("map", now, "--output", maps.resolve("two.json").toString());
        assertThat(MainTest.run("map", now, "--against", maps.toString()).err()).contains("gpu01 twice");
    }

    @Test
    void aHostWithoutANameIsCalledByItsFolderAndADownInterfaceShows() throws IOException {
        Path left = Files.createDirectories(folder.resolve("left"));
        Path port = Files.createDirectories(left.resolve("sys/class/infiniband/mlx5_0/ports/1"));
        Files.writeString(port.resolve("state"), "4: ACTIVE\n");
        assertThat(MainTest.run("map", left.toString()).out()).startsWith("unnamed host: 1 RDMA port");

        Files.writeString(left.resolve("ports.txt"), "mlx5_0 port 1 ==> ib0 (Down)\n");
        assertThat(MainTest.run("map", folder.toString()).out())
                .startsWith("Unnamed host (left)")
                .contains("ib0 (down)");
    }

    @Test
    void aBlueFieldsRepresentorsAreNotItsUplink() {
        String listing =
                "mlx5_0 port 1 ==> en3f0pf0sf0 (Up)\nmlx5_0 port 1 ==> p0 (Up)\nmlx5_0 port 1 ==> pf0hpf (Up)\n";

        assertThat(MainTest.run(listing, Map.of(), "", "map", "-").out())
                .contains("mlx5_0:1  p0")
                .doesNotContain("Conflict");
    }

    @Test
    void aPinnedIpoibInterfaceIsStillOneThatNcclPrefers() {
        String listing = "0000:3b:00.0 mlx5_0 (MT4123 - X) ConnectX-6 fw 20.31.1014 port 1 (ACTIVE) ==> ib0 (Up)\n";

        assertThat(MainTest.run(listing, Map.of(), "", "map", "-", "--udev").out())
                .contains("NAME=\"ib3b_00_0\"");
    }
}

package org.railscope.env;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.EnvCheck;
import org.railscope.result.Finding;

class SelectionTest {
    private Site site;

    @BeforeEach
    void twelveRailsOfWhichOneIsDown(@TempDir Path folder) {
        site = new Site(folder)
                .roce(
                        "gpu1",
                        IntStream.range(0, 12)
                                .mapToObj(i -> "eth" + i + (i == 2 ? "!" : ""))
                                .toArray(String[]::new));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "mlx5_1 | 1 10 11",
                "mlx5_1:1 | 1 10 11",
                "=mlx5_1 | 1",
                "^mlx5_1 | 0 3 4 5 6 7 8 9",
                "^=mlx5_1,mlx5_0 | 3 4 5 6 7 8 9 10 11",
                "mlx5_4,,mlx5_3 | 3 4",
                "=mlx5_0,=mlx5_3 | 0",
                "mlx5_0, mlx5_3 | 0",
                "mlx5_0:2 | ``",
                "mlx5_0:x | ``",
                "mlx5_0: | 0",
                "mlx5_0:1:2:3 | 0",
                "^ | ``",
                "=^mlx5_0 | ``",
                "mlx5_* | ``",
                "MLX5_0 | ``",
                "mlx5_2 | ``"
            })
    void selectsPortsAsNcclDoes(String value, String numbers) {
        assertThat(site.check("NCCL_IB_HCA=" + value).hosts().get(0).hcas())
                .containsExactlyElementsOf(
                        numbers.isEmpty()
                                ? List.of()
                                : Stream.of(numbers.split(" "))
                                        .map(number -> "mlx5_" + number + ":1")
                                        .toList());
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "eth1 | eth1 eth10 eth11",
                "=eth1 | eth1",
                "eth3:9,eth0 | eth0 eth3",
                "^eth | lo docker0",
                "^eth,lo | docker0"
            })
    void selectsInterfacesAsNcclDoes(String value, String names) {
        assertThat(site.check("NCCL_SOCKET_IFNAME=" + value).hosts().get(0).interfaces())
                .containsExactly(names.split(" "));
    }

    @Test
    void aValueOfOneCharacterCountsAsUnset() {
        assertThat(site.check("NCCL_SOCKET_IFNAME=l").hosts().get(0).interfaces())
                .startsWith("eth0")
                .doesNotContain("lo", "docker0", "eth2");
    }

    @Test
    void followsTheVersionInTheInput() {
        EnvCheck old = site.file("job.log", "NCCL version 2.19.3+cuda12.3\n").check("NCCL_IB_HCA=mlx5_0:,mlx5_3");

        assertThat(old.hosts().get(0).ncclVersion()).isEqualTo("2.19.3");
        assertThat(old.hosts().get(0).hcas()).containsExactly("mlx5_3:1");
        assertThat(old.hosts().get(0).interfaces()).contains("eth2");
        assertThat(old.findings()).extracting(Finding::id).contains("nic.wrong-gid");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "NCCL_IB_HCA=eth1,eth3 | nic.wrong-hca | NCCL_IB_HCA='=mlx5_1,mlx5_3'",
                "NCCL_SOCKET_IFNAME=mlx5_3 | bootstrap.wrong-interface | NCCL_SOCKET_IFNAME='=eth3'",
                "NCCL_IB_HCA=mlx4 | nic.wrong-hca | falls back to TCP",
                "NCCL_SOCKET_IFNAME=ens9 | bootstrap.wrong-interface | selects no interface",
                "NCCL_SOCKET_IFNAME=eth2 | bootstrap.wrong-interface | eth2 is down",
                "NCCL_IB_HCA=mlx5_0,mlx5_1 | nic.wrong-hca | mlx5_1 also takes mlx5_10:1, mlx5_11:1",
                "NCCL_IB_HCA=^mlx5_1 | nic.wrong-hca | also removes mlx5_10:1",
                "NCCL_IB_HCA=mlx5_0,mlx5_2 | nic.port-down | mlx5_2:1 (down)",
                "NCCL_SOCKET_IFNAME=^lo | bootstrap.wrong-interface | meet on docker0",
                "NCCL_IB_GID_INDEX=7 | nic.wrong-gid | empty GID",
                "NCCL_IB_GID_INDEX=2 | nic.wrong-gid | RoCE v1",
                "NCCL_IB_GID_INDEX=1 | nic.wrong-gid | link-local",
                "NCCL_IB_ADDR_RANGE=10.0.0.0/16 | nic.wrong-gid | outside NCCL_IB_ADDR_FAMILY or",
                "NCCL_IB_HAC=mlx5_0 | nccl.unknown-variable | misspelling of NCCL_IB_HCA",
                "NCCL_DISABLE_P2P=1 | nccl.unknown-variable | misspelling of NCCL_P2P_DISABLE",
                "NCCL_IB_DISABLE=true | nccl.bad-setting | reads it as 0",
                "NCCL_IB_TIMEOUT=022 | nccl.bad-setting | reads it as 18"
            })
    void findsWhatIsWrong(String assignment, String id, String words) {
        assertThat(site.check(assignment).findings()).singleElement().satisfies(finding -> {
            assertThat(finding.id()).isEqualTo(id);
            assertThat(finding.summary() + finding.notes()).contains(words);
            assertThat(finding.hosts()).containsExactly("gpu1");
        });
    }

    @ParameterizedTest
    @CsvSource({
        "NCCL_P2P_DISABLE=1, nccl.debug-setting",
        "NCCL_IB_DISABLE=1, nccl.debug-setting",
        "NCCL_TREE_THRESHOLD=0, nccl.unused-variable",
        "NCCL_OUR_OWN_THING=1, nccl.unknown-variable",
        "NCCL_IB_DISABLE=false, nccl.bad-setting",
        "NCCL_SOCKET_IFNAME=lo, bootstrap.wrong-interface"
    })
    void onlyWarnsOfWhatMayBeMeant(String assignment, String id) {
        EnvCheck check = site.check(assignment);

        assertThat(check.findings()).isEmpty();
        assertThat(check.warnings()).extracting(Finding::id).containsExactly(id);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NCCL_IB_HCA=mlx5",
                "NCCL_IB_HCA=mlx5_1,mlx5_10,mlx5_11",
                "NCCL_IB_HCA=",
                "NCCL_IB_GID_INDEX=0x3",
                "NCCL_IB_GID_INDEX=-1",
                "NCCL_SOCKET_IFNAME=^docker,lo",
                "NCCL_VERSION=2.21.5",
                "NCCL_FASTRAK_IFNAME=eth1",
                "NCCL_DEBUG=WARN",
                "NCCL_P2P_DISABLE=0"
            })
    void soundSettingsDrawNoWord(String assignment) {
        EnvCheck check = site.check(assignment);

        assertThat(check.findings()).isEmpty();
        assertThat(check.warnings()).isEmpty();
    }
}

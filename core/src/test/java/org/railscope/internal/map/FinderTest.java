package org.railscope.internal.map;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.ClusterMap;
import org.railscope.result.MappedHost;

class FinderTest {
    private static final ClusterMap MAP = Wired.map(Wired.usual("gpu1", 1), Wired.usual("gpu2", 11));

    private static List<String> ports(String name) {
        return Finder.find(MAP, name).hosts().stream()
                .flatMap(host -> host.ports().stream().map(port -> host.name() + " " + port.name()))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gpu2:mlx5_1",
                "gpu2.example.org mlx5_1/1",
                "gpu2 MLX5_1 port 1",
                "gpu2/ens2",
                "gpu2 rank 9",
                "gpu2 [rank9]:",
                "gpu2:GPU1",
                "GPU-gpu2-1",
                "gpu2 3b:00.0",
                "gpu2 00000000:1C:00.0",
                "gpu2 1c000",
                "A0-88-C2-00-00-0C",
                "a088.c200.000c",
                "10.0.0.12",
                "10.0.0.12/24",
                "10.0.0.12<4711>",
                "10.0.0.12:29500",
                "::ffff:10.0.0.12",
                "0000:0000:0000:0000:0000:ffff:0a00:000c",
                "lid 42",
                "LID=0x2a",
                "42",
                "slot 12",
                "0xa088c2030000000c",
                "a088:c203:0000:000c",
                "leaf2:Ethernet1/11",
                "leaf2 Eth1/11",
                "leaf2 1/11"
            })
    void everySpellingLeadsToThePort(String name) {
        assertThat(ports(name)).containsExactly("gpu2 mlx5_1:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "mlx5",
                "mlx5_10",
                "mlx5_0:2",
                "rank 0",
                "lid 9",
                "10.0.0.120",
                "leaf1:Eth1/2",
                "999.0.0.1",
                "99999999999999999999999",
                "$1:"
            })
    void aNearMissFindsNothing(String name) {
        assertThat(ports(name)).isEmpty();
    }

    @Test
    void aNameThatEveryHostHasIsFoundOnEach() {
        assertThat(ports("mlx5_0")).containsExactly("gpu1 mlx5_0:1", "gpu2 mlx5_0:1");
        assertThat(Finder.find(MAP, "ens1").hosts().get(0).gpus())
                .extracting(MappedHost.Gpu::index)
                .containsExactly(0);
    }

    @Test
    void aNameWithTwoMeaningsGivesBoth() {
        assertThat(Finder.find(MAP, "gpu1").found())
                .contains(
                        new ClusterMap.Found("gpu1", "name", "gpu1"),
                        new ClusterMap.Found("gpu2", "GPU index", "GPU1"));
    }
}

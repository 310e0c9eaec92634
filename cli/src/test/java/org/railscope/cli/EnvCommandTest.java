package org.railscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EnvCommandTest {
    private String hosts;

    @BeforeEach
    void twoHosts(@TempDir Path folder) throws IOException {
        hosts = folder.toString();
        for (int number = 1; number <= 2; number++) {
            Path host = Files.createDirectory(folder.resolve("gpu0" + number));
            Files.writeString(
                    host.resolve("ports.txt"),
                    "$ rdma link\nlink mlx5_0/1 state ACTIVE physical_state LINK_UP netdev eth1\n");
            Files.writeString(
                    host.resolve("ip.txt"),
                    "lo               UNKNOWN        127.0.0.1/8 \neth1             UP             10.1.0." + number
                            + "/24 \n");
        }
    }

    private MainTest.Run env(String arguments) {
        String[] words = ("env " + arguments).split(" ", -1);
        for (int at = 0; at < words.length; at++) {
            words[at] = words[at].replace("HOSTS", hosts);
        }
        return MainTest.run(words);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "check HOSTS | 0 | mlx5_0:1",
                "check HOSTS --set NCCL_IB_DISABLE=1 | 0 | debugging switch",
                "check HOSTS --set NCCL_IB_HCA=eth1 | 1 | export NCCL_IB_HCA='=mlx5_0'",
                "check HOSTS --format json | 0 | \"schema\"",
                "suggest HOSTS --set NCCL_IB_HCA=eth1 | 0 | unset NCCL_IB_HCA",
                "perftest gpu01 gpu02 HOSTS | 0 | --report_gbits 10.1.0.1",
                "perftest HOSTS/gpu02 HOSTS/gpu01 | 0 | --report_gbits 10.1.0.2"
            })
    void onlyAFaultSetsTheStatus(String arguments, int status, String text) {
        MainTest.Run run = env(arguments);

        assertThat(run.out()).contains(text);
        assertThat(run.status()).isEqualTo(status);
    }

    @Test
    void settingsCanComeThroughAPipe() {
        assertThat(MainTest.run("export NCCL_SOCKET_IFNAME=mlx5_0\n", Map.of(), "", "env", "check", hosts, "-")
                        .out())
                .contains("export NCCL_SOCKET_IFNAME='=eth1'");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "check HOSTS --set NCCL_IB_HCA | NAME=VALUE",
                "check HOSTS --nccl-version newest | newest",
                "check HOSTS/none | none",
                "perftest gpu01 gpu01 HOSTS | two different hosts",
                "perftest gpu01 gpu09 HOSTS | gpu09"
            })
    void badUsageGetsAMessageAndStatusTwo(String arguments, String message) {
        MainTest.Run run = env(arguments);

        assertThat(run.err()).contains(message);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
    }
}

package org.railscope.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.input.Given.cited;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.piped;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;
import org.railscope.result.Finding;
import org.railscope.result.Owner;

class SettingsTest {
    private static final String MEMLOCK = "host.memlock-limit";
    private static final String READABLE = "NCCL_DEBUG=INFO\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NCCL_SOCKET_IFNAME=mlx5_0",
                "root@gpu01 ~ # NCCL_SOCKET_IFNAME=mlx5_0 ./test",
                "export NCCL_SOCKET_IFNAME='mlx5_0,mlx5_1'",
                "declare -x NCCL_SOCKET_IFNAME=\"mlx5_0\"",
                "+ export NCCL_DEBUG=INFO NCCL_SOCKET_IFNAME==mlx5_0",
                "$ mpirun -np 16 -x NCCL_SOCKET_IFNAME=mlx5_0 ./all_reduce_perf",
                "gpu01:11:11 [0] NCCL INFO NCCL_SOCKET_IFNAME set by environment to mlx5_0"
            })
    void readsASettingInEachForm(String line) {
        assertThat(cited(piped(line), "bootstrap.wrong-interface").text()).isEqualTo(line);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "# export NCCL_SOCKET_IFNAME=mlx5_0",
                "#export NCCL_SOCKET_IFNAME=mlx5_0",
                "# mpirun -x NCCL_SOCKET_IFNAME=mlx5_0 ./test",
                "export NCCL_SOCKET_IFNAME=ib0  # not NCCL_SOCKET_IFNAME=mlx5_0",
                "Have you tried NCCL_SOCKET_IFNAME=mlx5_0 yet?",
                "export NCCL_SOCKET_IFNAME=^mlx5_0",
                "export NCCL_SOCKET_IFNAME=$IFACE",
                "NCCL_IB_HCA=mlx5_0:1,mlx5_1:1",
                "NCCL_IB_HCA=ibp24s0"
            })
    void adviceCommentsAndSoundValuesAreNoFault(String line) {
        assertThat(piped(READABLE + line).causes()).isEmpty();
    }

    @Test
    void anIpInterfaceIsNoHca() {
        assertThat(onlyCause(piped("NCCL_IB_HCA=ib0,ib1"), "nic.wrong-hca").owner())
                .isEqualTo(Owner.USER);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "CA 'ib0'\n\tPort 1:\n\t\tState: Active",
                "gpu01:11:11 [0] NCCL INFO NET/IB : Using [0]ib0:1/IB [RO]; OOB eth0:10.0.0.1<0>"
            })
    void aSiteMayNameItsHcasLikeInterfaces(String proof) {
        assertThat(piped("NCCL_IB_HCA=ib0\n" + proof).causes()).isEmpty();
    }

    @Test
    void hidingEveryGpuIsACauseOnlyWhenCudaFindsNone() {
        String hidden = "CUDA_VISIBLE_DEVICES=\n";

        assertThat(piped(hidden).causes()).isEmpty();
        assertThat(onlyCause(piped(hidden + "RuntimeError: No CUDA GPUs are available\n"), "cuda.no-device")
                        .finding()
                        .evidence())
                .extracting(Evidence::line)
                .contains(1L);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "max locked memory           (kbytes, -l) 64",
                "Max locked memory         65536                65536                bytes",
                "-l: locked-in-memory size (kbytes)  64"
            })
    void aSmallLockedMemoryLimitIsAWarningByItself(String line) {
        Diagnosis diagnosis = piped(line);

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(diagnosis.warnings())
                .extracting(Finding::id, Finding::summary)
                .containsExactly(tuple(MEMLOCK, "The locked-memory limit is only 64 KiB"));
    }

    @Test
    void aSmallLimitExplainsAFailedRegistration() {
        Diagnosis diagnosis = piped(
                "max locked memory       (kbytes, -l) 64\ngpu01:11:12 [0] misc/ibvwrap.cc:262 NCCL WARN Call to ibv_reg_mr failed with error Cannot allocate memory\n");

        assertThat(onlyCause(diagnosis, MEMLOCK).finding().evidence())
                .extracting(Evidence::line)
                .contains(1L, 2L);
    }

    @Test
    void usualLimitsPassWithoutAWord() {
        Diagnosis diagnosis =
                piped("max locked memory       (kbytes, -l) unlimited\nopen files                      (-n) 1024\n");

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(diagnosis.warnings()).isEmpty();
    }
}

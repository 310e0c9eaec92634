package org.railscope.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.input.Given.DMESG;
import static org.railscope.input.Given.OFF_BUS;
import static org.railscope.input.Given.XID_79;
import static org.railscope.input.Given.cited;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.piped;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;
import org.railscope.result.Finding;

/** Wrapped logs and pastes of several tools, from input to answer. */
class PastesTest {
    private static final String OUT_OF_MEMORY =
            "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB. GPU 0 has a total capacity of 79.10 GiB";
    private static final String REMAP_FAILED =
            "GPU 00000000:19:00.0\n    Remapped Rows\n        Remapping Failure Occurred : Yes\n\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "gpu017: [ 8123.456789] %s",
                "Mar  4 10:15:02 gpu017 kernel: %s",
                "/var/log/syslog.1:Mar  4 10:15:02 gpu017 kernel: %s",
                "{\"_HOSTNAME\":\"gpu017\",\"_TRANSPORT\":\"kernel\",\"MESSAGE\":\"%s\"}",
                "root@gpu017:~# dmesg | tail\n%s",
                "[admin@gpu017 ~]$ sudo dmesg -t\n%s",
                "(base) admin@gpu017:/data$ cat /var/log/kern.log\n%s",
                "admin@login1:~$ ssh gpu017 dmesg\n%s",
                "admin@login1:~$ ssh -o BatchMode=yes -t root@gpu017 dmesg\n%s",
                "> ```\n> root@gpu017:~# dmesg\n> %s\n> ```",
                "---------------\ngpu017\n---------------\n%s",
                "gpu017 | CHANGED | rc=0 >>\n%s",
                "uname: Linux gpu017 5.15.0-91-generic x86_64\n____________________\n\n%s"
            })
    void blamesTheHostThatTheWrapperNames(String form) {
        Diagnosis diagnosis = piped(form.formatted(XID_79));

        assertThat(onlyCause(diagnosis, OFF_BUS).finding().hosts()).containsExactly("gpu017");
        assertThat(cited(diagnosis, OFF_BUS).message()).isEqualTo(XID_79);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "admin@login1:~$ cat saved-dmesg.txt\n%s",
                "admin@login1:~$ grep Xid /shared/logs/kernel.txt\n%s",
                "admin@login1:~$ zcat report.gz | grep Xid\n%s",
                "admin@login1:~$ srun -N1 dmesg\n%s",
                "admin@login1:~$ kubectl logs driver-pod\n%s",
                "```\nroot@login1:~# dmesg\n```\nAnd on the bad node:\n```\n%s\n```"
            })
    void doesNotBlameTheHostOnWhichAnotherHostsLogWasRead(String form) {
        assertThat(onlyCause(piped(form.formatted(XID_79)), OFF_BUS).finding().hosts())
                .isEmpty();
    }

    @Test
    void blamesEveryHostOfAClushGroup() {
        Diagnosis diagnosis = piped("""
                ---------------
                gpu[01-02] (2)
                ---------------
                [    1.000000] pci 0000:00:00.0: enabling device
                ---------------
                gpu[03,07] (2)
                ---------------
                [ 8123.456789] %s
                """.formatted(XID_79));

        assertThat(diagnosis.exclude()).containsExactly("gpu03", "gpu07");
    }

    @Test
    void aLongListingUnderOneHeadingKeepsItsHostToTheNext() {
        String quiet = "[    1.000000] pci 0000:00:00.0: enabling device\n".repeat(6000);

        Diagnosis diagnosis = piped("root@gpu01:~# dmesg\n" + quiet + "root@gpu02:~# cat /var/log/kern.log\n" + DMESG);

        assertThat(diagnosis.exclude()).containsExactly("gpu02");
    }

    @Test
    void forgetsAPromptsHostWhereTheNextPromptCouldPassUnseen() {
        Diagnosis diagnosis = piped(
                "root@gpu01:~# python train.py\n" + "step done\n".repeat(6000) + "root@gpu02:~# ./check\n" + DMESG);

        assertThat(onlyCause(diagnosis, OFF_BUS).finding().hosts()).doesNotContain("gpu01");
    }

    @Test
    void theMessageThatSomeoneSearchedForIsNoEvidence() {
        assertThat(piped(
                                "root@gpu01:~# dmesg | grep 'GPU has fallen off the bus'\nroot@gpu01:~# dmesg | tail -1\n[    1.000000] pci 0000:00:00.0: enabling device\n")
                        .causes())
                .isEmpty();
    }

    @Test
    void readsSeveralToolsOnSeveralHostsInOnePaste() {
        Diagnosis diagnosis = piped("Two nodes are sick.\n```console\nroot@gpu01:~# nvidia-smi -q\n" + REMAP_FAILED
                + "root@gpu02:~# dmesg\n" + DMESG + "```\nAny idea?\n");

        assertThat(diagnosis.causes())
                .extracting(
                        Cause::id,
                        cause -> cause.finding().hosts(),
                        cause -> cause.finding().evidence().get(0).line())
                .containsExactlyInAnyOrder(
                        tuple("gpu.row-remap-failure", List.of("gpu01"), 6L), tuple(OFF_BUS, List.of("gpu02"), 10L));
    }

    @Test
    void keepsInterleavedBlocksOfTwoHostsApart() {
        Diagnosis diagnosis = piped("""
                gpu01: CA 'mlx5_0'
                gpu02: CA 'mlx5_4'
                gpu02: \tPort 1:
                gpu01: \tPort 1:
                gpu01: \t\tState: Down
                gpu02: \t\tState: Active
                """);

        Finding down = onlyCause(diagnosis, "nic.port-down").finding();
        assertThat(down.hosts()).containsExactly("gpu01");
        assertThat(down.summary()).contains("mlx5_0:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[rank5]: %s",
                "0: [rank5]: %s",
                "[rank4]: step 7 done[rank5]: %s",
                "\u001b[36m(Trainer pid=77)\u001b[0m [rank5]: %s",
                "2025-03-04T10:15:02.123456789Z stderr F [rank5]: %s",
                "{\"log\":\"[rank5]: %s\\n\",\"stream\":\"stderr\",\"time\":\"2025-03-04T10:15:02.5Z\"}"
            })
    void blamesTheRankThatTheWrapperNames(String form) {
        String line = form.formatted(OUT_OF_MEMORY);

        Finding finding =
                piped("step done\n".repeat(200) + line + "\n").causes().get(0).finding();

        assertThat(finding.ranks()).containsExactly(5);
        assertThat(finding.evidence()).containsExactly(new Evidence("(stdin)", 201, line, OUT_OF_MEMORY, null));
    }
}

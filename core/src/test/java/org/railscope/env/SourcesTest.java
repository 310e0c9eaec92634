package org.railscope.env;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Cause;
import org.railscope.result.EnvCheck;
import org.railscope.result.Finding;
import org.railscope.result.Step;

class SourcesTest {
    private Site site;

    @BeforeEach
    void oneHost(@TempDir Path folder) {
        site = new Site(folder).roce("gpu1", "eth0", "eth1", "eth2");
    }

    private List<String> hcas(String... assignments) {
        return site.check(assignments).hosts().get(0).hcas();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "NCCL_IB_HCA=mlx5_1",
                "export NCCL_IB_HCA=\"mlx5\"'_1'  # one",
                "export NCCL_IB_HCA=mlx5_0\nexport NCCL_IB_HCA=mlx5_1",
                "export OMP_NUM_THREADS=8 NCCL_IB_HCA=mlx5_1; train",
                "#SBATCH --export=ALL,NCCL_IB_HCA=mlx5_1,A=b",
                "mpirun -np 2 \\\n  -x NCCL_IB_HCA=mlx5_1 \\\n  ./test",
                "docker run -e \"NCCL_IB_HCA=mlx5_1\" image",
                "env:\n  - name: NCCL_DEBUG\n    value: WARN\n  - name: NCCL_IB_HCA\n    value: \"mlx5_1\"",
                "env:\n- {name: NCCL_IB_HCA, value: mlx5_1}",
                "{\n  \"name\": \"NCCL_IB_HCA\",\n  \"value\": \"mlx5_1\"\n}",
                "data:\n  NCCL_IB_HCA: mlx5_1",
                "env:\n  - name: NCCL_IB_HCA\n    # the rails\n    value: mlx5_1",
                "export A=1;export NCCL_IB_HCA=mlx5_1\t# or NCCL_IB_HCA=mlx5_0",
                "export NCCL_IB_HCA=mlx5_1\necho \"srun has NCCL_IB_HCA=mlx5_0\"",
                "srun bash -c \"NCCL_IB_HCA=mlx5_1 python train.py\"",
                "srun bash -c 'export NCCL_IB_HCA=mlx5_1'",
                "OPTIONS=\"-x NCCL_DEBUG=WARN -x NCCL_IB_HCA=mlx5_1\"",
                "mpirun \\\n  --mca pml ucx -x NCCL_IB_HCA=mlx5_1 \\\n  ./test",
                "mpiexec -genv NCCL_IB_HCA mlx5_1 ./test",
                "docker run \\\n  --env=NCCL_IB_HCA=mlx5_1 image",
                "sudo NCCL_IB_HCA=mlx5_1 ./test",
                "ENV NCCL_IB_HCA mlx5_1",
                "if [ -e a ]; then\n  export NCCL_IB_HCA=mlx5_9\nfi\nexport NCCL_IB_HCA=mlx5_1",
                "if [ -e a ]; then b; fi\n  export NCCL_IB_HCA=mlx5_1",
                "os.environ['NCCL_IB_HCA'] = \"mlx5_1\"",
                "gpu1:7:7 [0] NCCL INFO NCCL_IB_HCA set to mlx5_1"
            })
    void readsEachForm(String text) {
        site.file("settings.txt", text + "\n");

        assertThat(hcas()).containsExactly("mlx5_1:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "export NCCL_IB_HCA=$(pick)",
                "if [ -n \"$SMALL\" ]; then\n  if [ -e a ]; then b; fi\n  export NCCL_IB_HCA=mlx5_9\nfi",
                "[ -n \"$SMALL\" ] && export NCCL_IB_HCA=mlx5_9",
                "case $1 in\na) export NCCL_IB_HCA=mlx5_0 ;;\n*) export NCCL_IB_HCA=mlx5_9 ;;\nesac",
                "- value: mlx5_0\n  name: NCCL_IB_HCA\n- value: mlx5_9\n  name: OTHER",
                "os.environ.setdefault('NCCL_IB_HCA', 'mlx5_9')",
                "export NCCL_IB_HCA=mlx5_0\nexport NCCL_IB_HCA=\"${LIST}\"",
                "if big; then\n  export NCCL_IB_HCA=mlx5_0\nelse\n  export NCCL_IB_HCA=mlx5_9\nfi",
                "- name: NCCL_IB_HCA\n  valueFrom:\n    configMapKeyRef: {}",
                "gpu1:7:7 [0] NCCL INFO NCCL_IB_HCA set to mlx5_0\ngpu1:8:8 [1] NCCL INFO NCCL_IB_HCA set to mlx5_1"
            })
    void aValueThatCannotBeKnownIsNotChecked(String text) {
        EnvCheck check = site.file("settings.txt", text + "\n").check();

        assertThat(check.findings()).isEmpty();
        assertThat(check.hosts().get(0).hcasComplete()).isFalse();
        assertThat(check.notChecked()).anyMatch(gap -> gap.text().startsWith("NCCL_IB_HCA, because"));
    }

    @Test
    void eachSourceHidesThoseBelowIt() {
        site.file("etc/nccl.conf", "# NCCL_IB_HCA=mlx5_2\nNCCL_IB_HCA==mlx5_0\nNCCL_IB_HCA=mlx5_2\n");
        assertThat(hcas()).containsExactly("mlx5_0:1");
        site.file(".nccl.conf", "NCCL_IB_HCA=mlx5_1\n");
        assertThat(hcas()).containsExactly("mlx5_1:1");
        site.file("env.txt", "NCCL_IB_HCA=\n");
        assertThat(hcas()).hasSize(3);
        site.file("train.sh", "unset NCCL_IB_HCA\n");
        assertThat(hcas()).containsExactly("mlx5_1:1");
        assertThat(hcas("NCCL_IB_HCA=mlx5_2")).containsExactly("mlx5_2:1");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "export NCCL_IB_HCA=mlx5_0 | 3",
                "NCCL_IB_HCA = mlx5_0 | 3",
                "NCCL_IB_HCA=\"mlx5_0\" | 0",
                "NCCL_IB_HCA=mlx5_0 # ours | 0",
                "`NCCL_IB_HCA=mlx5_0 ` | 0"
            })
    void aConfigurationFileIsNoScript(String line, int selected) {
        EnvCheck check = site.file("nccl.conf", line + "\n").check();

        assertThat(check.hosts().get(0).hcas()).hasSize(selected);
        assertThat(check.findings())
                .singleElement()
                .satisfies(
                        finding -> assertThat(finding.evidence().get(0).file()).isEqualTo("nccl.conf"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"NCCL_IB_HCA=mlx5_0, mlx5_1", "$ env | grep NCCL\nNCCL_IB_HCA=mlx5_0,mlx5_1 mlx5_2"})
    void aListedValueKeepsItsSpaces(String text) {
        assertThat(site.file("env.txt", text + "\n").check().findings())
                .singleElement()
                .satisfies(finding -> assertThat(finding.summary()).contains("match no port"));
    }

    @Test
    void withoutAHostNothingIsSaidToMatchOrNot(@TempDir Path folder) {
        EnvCheck check = new Site(folder)
                .file("train.sh", "export NCCL_IB_HCA=mlx5_77 NCCL_SOCKET_IFNAME=eth77\n")
                .check();

        assertThat(check.findings()).isEmpty();
        assertThat(check.notChecked()).extracting(Step::command).containsExactly("ibv_devinfo", "ip address");
    }

    @Test
    void aWrongGidIsACauseOnlyBesideAFailedTransfer() {
        site.file("train.sh", "export NCCL_IB_GID_INDEX=2\n");
        assertThat(site.diagnose().causes()).isEmpty();
        assertThat(site.diagnose().warnings()).extracting(Finding::id).containsExactly("nic.wrong-gid");

        site.file(
                "job.log",
                "gpu1:11:12 [0] transport/net_ib.cc:1698 NCCL WARN NET/IB : Got completion from peer 10.0.0.2<40000> with error 12, opcode 0, len 0, vendor err 129 (Recv)\n");
        assertThat(site.diagnose().causes()).extracting(Cause::id).containsExactly("nic.wrong-gid");
    }

    @Test
    void aWrongInterfaceDoesNotExplainAProgramsOwnError() {
        site.file("train.sh", "export NCCL_SOCKET_IFNAME=docker0\n")
                .file(
                        "job.log",
                        "[rank0]: Traceback (most recent call last):\n[rank0]:   File \"train.py\", line 12, in <module>\n[rank0]: KeyError: 'rate'\n");

        assertThat(site.diagnose().causes()).extracting(Cause::id).containsExactly("app.exception");
    }

    @ParameterizedTest
    @CsvSource({"NCCL_IB_MTU, 0", "NCCL_IB_TOS, 0", "NCCL_IB_HAC, 1", "NCCL_IB_GID_IDX, 1", "NCCL_SOCKET_IF_NAME, 1"})
    void anotherShortWordIsNoMisspelling(String name, int faults) {
        assertThat(site.check(name + "=3").findings()).hasSize(faults);
    }

    @ParameterizedTest
    @CsvSource({"10.1.0.9:5000, 0", "head:5000, 0", "10.9.0.9:5000, 1"})
    void theRootMustBeOnOneOfTheHostsSubnets(String root, int faults) {
        assertThat(site.check("NCCL_COMM_ID=" + root).findings()).hasSize(faults);
    }
}

package org.railscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs examples/requeue.sbatch with the real railscope and stand-ins for Slurm's commands. */
class RequeueScriptTest {
    @TempDir
    Path folder;

    private void tool(String name, String body) throws IOException {
        assertThat(Files.writeString(folder.resolve(name), "#!/bin/sh\n" + body + "\n")
                        .toFile()
                        .setExecutable(true))
                .isTrue();
    }

    /** Returns the exit status, then the changes that the script asked Slurm for. */
    private String run(String jobLog, String kernelLog, int status, int restarts)
            throws IOException, InterruptedException {
        Files.writeString(folder.resolve("slurm-77.out"), jobLog);
        Files.writeString(folder.resolve("kernel"), kernelLog);
        Files.writeString(folder.resolve("calls"), "");
        tool("date", "echo 2026-03-14 01:00:00");
        tool("srun", "case \"$*\" in *journalctl*) cat kernel ;; *) exit " + status + " ;; esac");
        tool(
                "scontrol",
                "if [ \"$1\" = show ]; then echo '   ReqNodeList=(null) ExcNodeList=gpu900'; else echo \"$*\" >> calls; fi");
        tool(
                "railscope",
                "exec '" + Path.of(System.getProperty("java.home"), "bin", "java")
                        + "' -cp \"$CLASSES\" org.railscope.cli.Main \"$@\"");
        ProcessBuilder script = new ProcessBuilder(
                        "bash",
                        Path.of("../examples/requeue.sbatch").toAbsolutePath().toString(),
                        "train.py")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(ProcessBuilder.Redirect.DISCARD);
        script.environment()
                .putAll(Map.of(
                        "PATH",
                        folder + ":" + System.getenv("PATH"),
                        "CLASSES",
                        System.getProperty("java.class.path"),
                        "SLURM_JOB_ID",
                        "77",
                        "SLURM_JOB_NUM_NODES",
                        "2",
                        "SLURM_RESTART_COUNT",
                        Integer.toString(restarts)));
        return script.start().waitFor() + "\n" + Files.readString(folder.resolve("calls"));
    }

    private static final String ABORTED = "srun: error: gpu001: task 0: Aborted (core dumped)\n";
    private static final String XID =
            "2026-03-14T03:00:00+0000 gpu002 kernel: NVRM: Xid (PCI:0000:10:00): 79, pid=0, GPU has fallen off the bus.\n";

    @Test
    void aNodeFaultRequeuesWithoutThatNode() throws Exception {
        assertThat(run(ABORTED, XID, 6, 0))
                .isEqualTo("6\nrequeuehold 77\nupdate JobId=77 ExcNodeList=gpu900,gpu002\nrelease 77\n");
    }

    @Test
    void aUsersBugIsNotRequeued() throws Exception {
        assertThat(run("KeyError: 'x'\n" + ABORTED, "", 1, 0)).isEqualTo("1\n");
    }

    @Test
    void aGoodRunIsLeftAlone() throws Exception {
        assertThat(run("", XID, 0, 0)).isEqualTo("0\n");
    }

    @Test
    void itGivesUpAfterThreeRestarts() throws Exception {
        assertThat(run(ABORTED, XID, 6, 3)).isEqualTo("6\n");
    }
}

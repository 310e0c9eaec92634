package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;
import org.railscope.result.Finding;

/** Faults that are in the input, and did not end the job. */
class AlibiTest {
    private static final String CONTAINED =
            "NVRM: Xid (PCI:0000:10:00): 94, pid=9, name=python, Contained: SM (0x1). RST: No, D-RST: No";
    private static final String RANK_5 = "nccl.rank-missing CONFIRMED [gpu002] [5]";

    @TempDir
    Path folder;

    private Incident hang(Incident job) {
        return job.each(job::timeOut, 5).dumpSignal(5, "0(default_pg)", 5, 69, 69);
    }

    private Incident started() {
        return new Incident(folder, 4).start();
    }

    @Test
    void aPassingFaultOnAWaitingHostIsAWarning() {
        assertThat(hang(started())
                        .kernel("gpu004", "14T02:50:00", "Out of memory: Killed process 991 (updatedb)")
                        .verdict())
                .isEqualTo(RANK_5);
    }

    @Test
    void aLastingFaultOnAWaitingHostComesSecond() {
        Diagnosis diagnosis = hang(started())
                .kernel("gpu004", "14T02:50:00", Incident.XID_79.formatted(0x90))
                .diagnose();

        assertThat(diagnosis.causes()).extracting(Cause::id).containsExactly("nccl.rank-missing", "pcie.gpu-off-bus");
    }

    @Test
    void aServicesOwnMemoryLimitIsNotTheJobs() {
        Incident job = hang(started())
                .kernel(
                        "gpu002",
                        "14T02:50:00",
                        "oom-kill:constraint=CONSTRAINT_MEMCG,oom_memcg=/system.slice/shipper.service,task=shipper,pid=991,uid=0")
                .kernel(
                        "gpu002",
                        "14T02:50:00",
                        "Memory cgroup out of memory: Killed process 991 (shipper) total-vm:812340kB");

        assertThat(job.verdict()).isEqualTo(RANK_5);
    }

    @Test
    void aHostThatWaitedIsNotLostThoughSshFails() {
        assertThat(hang(started())
                        .file("kernel.txt", "gpu004: ssh: connect to host gpu004 port 22: Connection timed out")
                        .verdict())
                .isEqualTo(RANK_5);
    }

    @Test
    void anExceptionAfterWhichItsRankWentOnIsAWarning() {
        assertThat(hang(started().print(3, "requests.exceptions.RetryError: trying again"))
                        .verdict())
                .isEqualTo(RANK_5);
    }

    @Test
    void anExceptionInACompletedJobIsAWarning() {
        Diagnosis diagnosis = started()
                .sacct("COMPLETED")
                .print(3, "ValueError: corrupt sample, skipping")
                .diagnose();

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(diagnosis.warnings()).extracting(Finding::id).containsExactly("app.exception");
    }

    private Incident shapeError() {
        return started()
                .print(3, "RuntimeError: mat1 and mat2 shapes cannot be multiplied")
                .line(
                        "E0314 03:00:00.123000 3900 torch/distributed/elastic/multiprocessing/api.py:869] failed (exitcode: 1) local_rank: 3 (pid: 14003) of binary: python");
    }

    @ParameterizedTest
    @ValueSource(strings = {"14T01:20:00", "13T18:55:00"})
    void anXidLongBeforeAUsersErrorDoesNotExplainIt(String time) {
        assertThat(shapeError().kernel("gpu004", time, CONTAINED).verdict())
                .isEqualTo("app.exception LIKELY [gpu001] [3]");
    }

    @Test
    void aZoneDifferenceIsAcceptedOnTheCulpritsHost() {
        assertThat(hang(started())
                        .sacct("FAILED")
                        .kernel("gpu002", "14T11:00:00", Incident.XID_79.formatted(0x20))
                        .verdict())
                .isEqualTo("pcie.gpu-off-bus LIKELY [gpu002] [5]");
    }

    @Test
    void thePodsOfOtherWorkloadsAreLeftOut() {
        Incident job =
                new Incident(folder, 1).into("train-worker-0.log").timeOut(0).file("pods.txt", """
                NAME             READY   STATUS      RESTARTS   AGE   IP         NODE     NOMINATED NODE   READINESS GATES
                train-worker-0   1/1     Running     0          2h    10.1.0.4   gpu001   <none>           <none>
                notebook-0       0/1     OOMKilled   0          12d   10.1.0.9   cpu017   <none>           <none>
                """);

        assertThat(job.verdict()).startsWith("nccl.timeout");
    }

    @Test
    void theOneWorkerThatASignalKilledIsNamed() {
        Incident job = new Incident(folder, 2).line("""
                Root Cause (first observed failure):
                [0]:
                  time      : 2026-03-14_03:10:05
                  host      : gpu002
                  rank      : 5 (local_rank: 1)
                  exitcode  : -11 (pid: 4005)
                """);

        assertThat(job.verdict()).isEqualTo("unknown.unexplained POSSIBLE [gpu002] [5]");
    }
}

package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.railscope.api.Reports;
import org.railscope.result.Diagnosis;
import org.railscope.result.Event;
import org.railscope.result.Finding;
import org.railscope.result.JobSummary;
import org.railscope.result.Requeue;

class CulpritTest {
    @TempDir
    Path folder;

    private Incident lostGpu(int guilty) {
        Incident job = new Incident(folder, 4)
                .start()
                .sacct("FAILED")
                .kernel(Incident.host(guilty), "14T03:00:00", Incident.XID_79.formatted(Incident.bus(guilty)));
        return job.each(job::timeOut, guilty).abort();
    }

    @Test
    void theGpuWithTheXidIsTheCulpritAndDecoysAreWarnings() {
        Diagnosis diagnosis = lostGpu(9)
                .kernel("gpu001", "08T03:00:00", Incident.XID_79.formatted(0x10))
                .kernel("gpu005", "14T03:00:00", Incident.XID_79.formatted(0x10))
                .diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("pcie.gpu-off-bus CONFIRMED [gpu003] [9]");
        assertThat(Reports.slurm(diagnosis)).isEqualTo("gpu003");
        assertThat(diagnosis.requeue()).isEqualTo(Requeue.YES);
        assertThat(diagnosis.warnings()).flatExtracting(Finding::hosts).containsExactlyInAnyOrder("gpu001", "gpu005");
        assertThat(diagnosis.job()).isEqualTo(new JobSummary("500", "gpu[001-004]", 16, 1, "FAILED"));
    }

    @Test
    void likeErrorsFoldIntoRanges() {
        assertThat(lostGpu(9).diagnose().symptoms())
                .filteredOn(symptom -> symptom.id().equals("nccl.watchdog-abort"))
                .singleElement()
                .extracting(symptom -> symptom.finding().seen())
                .isEqualTo(new Finding.Seen(15, "gpu[001-004]", "0-8,10-15"));
    }

    @Test
    void theTimelineJoinsClocksAndAdmitsWhatItCannotOrder() {
        List<Event> timeline = lostGpu(9).diagnose().timeline();

        assertThat(timeline.subList(0, 2))
                .extracting(Event::time, Event::orderKnown)
                .containsExactly(tuple("2026-03-14 03:00:00", true), tuple("2026-03-14 03:10:00", true));
        assertThat(timeline.get(timeline.size() - 1))
                .extracting(Event::id, Event::time, Event::orderKnown)
                .containsExactly("launcher.job-failed", null, false);
    }

    @Test
    void hostsThatFailAlikeAreNotAllExcluded() {
        Incident job = lostGpu(0);
        Stream.of(4, 8, 12)
                .forEach(rank -> job.kernel(Incident.host(rank), "14T03:00:00", Incident.XID_79.formatted(0x10)));

        Diagnosis diagnosis = job.diagnose();

        assertThat(diagnosis.exclude()).isEmpty();
        assertThat(diagnosis.requeue()).isEqualTo(Requeue.UNKNOWN);
        assertThat(diagnosis.causes().get(0).finding().notes().get(0))
                .contains("4 hosts fail alike", "device 0000:10:00.0");
    }

    @Test
    void theExceptionThatDiffersIsTheCulprit() {
        Incident job = new Incident(folder, 4).start();
        job.each(rank -> job.print(rank, "trainer.StepAbortedError: a peer gave up"), 6)
                .print(6, "IndexError: list index out of range");

        Diagnosis diagnosis = job.diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("app.exception LIKELY [gpu002] [6]");
        assertThat(diagnosis.causes().get(0).finding().summary()).startsWith("IndexError");
        assertThat(diagnosis.exclude()).isEmpty();
    }

    private static String retriesExceeded(int peer) {
        return "transport/net_ib.cc:2244 NCCL WARN NET/IB: Got completion from peer " + Incident.address(peer)
                + "<4100> with status=12 opcode=0 len=0 vendor err 129 (Send)";
    }

    @Test
    void namesThePeerThatAllConnectionErrorsPointTo() {
        Incident job = new Incident(folder, 4)
                .start()
                .nccl(0, retriesExceeded(8))
                .nccl(12, retriesExceeded(8))
                .nccl(8, retriesExceeded(0));

        Diagnosis diagnosis = job.diagnose();

        assertThat(diagnosis.causes().get(0).id()).isEqualTo("fabric.peer-unreachable");
        assertThat(diagnosis.causes().get(0).finding().hosts()).containsExactly("gpu003");
        assertThat(diagnosis.exclude()).isEmpty();
    }

    @Test
    void twoHostsThatBlameEachOtherNameNobody() {
        Incident job =
                new Incident(folder, 4).start().nccl(0, retriesExceeded(8)).nccl(8, retriesExceeded(0));

        assertThat(job.diagnose().causes().get(0).finding().hosts()).isEmpty();
    }

    @Test
    void aHostThatBootedDuringTheJobWasLost() {
        Incident job = new Incident(folder, 2)
                .start()
                .sacct("FAILED")
                .timeOut(0)
                .kernel(
                        "gpu002",
                        "14T03:05:00",
                        "Linux version 5.15.0-105-generic (buildd@lcy02) (gcc 11.4.0) #115-Ubuntu SMP");

        assertThat(job.verdict()).isEqualTo("host.node-lost LIKELY [gpu002] []");
    }
}

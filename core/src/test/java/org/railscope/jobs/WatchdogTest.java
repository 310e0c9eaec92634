package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.railscope.result.Action;
import org.railscope.result.Diagnosis;
import org.railscope.result.Finding;
import org.railscope.result.Requeue;

class WatchdogTest {
    private static final String DEFAULT = "0(default_pg)";

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource({"2, 0, gpu001", "2, 7, gpu002", "64, 130, gpu033"})
    void namesTheRankThatIsBehindThoughItPrintsWhatOthersPrint(int hosts, int guilty, String host) {
        Incident job = new Incident(folder, hosts).start().timeOut(1);
        job.each(rank -> job.dumpSignal(rank, DEFAULT, rank, rank == guilty ? 69 : 70, 69), 1);

        Diagnosis diagnosis = job.diagnose();

        assertThat(Incident.verdict(diagnosis))
                .isEqualTo("nccl.rank-missing CONFIRMED [" + host + "] [" + guilty + "]");
        assertThat(diagnosis.causes().get(0).finding().evidence().get(0).text())
                .contains("Last enqueued NCCL work: 69,");
        assertThat(diagnosis.exclude()).isEmpty();
    }

    @Test
    void followsAWaitIntoAnotherGroup() {
        Incident job = new Incident(folder, 2).start();
        job.each(job::timeOut, 4, 5);
        job.dumpSignal(4, DEFAULT, 4, 69, 69).dumpSignal(5, DEFAULT, 5, 69, 69);
        job.timeOut(4, "9(tensor)", 0, 300, "ALLGATHER", 64).dumpSignal(5, "9(tensor)", 1, 299, 299);

        assertThat(job.verdict()).isEqualTo("nccl.rank-missing CONFIRMED [gpu002] [5]");
    }

    @Test
    void namesTheRankWithAnotherOperation() {
        Incident job = new Incident(folder, 2).start();
        job.each(rank -> job.timeOut(rank, DEFAULT, rank, 70, rank == 2 ? "BROADCAST" : "ALLREDUCE", 8));

        Diagnosis diagnosis = job.diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("nccl.collective-mismatch CONFIRMED [gpu001] [2]");
        assertThat(diagnosis.requeue()).isEqualTo(Requeue.NO);
        assertThat(diagnosis.exclude()).isEmpty();
    }

    @Test
    void namesTheRankWithAnotherSize() {
        Incident job = new Incident(folder, 2).start();
        job.each(rank -> job.timeOut(rank, DEFAULT, rank, 70, "ALLREDUCE", rank == 6 ? 1 : 8));

        assertThat(job.verdict()).isEqualTo("nccl.collective-mismatch LIKELY [gpu002] [6]");
    }

    @Test
    void blamesNobodyWhenTheCallsAreEvenlySplit() {
        Incident job = new Incident(folder, 2).start();
        job.each(rank -> job.timeOut(rank, DEFAULT, rank, 70, rank < 4 ? "BROADCAST" : "ALLREDUCE", 8));

        assertThat(job.verdict()).isEqualTo("nccl.collective-mismatch CONFIRMED [] []");
    }

    @Test
    void sendsAndReceivesAreNoMismatch() {
        Incident job = new Incident(folder, 1).start();
        job.each(rank -> job.timeOut(rank, DEFAULT, rank, 70, rank == 0 ? "SEND" : "RECV", 8));

        assertThat(job.verdict()).isEqualTo("nccl.timeout POSSIBLE [] []");
    }

    @Test
    void groupsThatShareANumberAreNotCompared() {
        Incident job = new Incident(folder, 1).start();
        job.each(rank -> job.timeOut(rank, "3", rank % 2, 70, rank < 2 ? "ALLGATHER" : "ALLREDUCE", 8));

        assertThat(job.verdict()).isEqualTo("nccl.timeout POSSIBLE [] []");
    }

    @Test
    void looksAtTheNetworkWhenEveryRankEntered() {
        Incident job = new Incident(folder, 2).start();

        Diagnosis diagnosis = job.each(job::timeOut).diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("nccl.transfer-stalled LIKELY [] []");
        assertThat(diagnosis.causes().get(0).action()).isEqualTo(Action.CHECK_FABRIC);
        assertThat(diagnosis.ruledOut()).extracting(Finding::id).contains("nccl.rank-missing");
    }

    @Test
    void doesNotBlameTheNetworkOrAnyRankWhenManyAreSilent() {
        Incident job = new Incident(folder, 4).start().timeOut(0).timeOut(5).timeOut(9);

        Diagnosis diagnosis = job.diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("nccl.timeout POSSIBLE [] []");
        assertThat(diagnosis.causes().get(0).finding().notes()).anyMatch(note -> note.contains("ranks 1-4,6-8,10-15"));
    }

    @Test
    void oneSilentRankIsLikelyMissing() {
        Incident job = new Incident(folder, 2).start();

        assertThat(job.each(job::timeOut, 3).verdict()).isEqualTo("nccl.rank-missing LIKELY [gpu001] [3]");
    }

    @Test
    void aSilentHostThatAloneGaveNoKernelLogIsLost() {
        Incident job = new Incident(folder, 4).start();
        Stream.of("gpu001", "gpu002", "gpu004")
                .forEach(host ->
                        job.kernel(host, "07T01:00:00", "NVRM: loading NVIDIA UNIX x86_64 Kernel Module  550.90.07"));

        Diagnosis diagnosis = job.each(job::timeOut, 8, 9, 10, 11).diagnose();

        assertThat(Incident.verdict(diagnosis)).isEqualTo("host.node-lost LIKELY [gpu003] []");
        assertThat(diagnosis.exclude()).containsExactly("gpu003");
    }

    @Test
    void silenceAloneDoesNotMakeAHostLost() {
        Incident job = new Incident(folder, 4).start();

        assertThat(job.each(job::timeOut, 8, 9, 10, 11).verdict())
                .isEqualTo("nccl.rank-missing LIKELY [gpu003] [8, 9, 10, 11]");
    }

    @Test
    void aHostWhoseLogIsNotGivenIsNotSilent() {
        Incident job = new Incident(folder, 4);
        job.each(
                rank -> job.nccl(
                                rank,
                                "NCCL INFO comm 0x1 rank " + rank + " nranks 16 cudaDev 0 busId " + (rank + 10)
                                        + "000 - Init COMPLETE")
                        .timeOut(rank),
                8,
                9,
                10,
                11);

        assertThat(job.verdict()).isEqualTo("nccl.timeout POSSIBLE [] []");
    }

    @Test
    void theMissingRanksOwnErrorComesBeforeTheHang() {
        Incident job = new Incident(folder, 2)
                .start()
                .print(3, "Traceback (most recent call last):")
                .print(3, "  File \"train.py\", line 9, in step")
                .print(3, "KeyError: 'labels'");

        assertThat(job.each(job::timeOut, 3).verdict()).isEqualTo("app.exception LIKELY [gpu001] [3]");
    }

    @Test
    void twoOfManyRanksAreNoMajority() {
        Incident job = new Incident(folder, 4).start().timeOut(8);
        Stream.of(0, 1).forEach(rank -> job.timeOut(rank, DEFAULT, rank, 70, "BROADCAST", 8));

        assertThat(job.each(rank -> job.dumpSignal(rank, DEFAULT, rank, 70, 69), 0, 1, 8)
                        .verdict())
                .isEqualTo("nccl.collective-mismatch CONFIRMED [] []");
    }

    @Test
    void aGapInALongRunOfRanksIsSilenceEvenWithoutStartUpLines() {
        Incident job = new Incident(folder, 8);

        assertThat(job.each(job::timeOut, 13).verdict()).isEqualTo("nccl.rank-missing LIKELY [] [13]");
    }
}

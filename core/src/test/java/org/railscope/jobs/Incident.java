package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.railscope.api.DiagnoseRequest;
import org.railscope.api.Railscope;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;

/** Writes the files of a made-up Slurm job, with four ranks on each host, and diagnoses them. */
final class Incident {
    static final int GPUS = 4;
    static final String XID_79 = "NVRM: Xid (PCI:0000:%02x:00): 79, pid=0, name=python, GPU has fallen off the bus.";

    final int size;
    private final Path folder;
    private final Map<String, StringBuilder> files = new LinkedHashMap<>();
    private String log = "slurm-500.out";
    private String clock = "03:10:00";
    private int firstPid = 4000;

    Incident(Path folder, int hosts) {
        this.folder = folder;
        this.size = hosts * GPUS;
    }

    static String host(int rank) {
        return "gpu%03d".formatted(rank / GPUS + 1);
    }

    static String address(int rank) {
        return "198.18.0." + (rank / GPUS + 1);
    }

    static int bus(int rank) {
        return 0x10 * (rank % GPUS + 1);
    }

    Incident file(String name, String text) {
        files.computeIfAbsent(name, unused -> new StringBuilder()).append(text).append(text.endsWith("\n") ? "" : "\n");
        return this;
    }

    Incident into(String name) {
        log = name;
        return this;
    }

    Incident at(String time) {
        clock = time;
        return this;
    }

    Incident line(String text) {
        return file(log, text);
    }

    Incident nccl(int rank, String text) {
        return line("%d: %s:%d:%d [%d] %s"
                .formatted(rank, host(rank), firstPid + rank, firstPid + rank, rank % GPUS, text));
    }

    Incident print(int rank, String text) {
        return line("%d: [rank%d]: %s".formatted(rank, rank, text));
    }

    Incident torch(int rank, String text) {
        return line("%d: [rank%d]:[E314 %s.000000000 ProcessGroupNCCL.cpp:632] %s".formatted(rank, rank, clock, text));
    }

    /** Every rank starts, as a new process. */
    Incident start() {
        firstPid += 10_000;
        return each(rank -> nccl(
                        rank, "NCCL INFO NET/IB : Using [0]mlx5_0:1/IB [RO]; OOB eth0:" + address(rank) + "<0>")
                .nccl(
                        rank,
                        "NCCL INFO ncclCommInitRank comm 0x1 rank %d nranks %d cudaDev %d nvmlDev %d busId %x000 commId 0x2 - Init COMPLETE"
                                .formatted(rank, size, rank % GPUS, rank % GPUS, bus(rank))));
    }

    /** From the last rank down, so that nothing can rest on the order. */
    Incident each(IntConsumer action, int... except) {
        for (int rank = size - 1; rank >= 0; rank--) {
            int own = rank;
            if (IntStream.of(except).noneMatch(left -> left == own)) {
                action.accept(rank);
            }
        }
        return this;
    }

    Incident timeOut(int rank) {
        return timeOut(rank, "0(default_pg)", rank, 70, "ALLREDUCE", 1024);
    }

    Incident timeOut(int rank, String group, int groupRank, int sequence, String operation, int elements) {
        torch(
                rank,
                ("[Rank %d] Watchdog caught collective operation timeout: WorkNCCL(SeqNum=%d, OpType=%s, NumelIn=%d, NumelOut=%d,"
                                + " Timeout(ms)=600000) ran for 600020 milliseconds before timing out.")
                        .formatted(groupRank, sequence, operation, elements, elements));
        return torch(
                rank,
                ("[PG ID 0 PG GUID %s Rank %d] Exception (either an error or timeout) detected by watchdog at work: %d,"
                                + " last enqueued NCCL work: %d, last completed NCCL work: %d.")
                        .formatted(group, groupRank, sequence, sequence + rank % 3, sequence - 1));
    }

    Incident dumpSignal(int rank, String group, int groupRank, int enqueued, int completed) {
        return torch(
                rank,
                ("[PG ID 0 PG GUID %s Rank %d] Received a dump signal due to a collective timeout from rank 0 and we will try our best"
                                + " to dump the debug info. Last enqueued NCCL work: %d, last completed NCCL work: %d.")
                        .formatted(group, groupRank, enqueued, completed));
    }

    Incident abort() {
        return line("srun: error: gpu001: task 0: Aborted (core dumped)");
    }

    Incident kernel(String host, String time, String text) {
        return file("kernel.txt", "2026-03-" + time + "+0000 " + host + " kernel: " + text);
    }

    /** The job runs from 01:00 to 03:11 on 14 March. */
    Incident sacct(String state) {
        return file(
                "sacct.txt",
                "JobID|State|ExitCode|Start|End|NodeList\n500|%s|0:0|2026-03-14T01:00:00|2026-03-14T03:11:00|gpu[001-%03d]"
                        .formatted(state, size / GPUS));
    }

    Path write() {
        try {
            for (Map.Entry<String, StringBuilder> file : files.entrySet()) {
                Path path = folder.resolve(file.getKey());
                Files.createDirectories(path.getParent());
                Files.writeString(path, file.getValue());
            }
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
        return folder;
    }

    Diagnosis diagnose() {
        return diagnose(request -> request);
    }

    Diagnosis diagnose(UnaryOperator<DiagnoseRequest> options) {
        return Railscope.create().diagnose(options.apply(DiagnoseRequest.of(List.of(write()))));
    }

    /** The only cause, as "id confidence hosts ranks". */
    static String verdict(Diagnosis diagnosis) {
        assertThat(diagnosis.causes()).hasSize(1);
        Cause cause = diagnosis.causes().get(0);
        return cause.id() + " " + cause.confidence() + " " + cause.finding().hosts() + " "
                + cause.finding().ranks();
    }

    String verdict() {
        return verdict(diagnose());
    }
}

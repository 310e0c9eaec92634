package org.railscope.jobs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.railscope.api.BadInputException;
import org.railscope.result.Comparison;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;
import org.railscope.result.Finding;

class BaselineTest {
    @TempDir
    Path good;

    @TempDir
    Path bad;

    private static Incident run(Path folder, String version, String route) {
        return new Incident(folder, 2)
                .start()
                .nccl(0, "NCCL INFO NCCL version " + version + "+cuda12.4")
                .nccl(0, "NCCL INFO Channel 00/0 : 0[0] -> 4[0] [send] via NET/IB/0" + route)
                .line("0: step 17 loss 2.31");
    }

    @Test
    void showsWhatChanged() {
        Path baseline = run(good, "2.21.5", "/GDRDMA").write();

        Diagnosis diagnosis = run(bad, "2.26.2", "")
                .nccl(0, "NCCL INFO NCCL_NET_GDR_LEVEL set by environment to LOC")
                .diagnose(request -> request.baseline(List.of(baseline)));

        assertThat(diagnosis.comparison().changes())
                .extracting(Comparison.Change::what, Comparison.Change::good, Comparison.Change::bad)
                .containsExactlyInAnyOrder(
                        tuple("NCCL", "2.21.5", "2.26.2"),
                        tuple("GPUDirect RDMA", "used", "not used"),
                        tuple("NCCL_NET_GDR_LEVEL", "not set", "LOC"));
    }

    @Test
    void discountsWhatTheGoodRunPrintedAndShowsWhatIsNew() {
        String harmless = "ImportError: apex is not installed";
        Path baseline = run(good, "2.21.5", "").print(0, harmless).write();
        Incident job = run(bad, "2.21.5", "")
                .print(3, harmless)
                .line("0: step 18 loss 2.29")
                .line("2: shard index is stale, giving up")
                .abort();

        Diagnosis diagnosis = job.diagnose(request -> request.baseline(List.of(baseline)));

        assertThat(job.verdict()).startsWith("app.exception");
        assertThat(Incident.verdict(diagnosis)).startsWith("unknown.unexplained");
        assertThat(diagnosis.comparison().newLines())
                .extracting(Evidence::message)
                .hasSize(2)
                .contains("shard index is stale, giving up");
    }

    @Test
    void aBaselineThatFailedDiscountsNothing() {
        Path baseline =
                run(good, "2.21.5", "").print(0, "KeyError: 'x'").abort().write();

        Diagnosis diagnosis = run(bad, "2.21.5", "")
                .print(0, "KeyError: 'x'")
                .abort()
                .diagnose(request -> request.baseline(List.of(baseline)));

        assertThat(Incident.verdict(diagnosis)).startsWith("app.exception");
        assertThat(diagnosis.warnings()).extracting(Finding::id).contains("input.baseline-failed");
    }

    @Test
    void aMissingBaselineIsBadInput() {
        assertThatThrownBy(() ->
                        run(bad, "2.21.5", "").diagnose(request -> request.baseline(List.of(good.resolve("nope")))))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("baseline");
    }
}

package org.railscope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.railscope.api.Railscope;
import org.railscope.api.Reports;
import org.railscope.result.Action;
import org.railscope.result.Cause;
import org.railscope.result.Confidence;
import org.railscope.result.Diagnosis;
import org.railscope.result.Finding;
import org.railscope.result.Owner;
import org.railscope.result.Step;
import org.railscope.result.Symptom;

/** The README's example, point by point. */
class MissingSwitchStoryTest {
    private static final Path STORY = Path.of("../examples/missing-nvswitch");

    private final Diagnosis diagnosis = Railscope.create().diagnose(STORY);
    private final Cause cause = diagnosis.causes().get(0);

    @Test
    void theCauseIsTheSwitchThatNeverEnumerated() {
        assertThat(diagnosis.causes())
                .extracting(Cause::id, Cause::confidence, Cause::owner, Cause::action)
                .containsExactly(tuple("pcie.nvswitch-missing", Confidence.CONFIRMED, Owner.NODE, Action.POWER_CYCLE));
        assertThat(cause.finding().summary())
                .contains("wants 4", "Physical IDs 0, 1, 3", "lspci shows 3", "Physical ID 2 never enumerated");
        assertThat(cause.finding().notes())
                .anyMatch(note -> note.contains("05:00.0") && note.contains("inferred"))
                .contains("/dev/nvidia-nvswitch2 is the third switch found, not Physical ID 2");
        assertThat(diagnosis.exclude()).containsExactly("h20-07");
    }

    @Test
    void theSymptomsFormAChainAndBlameNoRank() {
        assertThat(diagnosis.symptoms())
                .extracting(
                        Symptom::id,
                        Symptom::step,
                        symptom -> symptom.finding().seen().count())
                .containsExactly(
                        tuple("nvlink.fm-not-running", 1, 1L),
                        tuple("nvlink.fabric-not-ready", 1, 8L),
                        tuple("cuda.system-not-ready", 2, 8L),
                        tuple("nccl.test-failed", 3, 8L),
                        tuple("launcher.mpirun-abort", 4, 1L));
        assertThat(diagnosis.symptoms())
                .allMatch(symptom -> symptom.finding().ranks().isEmpty());
        assertThat(cause.finding().ranks()).isEmpty();
    }

    @Test
    void theNetworkIsNoiseAndTheVersionsAreRuledOut() {
        assertThat(diagnosis.noise())
                .extracting(Finding::id)
                .contains("mpi.openfabrics-warning", "nic.unused-port-down");
        assertThat(diagnosis.ruledOut()).extracting(Finding::id).contains("nvlink.fm-version-mismatch");
        assertThat(diagnosis.warnings()).isEmpty();
    }

    @Test
    void theAdviceSavesEvidenceFirstAndEndsAtTheVendor() {
        assertThat(cause.wontHelp())
                .containsExactly("NCCL_IB_DISABLE", "NCCL_P2P_DISABLE", "NCCL_NVLS_ENABLE", "CUDA_VISIBLE_DEVICES");
        assertThat(cause.next().get(0).command()).isEqualTo("sudo railscope collect --full");
        assertThat(cause.next().get(2).command()).isEqualTo("sudo railscope verify --run");
        assertThat(cause.next())
                .extracting(Step::text)
                .satisfiesExactly(
                        step -> assertThat(step).contains("Save evidence"),
                        step -> assertThat(step)
                                .contains(
                                        "Remove power fully", "BMC reset is not enough", "reseat the baseboard cables"),
                        step -> assertThat(step).contains("layer by layer"),
                        step -> assertThat(step).contains("vendor with BMC logs", "cannot say which part"));
    }

    @Test
    void theJobLogAloneGivesTheLayerAndTheShortestWayOn() {
        Diagnosis fromJob = Railscope.create().diagnose(STORY.resolve("job.log"));

        assertThat(fromJob.causes())
                .extracting(Cause::id, Cause::confidence)
                .containsExactly(tuple("nvlink.fabric-not-ready", Confidence.LIKELY));
        assertThat(fromJob.causes().get(0).next())
                .extracting(Step::command)
                .satisfiesExactly(
                        command -> assertThat(command).contains("cuInit"),
                                command -> assertThat(command).contains("nvidia-smi -q", "Fabric"),
                        command -> assertThat(command).contains("fabricmanager.log"),
                                command -> assertThat(command).contains("lspci"));
        assertThat(fromJob.ruledOut()).isEmpty();
    }

    @Test
    void eachFileSharpensTheAnswer() {
        assertThat(Railscope.create()
                        .diagnose(STORY.resolve("job.log"), STORY.resolve("node.txt"))
                        .causes())
                .extracting(Cause::id)
                .singleElement()
                .isIn("nvlink.fm-not-running", "pcie.nvswitch-missing");
        assertThat(Railscope.create()
                        .diagnose(STORY.resolve("job.log"), STORY.resolve("fabricmanager.log"))
                        .causes())
                .extracting(Cause::id)
                .containsExactly("pcie.nvswitch-missing");
    }

    @Test
    void theReadmeShowsTodaysOutput() throws IOException {
        assertThat(Files.readString(Path.of("../README.md"))).contains(Reports.text(diagnosis));
    }
}

package org.railscope.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.input.Given.RAILSCOPE;
import static org.railscope.input.Given.ids;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.piped;
import static org.railscope.input.Given.write;
import static org.railscope.node.Output.gpusOnBus;
import static org.railscope.node.Output.lines;
import static org.railscope.node.Output.switchesOnBus;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Cause;
import org.railscope.result.Confidence;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;

class NvSwitchTest {
    private static final String MISSING = "pcie.nvswitch-missing";
    private static final String REFUSAL =
            "detected number of NVSwitches don't match with any supported system topology, aborting fabric manager\n";

    @TempDir
    Path folder;

    @Test
    void fabricManagerAloneMakesItLikely() {
        Cause cause = onlyCause(piped(start(0, 1, 3) + REFUSAL), MISSING);

        assertThat(cause.confidence()).isEqualTo(Confidence.LIKELY);
        assertThat(cause.finding().summary()).contains("wants 4", "Physical ID 2 is missing");
    }

    @Test
    void lspciConfirmsItAndWhatIsInferredIsSaid() {
        write(folder, "fm", start(0, 1, 3) + REFUSAL);
        write(folder, "pci", switchesOnBus(3, 4, 6));
        write(folder, "dev", "crw-rw-rw- 1 root root 236,   2 Mar  4 10:15 /dev/nvidia-nvswitch2\n");

        Cause cause = onlyCause(RAILSCOPE.diagnose(folder), MISSING);

        assertThat(cause.confidence()).isEqualTo(Confidence.CONFIRMED);
        assertThat(cause.finding().notes())
                .contains(
                        "Its address, 0000:05:00.0, is only inferred from the gap between the others",
                        "/dev/nvidia-nvswitch2 is the third switch found, not Physical ID 2");
        assertThat(cause.finding().evidence())
                .extracting(Evidence::file, Evidence::line)
                .contains(tuple("fm", 1L), tuple("pci", 3L), tuple("dev", 1L));
    }

    @Test
    void infersNoAddressWithoutAGap() {
        assertThat(onlyCause(piped(start(0, 1, 2) + REFUSAL), MISSING).finding().notes())
                .noneMatch(note -> note.contains("address"));
    }

    @Test
    void aSwitchThatIsOnTheBusIsNotMissing() {
        List<Cause> causes =
                piped(start(0, 1, 3) + REFUSAL + switchesOnBus(3, 4, 5, 6)).causes();

        assertThat(causes)
                .extracting(Cause::id)
                .startsWith("nvlink.switch-error")
                .doesNotContain(MISSING);
        assertThat(causes.get(0).finding().summary()).contains("lspci shows all 4");
    }

    @Test
    void anotherHostsListingConfirmsNothing() {
        Diagnosis diagnosis = piped("root@gpu01:~# cat /var/log/fabricmanager.log\n" + start(0, 1, 3) + REFUSAL
                + "root@gpu02:~# lspci\n" + switchesOnBus(3, 4, 5, 6));

        assertThat(onlyCause(diagnosis, MISSING).confidence()).isEqualTo(Confidence.LIKELY);
        assertThat(diagnosis.exclude()).containsExactly("gpu01");
    }

    @Test
    void aLogCutInItsListProvesNothing() {
        assertThat(piped(start(0, 1, 2)).causes()).isEmpty();
    }

    @Test
    void onlyTheLastStartCounts() {
        Diagnosis diagnosis = piped(start(0, 1, 3) + REFUSAL + start(0, 2, 3) + REFUSAL + switchesOnBus(3, 5, 6));

        assertThat(onlyCause(diagnosis, MISSING).finding().summary()).contains("Physical ID 1 never enumerated");
    }

    @Test
    void aWholeListingConfirmsItWithoutFabricManager() {
        assertThat(onlyCause(piped("$ lspci -nn | grep -i nvidia\n" + switchesOnBus(3, 4, 6) + gpusOnBus(8)), MISSING)
                        .confidence())
                .isEqualTo(Confidence.CONFIRMED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "$ lspci | grep -i nvswitch | head -3\n",
                "$ lspci -s 03:\n",
                "$ lspci | grep -v 05:00 | grep Bridge\n"
            })
    void aFilteredListingProvesNothing(String command) {
        Diagnosis diagnosis = piped(command + switchesOnBus(3, 4, 6));

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(ids(diagnosis.ruledOut())).doesNotContain(MISSING);
    }

    @Test
    void aVirtualMachineMayHaveAnyNumberOfSwitches() {
        assertThat(piped("$ lspci\n" + switchesOnBus(3) + gpusOnBus(2)).causes())
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/dev/nvidia0  /dev/nvidia-nvswitch0  /dev/nvidiactl",
                "crw-rw-rw- 1 root root 195, 255 Mar  4 10:15 nvidiactl"
            })
    void recognisesDeviceListingsAndConcludesNothingFromThem(String listing) {
        Diagnosis diagnosis = piped(listing);

        assertThat(diagnosis.read().get(0).tools()).containsExactly("device nodes");
        assertThat(diagnosis.causes()).isEmpty();
    }

    private static String start(int... physicalIds) {
        String stamp = "[Mar 04 2025 10:15:02] [INFO] [tid 900] ";
        return stamp + "number of devices specified in topology file NVSwitches: 4, GPUs: 8\n"
                + lines(
                        physicalIds.length,
                        i -> "Index: %02d Physical Id: %d PCI Bus ID: 00000000:%02x:00.0 Enabled Link Mask: ffff"
                                .formatted(i, physicalIds[i], physicalIds[i] + 3));
    }
}

package org.railscope.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.railscope.input.Given.cited;
import static org.railscope.input.Given.ids;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.piped;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;

class VersionsTest {
    private static final String FM_MISMATCH = "nvlink.fm-version-mismatch";
    private static final String DRIVER_MISMATCH = "driver.version-mismatch";
    private static final String LOADED =
            "NVRM version: NVIDIA UNIX Open Kernel Module for x86_64  550.54.15  Release Build\n";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ii  nvidia-fabricmanager-550   %s-1   amd64   Fabric Manager for NVSwitch based systems.",
                "nvidia-fabricmanager-550/unknown,now %s-1 amd64 [installed]",
                "nvidia-fabricmanager-550/now %s-1 amd64 [installed,upgradable to: 550.163.01-1]",
                "nvidia-fabricmanager-550/unknown 550.163.01-1 amd64 [upgradable from: %s-1]",
                "nvidia-fabric-manager-%s-1.x86_64",
                "nvidia-fabric-manager.x86_64     %s-1     @cuda-rhel9-x86_64",
                "Fabric Manager version is : %s"
            })
    void comparesFabricManagerWithTheDriver(String form) {
        Diagnosis equal = piped(LOADED + form.formatted("550.54.15"));

        assertThat(equal.causes()).isEmpty();
        assertThat(ids(equal.ruledOut())).containsExactly(FM_MISMATCH);
        assertThat(onlyCause(piped(LOADED + form.formatted("550.90.07")), FM_MISMATCH)
                        .finding()
                        .summary())
                .isEqualTo("Fabric Manager is 550.90.07 and the driver 550.54.15");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "rc  nvidia-fabricmanager-535   535.104.05-1   amd64   Fabric Manager",
                "ii  nvidia-fabricmanager-dev-535   535.104.05-1   amd64   Fabric Manager API headers",
                "nvidia-fabricmanager-535/unknown 535.104.05-1 amd64",
                "nvidia-fabricmanager-535/now 535.104.05-1 amd64 [residual-config]",
                "nvidia-fabric-manager.x86_64     535.104.05-1     cuda-rhel9-x86_64",
                "Get:1 file:/repo nvidia-driver-535 535.104.05-0ubuntu1 [480 kB]",
                "ii  nvidia-driver-local-repo-ubuntu2204-535.104.05   1.0-1   amd64   repository configuration files",
                "nvidia-fabricmanager-535_535.104.05-1_amd64.deb",
                "nvidia-fabric-manager-535.104.05-1.x86_64.rpm"
            })
    void ignoresPackagesThatAreNotInstalledOrNotTheDriver(String line) {
        Diagnosis diagnosis = piped(LOADED + line);

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(diagnosis.ruledOut()).isEmpty();
    }

    @Test
    void onlyTheLastVersionInALogCounts() {
        assertThat(piped(
                                LOADED
                                        + "Fabric Manager version 535.104.05 is running\nFabric Manager version 550.54.15 is running\n")
                        .causes())
                .isEmpty();
    }

    @Test
    void comparesNoVersionsAcrossHosts() {
        assertThat(piped("gpu01: " + LOADED + "gpu02: Fabric Manager version is : 535.104.05\n")
                        .causes())
                .isEmpty();
    }

    @Test
    void librariesNewerThanTheLoadedDriverAreAFault() {
        assertThat(cited(
                                piped(
                                        LOADED
                                                + "ii  libnvidia-compute-550:amd64  550.90.07-0ubuntu1  amd64  NVIDIA libcompute"),
                                DRIVER_MISMATCH)
                        .line())
                .isEqualTo(2);
    }

    @Test
    void aNewerModuleOnDiskIsAWarningUntilSomethingFails() {
        Diagnosis diagnosis = piped(
                LOADED + "filename:       /lib/modules/6.8.0/updates/dkms/nvidia.ko\nversion:        550.90.07\n");

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(ids(diagnosis.warnings())).containsExactly(DRIVER_MISMATCH);
    }

    @ParameterizedTest
    @CsvSource({"470.82.01,driver.too-old", "535.104.05,cuda.no-device"})
    void collectEnvShowsWhetherTheDriverIsTooOld(String driver, String id) {
        assertThat(piped("""
                PyTorch version: 2.4.0+cu121
                CUDA used to build PyTorch: 12.1
                Is CUDA available: False
                Nvidia driver version: %s
                """.formatted(driver)).causes()).extracting(Cause::id).containsExactly(id);
    }

    @Test
    void twoNcclWheelsAreAWarning() {
        Diagnosis diagnosis = piped("[pip3] nvidia-nccl-cu11==2.14.3\n[pip3] nvidia-nccl-cu12==2.20.5\n");

        assertThat(diagnosis.causes()).isEmpty();
        assertThat(ids(diagnosis.warnings())).containsExactly("nccl.version-mismatch");
    }
}

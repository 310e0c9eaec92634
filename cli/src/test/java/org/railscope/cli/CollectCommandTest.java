package org.railscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CollectCommandTest {
    @TempDir
    Path folder;

    /** Runs with a stand-in for lldpctl. */
    private MainTest.Run run(String lldpctl, String... args) throws IOException {
        Path tool = Files.writeString(
                Files.createDirectories(folder.resolve("bin")).resolve("lldpctl"), "#!/bin/sh\n" + lldpctl);
        assertThat(tool.toFile().setExecutable(true)).isTrue();
        Map<String, String> environment = Map.of(
                "PATH", tool.getParent() + ":" + System.getenv("PATH"),
                "NCCL_IB_PKEY", "2",
                "NCCL_PLUGIN_TOKEN", "hidden",
                "OTHER", "hidden\nNCCL_DEBUG=hidden");
        return MainTest.run("", environment, "", args);
    }

    @Test
    void aSnapshotHoldsTheToolsOutputAndOnlyAllowedVariables() throws IOException {
        MainTest.Run run = run("echo neighbours", "collect", "-o", folder.toString());

        assertThat(run.status()).isZero();
        try (InputStream tar =
                new GZIPInputStream(Files.newInputStream(Path.of(run.out().strip())))) {
            assertThat(new String(tar.readAllBytes(), StandardCharsets.ISO_8859_1))
                    .contains(
                            "railscope snapshot 1\nhost: ",
                            ":~$ lldpctl -f keyvalue\nneighbours\n",
                            "\nNCCL_IB_PKEY=2\n")
                    .doesNotContain("=hidden");
        }
    }

    @Test
    void withNoPathDiagnoseLooksAtThisHost() throws IOException {
        MainTest.Run run = run("exit 7", "diagnose", "--format", "json");

        assertThat(run.status()).isLessThan(2);
        assertThat(run.out()).contains("\"this-host.tar.gz!/").containsPattern("lldpctl.* \\(failed\\)");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "collect --timeout soon | --timeout needs 5 to",
                "collect --timeout 4 | --timeout needs 5 to",
                "collect -o no/such/out.tar.gz | no such folder",
                "collect -o - | --script",
                "collect pom.xml | only with --redact",
                "collect --full --redact | cannot be redacted",
                "collect --script --full | stands alone",
                "collect --redact pom.xml | pom.xml: cut off, corrupt or not a snapshot",
                "collect --redact pom.xml -o pom.xml | would replace it",
                "collect --redact absent.tar.gz | absent.tar.gz: no such file"
            })
    void badUsageGetsAMessageAndStatusTwo(String command, String message) {
        MainTest.Run run = MainTest.run(command.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}

package org.railscope.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FleetCommandsTest {
    @TempDir
    Path folder;

    @Test
    void anEnginesOptionsMayLookLikeOursAndATerminalGetsABar() throws IOException {
        Path ssh = Files.writeString(folder.resolve("ssh"), "#!/bin/sh\necho \"$*\" >&2\nexit 255\n");
        assertThat(ssh.toFile().setExecutable(true)).isTrue();
        MainTest.Run run = MainTest.run(
                "",
                Map.of("PATH", folder.toString()),
                "err",
                "collect",
                "--nodes",
                "n[1-2]",
                "--engine-option=-oPort=2",
                "--engine-option",
                "-4",
                "--sudo",
                "-o",
                folder.resolve("out").toString());

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("] 2 of 2", "n[1-2] failed: -oPort=2 -4 -T ", " -- HOST sudo -n sh -s");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "collect --engine-option=-4 | --engine-option needs --nodes",
                "collect --fanout 4 | --fanout needs --nodes",
                "collect --nodes n1 --fanout 0 | --fanout needs 1 to 1024",
                "collect --nodes n1 --engine rsh | --engine must be one of",
                "collect --nodes n1 --engine-option | needs an argument",
                "collect --nodes n1 --selector a=b | takes neither",
                "collect --nodes n1 --redact | Redact afterwards",
                "collect --nodes n1 | ssh is not in PATH",
                "verify fleet pom.xml | pom.xml: not a snapshot",
                "verify fleet pom.xml --waivers absent.yaml | absent.yaml: no such file",
                "verify gate pom.xml | pom.xml: not a snapshot"
            })
    void badUsageGetsAMessageAndStatusTwo(String command, String message) {
        MainTest.Run run = MainTest.run(command.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
    }
}

package org.railscope.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.input.Given.DMESG;
import static org.railscope.input.Given.OFF_BUS;
import static org.railscope.input.Given.RAILSCOPE;
import static org.railscope.input.Given.XID_79;
import static org.railscope.input.Given.cited;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.write;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.railscope.api.BadInputException;
import org.railscope.api.DiagnoseRequest;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

class PathsTest {
    @TempDir
    Path folder;

    @Test
    void citesAFileByThePathGiven() {
        Path file = write(folder, "anything.bin", DMESG);

        assertThat(cited(RAILSCOPE.diagnose(file), OFF_BUS))
                .isEqualTo(new Evidence(file.toString(), 2, "[ 8123.456789] " + XID_79, XID_79, null));
    }

    @Test
    void citesAFolderMemberRelativeToTheFolder() {
        write(folder, "logs/kernel log.txt", DMESG);

        assertThat(cited(RAILSCOPE.diagnose(folder), OFF_BUS).file()).isEqualTo("logs/kernel log.txt");
    }

    @Test
    void keepsLikeNamedFilesOfTwoFoldersApart() {
        Path first = write(folder, "a/dmesg", DMESG);
        Path second = write(folder, "b/dmesg", DMESG);

        assertThat(RAILSCOPE.diagnose(first.getParent(), second.getParent()).read())
                .extracting(ReadInput::file)
                .containsExactly(first.toString(), second.toString());
    }

    @Test
    void readsAPipeBesideFiles() {
        Path file = write(folder, "quiet.txt", "[    1.000000] pci 0000:00:00.0: enabling device\n");

        Diagnosis diagnosis = RAILSCOPE.diagnose(
                DiagnoseRequest.of(List.of(file)).pipe(new ByteArrayInputStream(DMESG.getBytes(UTF_8))));

        assertThat(cited(diagnosis, OFF_BUS).file()).isEqualTo("(stdin)");
        assertThat(diagnosis.read()).hasSize(2);
    }

    @Test
    void takesTheHostFromAFolderWhenTheContentNamesNone() {
        write(folder, "gpu016/dmesg.txt", "[    1.000000] pci 0000:00:00.0: enabling device\n");
        write(folder, "gpu017/dmesg.txt", DMESG);

        assertThat(RAILSCOPE.diagnose(folder).exclude()).containsExactly("gpu017");
    }

    @Test
    void readsEachFileOnceDespiteLinksAndLoops() throws IOException {
        Path file = write(folder, "dmesg.txt", DMESG);
        Files.createSymbolicLink(folder.resolve("latest"), file);
        Files.createSymbolicLink(folder.resolve("loop"), folder);

        Diagnosis diagnosis = RAILSCOPE.diagnose(folder, file);

        assertThat(diagnosis.read()).extracting(ReadInput::file).containsExactly("dmesg.txt");
        assertThat(diagnosis.unread()).isEmpty();
    }

    @Test
    void listsWhatItCouldNotUseBesideTheAnswer() throws IOException {
        write(folder, "dmesg.txt", DMESG);
        write(folder, "empty.txt", "");
        write(folder, "notes.txt", "Ask the vendor on Monday.\n");
        Files.createSymbolicLink(folder.resolve("stale"), folder.resolve("gone"));

        Diagnosis diagnosis = RAILSCOPE.diagnose(folder);

        onlyCause(diagnosis, OFF_BUS);
        assertThat(diagnosis.unread())
                .extracting(Unread::file, Unread::kind)
                .containsExactlyInAnyOrder(
                        tuple("empty.txt", Unread.Kind.UNRECOGNISED),
                        tuple("notes.txt", Unread.Kind.UNRECOGNISED),
                        tuple("stale", Unread.Kind.UNREADABLE));
    }

    @Test
    void refusesAMissingPath() {
        assertRefused(folder.resolve("gone.log"), Unread.Kind.MISSING, "no such file");
    }

    @Test
    void refusesAnEmptyFolder() {
        assertRefused(folder, Unread.Kind.UNRECOGNISED, "holds no files");
    }

    @Test
    void neverCallsUnknownTextHealthy() {
        assertRefused(write(folder, "dmesg.txt", "Dear all,\nthe job failed.\n"), Unread.Kind.UNRECOGNISED, "knows");
    }

    @Test
    void refusesBinaryData() {
        byte[] noise = new byte[20_000];
        new Random(1).nextBytes(noise);

        assertRefused(write(folder, "core", noise), Unread.Kind.UNRECOGNISED, "binary");
    }

    @Test
    void reportsProgressUpToTheTotal() {
        write(folder, "dmesg.txt", DMESG);
        List<List<Long>> updates = new ArrayList<>();

        RAILSCOPE.diagnose(
                DiagnoseRequest.of(List.of(folder)).progress((read, all) -> updates.add(List.of(read, all))));

        assertThat(updates).last().isEqualTo(List.of((long) DMESG.length(), (long) DMESG.length()));
    }

    private static void assertRefused(Path path, Unread.Kind kind, String reason) {
        BadInputException refusal = catchThrowableOfType(BadInputException.class, () -> RAILSCOPE.diagnose(path));

        assertThat(refusal).hasMessageContaining("Give a job's output");
        assertThat(refusal.unread()).singleElement().satisfies(unread -> {
            assertThat(unread.kind()).isEqualTo(kind);
            assertThat(unread.reason()).contains(reason);
        });
    }
}

package org.railscope.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.railscope.input.Given.DMESG;
import static org.railscope.input.Given.OFF_BUS;
import static org.railscope.input.Given.RAILSCOPE;
import static org.railscope.input.Given.cited;
import static org.railscope.input.Given.onlyCause;
import static org.railscope.input.Given.piped;
import static org.railscope.input.Given.write;
import static org.railscope.input.Packer.archive;
import static org.railscope.input.Packer.compress;
import static org.railscope.input.Packer.join;
import static org.railscope.input.Packer.tar;
import static org.railscope.input.Packer.zip;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.input.Packer.Member;
import org.railscope.result.Diagnosis;
import org.railscope.result.Evidence;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

class ArchivesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "zstd", "bzip2"})
    void tellsCompressionByContent(String format) throws IOException {
        Diagnosis diagnosis = diagnose("kernel.txt", compress(format, DMESG));

        assertThat(cited(diagnosis, OFF_BUS))
                .extracting(Evidence::file, Evidence::line)
                .containsExactly("kernel.txt", 2L);
        assertThat(diagnosis.unread()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "zstd", "bzip2"})
    void readsConcatenatedStreams(String format) throws IOException {
        assertThat(cited(piped(join(compress(format, "one\ntwo\n"), compress(format, DMESG))), OFF_BUS)
                        .line())
                .isEqualTo(4);
    }

    @Test
    void readsZstdThatStartsWithASkippableFrameAsPzstdWritesIt() throws IOException {
        byte[] skippable = {0x50, 0x2a, 0x4d, 0x18, 4, 0, 0, 0, 1, 2, 3, 4};

        assertThat(cited(piped(join(skippable, compress("zstd", DMESG))), OFF_BUS)
                        .line())
                .isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tar", "zip"})
    void namesMembersAfterTheirArchive(String format) throws IOException {
        String path = "节点/" + "deep/".repeat(30) + "dmesg";
        byte[] bundle = archive(format, new Member("empty/", ""), new Member("./" + path, DMESG));

        Diagnosis diagnosis = diagnose("bundle", bundle);

        assertThat(cited(diagnosis, OFF_BUS).file()).isEqualTo("bundle!/" + path);
        assertThat(diagnosis.unread()).isEmpty();
    }

    @Test
    void readsNestedArchives() throws IOException {
        byte[] report = compress("gz", DMESG);
        byte[] node = compress("xz", tar(new Member("nvidia-bug-report.log.gz", report)));

        assertThat(cited(diagnose("all.zip", zip(new Member("a.tar.xz", node))), OFF_BUS)
                        .file())
                .isEqualTo("all.zip!/a.tar.xz!/nvidia-bug-report.log.gz");
    }

    @Test
    void writesNothingToDisk() throws IOException {
        Path bundle = write(folder, "in/bundle.tar", tar(new Member("../dmesg", DMESG)));

        onlyCause(RAILSCOPE.diagnose(bundle), OFF_BUS);
        try (Stream<Path> files = Files.walk(folder)) {
            assertThat(files.filter(Files::isRegularFile)).containsExactly(bundle);
        }
    }

    @Test
    void leavesOutTheAttributeFilesOfMacOs() throws IOException {
        byte[] attributes = {0, 5, 0x16, 7, 0, 2, 0, 0};
        byte[] bundle = tar(
                new Member("__MACOSX/._dmesg", attributes),
                new Member("logs/._dmesg", attributes),
                new Member("logs/dmesg", DMESG));

        assertThat(piped(bundle).unread()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "zstd", "bzip2"})
    void usesWhatCameBeforeACut(String format) throws IOException {
        byte[] whole = compress(format, DMESG + filler(60_000));

        Diagnosis diagnosis = diagnose("cut", Arrays.copyOf(whole, whole.length - 200));

        assertThat(cited(diagnosis, OFF_BUS).line()).isEqualTo(2);
        assertThat(diagnosis.unread())
                .extracting(Unread::file, Unread::kind)
                .containsExactly(tuple("cut", Unread.Kind.DAMAGED));
    }

    @Test
    void usesASmallGzipFileThatLacksOnlyItsChecksum() throws IOException {
        byte[] whole = compress("gz", DMESG);

        Diagnosis diagnosis = piped(Arrays.copyOf(whole, whole.length - 6));

        assertThat(cited(diagnosis, OFF_BUS).line()).isEqualTo(2);
        assertThat(diagnosis.unread()).extracting(Unread::kind).containsExactly(Unread.Kind.DAMAGED);
    }

    @Test
    void listsDataAfterAGzipStreamButNotPadding() throws IOException {
        byte[] whole = compress("gz", DMESG);

        assertThat(piped(join(whole, new byte[512])).unread()).isEmpty();
        assertThat(piped(join(whole, "appended later".getBytes(UTF_8))).unread())
                .extracting(Unread::kind)
                .containsExactly(Unread.Kind.DAMAGED);
    }

    @Test
    void listsAnArchiveWithoutFiles() throws IOException {
        write(folder, "good", DMESG);

        assertThat(diagnose("a.tar", tar(new Member("logs/", ""))).unread())
                .extracting(Unread::reason)
                .containsExactly("the archive holds no files");
    }

    @Test
    void usesTheLastLinesBeforeACutInGzip() throws IOException {
        byte[] whole = compress("gz", filler(500) + DMESG + filler(10));

        assertThat(cited(piped(Arrays.copyOf(whole, whole.length - 20)), OFF_BUS)
                        .line())
                .isEqualTo(502);
    }

    @ParameterizedTest
    @ValueSource(strings = {"tar", "zip"})
    void namesTheMemberInWhichAnArchiveIsCut(String format) throws IOException {
        byte[] whole = archive(format, new Member("first", DMESG), new Member("second", DMESG + filler(5000)));

        Diagnosis diagnosis = diagnose("cut", Arrays.copyOf(whole, whole.length / 2));

        assertThat(diagnosis.read()).extracting(ReadInput::file).containsExactly("cut!/first", "cut!/second");
        assertThat(diagnosis.unread())
                .extracting(Unread::file, Unread::kind)
                .containsExactly(tuple("cut!/second", Unread.Kind.DAMAGED));
    }

    @ParameterizedTest
    @ValueSource(ints = {1024, 1100})
    void noticesATarCutAtOrInAHeader(int length) throws IOException {
        byte[] whole = tar(new Member("first", DMESG), new Member("second", DMESG));

        Diagnosis diagnosis = diagnose("cut", Arrays.copyOf(whole, length));

        assertThat(cited(diagnosis, OFF_BUS).file()).isEqualTo("cut!/first");
        assertThat(diagnosis.unread())
                .extracting(Unread::file, Unread::kind)
                .containsExactly(tuple("cut", Unread.Kind.DAMAGED));
    }

    @Test
    void goesOnAfterADamagedMember() throws IOException {
        byte[] broken = Arrays.copyOf(compress("xz", DMESG), 30);

        Diagnosis diagnosis = diagnose("a.tar", tar(new Member("old.xz", broken), new Member("new", DMESG)));

        assertThat(cited(diagnosis, OFF_BUS).file()).isEqualTo("a.tar!/new");
        assertThat(diagnosis.unread())
                .extracting(Unread::file, Unread::kind)
                .containsExactly(tuple("a.tar!/old.xz", Unread.Kind.DAMAGED));
    }

    @ParameterizedTest
    @ValueSource(strings = {"gz", "xz", "zstd", "bzip2", "tar", "zip"})
    void aFileCutAnywhereIsReadWholeOrListed(String format) throws IOException {
        byte[] whole = format.matches("tar|zip") ? archive(format, new Member("m", DMESG)) : compress(format, DMESG);
        write(folder, "good", DMESG);
        for (int length = 1; length < whole.length; length += 1 + whole.length / 40) {
            write(folder, "cut" + length + "_", Arrays.copyOf(whole, length));
        }

        Diagnosis diagnosis = RAILSCOPE.diagnose(folder);

        List<String> accounted = Stream.concat(
                        diagnosis.read().stream().map(ReadInput::file),
                        diagnosis.unread().stream().map(Unread::file))
                .map(name -> name.replace("!/m", ""))
                .toList();
        assertThat(accounted).contains(folder.toFile().list());
    }

    @Test
    void saysWhatToDoWithAnArchiveOfAnotherKind() {
        write(folder, "good", DMESG);

        assertThat(diagnose("logs", new byte[] {'7', 'z', (byte) 0xbc, (byte) 0xaf, 0x27, 0x1c, 0, 4})
                        .unread())
                .extracting(Unread::reason)
                .containsExactly("packed with 7-Zip; unpack it yourself");
    }

    private Diagnosis diagnose(String name, byte[] content) {
        write(folder, name, content);
        return RAILSCOPE.diagnose(folder);
    }

    private static String filler(int lines) {
        Random random = new Random(7);
        return IntStream.range(0, lines)
                .mapToObj(i -> "loss " + random.nextLong() + "\n")
                .collect(Collectors.joining());
    }
}

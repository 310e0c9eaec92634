package org.railscope.input;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.railscope.input.Given.OFF_BUS;
import static org.railscope.input.Given.RAILSCOPE;
import static org.railscope.input.Given.XID_79;
import static org.railscope.input.Given.piped;
import static org.railscope.input.Packer.compress;
import static org.railscope.input.Packer.join;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.railscope.api.DiagnoseRequest;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;

/** The scanner cuts a file into chunks of 256 KiB; where the cut falls must change nothing. */
class ChunkingTest {
    private static final int CHUNK_BYTES = 1 << 18;
    private static final String FILLER = "x".repeat(1022) + "\r\n";
    private static final String BLOCKS = """
            gpu01: GPU 00000000:19:00.0
            gpu02: [二 3月  4 10:15:02 2025] \u001b[31m%s\u001b[0m
            gpu01:     Remapped Rows
            gpu01:         Pending : Yes
            """.formatted(XID_79).replace("\n", "\r\n");

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 9})
    void theAnswerIsTheSameWhereverAChunkEnds(int chunk) {
        int lines = chunk * CHUNK_BYTES / FILLER.length() - 1;
        Diagnosis uncut = piped("x\n".repeat(lines + 1) + BLOCKS);
        assertThat(uncut.causes()).extracting(Cause::id).containsExactlyInAnyOrder(OFF_BUS, "gpu.row-remap-pending");

        for (int before = 0; before < BLOCKS.length() + 8; before += chunk * chunk) {
            String padding = "x".repeat(FILLER.length() - 1 - before) + "\n";

            assertThat(piped(FILLER.repeat(lines) + padding + BLOCKS))
                    .as("cut after %d bytes", before)
                    .isEqualTo(uncut);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 7, 4096})
    void theAnswerIsTheSameHoweverAPipeDeliversIt(int bytesPerRead) throws IOException {
        for (byte[] content : List.of(
                BLOCKS.getBytes(UTF_8),
                BLOCKS.getBytes(Charset.forName("UTF-16")),
                join(compress("gz", ""), compress("gz", BLOCKS)))) {
            InputStream slow = new ByteArrayInputStream(content) {
                @Override
                public synchronized int read(byte[] into, int offset, int length) {
                    return super.read(into, offset, Math.min(length, bytesPerRead));
                }
            };

            assertThat(RAILSCOPE.diagnose(DiagnoseRequest.of(List.of()).pipe(slow)))
                    .isEqualTo(piped(BLOCKS));
        }
    }
}

package org.railscope.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.railscope.api.BadInputException;
import org.railscope.api.Railscope;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Signature;
import org.railscope.result.Cause;
import org.railscope.result.Diagnosis;
import org.railscope.result.Explanation;
import org.railscope.result.Step;

class RulesTest {
    @TempDir
    Path folder;

    private Railscope withRules(String rules) throws IOException {
        return Railscope.withRules(List.of(Files.writeString(folder.resolve("site.yaml"), rules)));
    }

    @Test
    void theExampleInTheDocsAddsACause() throws IOException {
        String rules = Files.readString(Path.of("../docs/rules.md")).split("```yaml\n|```")[1];

        Diagnosis diagnosis = withRules(rules)
                .diagnose(Files.writeString(folder.resolve("log"), "prolog on gpu9: scratch is not mounted\n"));

        assertThat(diagnosis.causes()).extracting(Cause::id).containsExactly("site.scratch-unmounted");
        assertThat(diagnosis.exclude()).containsExactly("gpu9");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "anchr: long enough | site.yaml:4: unknown key 'anchr'",
                "anchor: abc | site.yaml:4: the anchor 'abc' is shorter",
                "anchor: [unclosed | site.yaml:",
                "anchor: long enough;    pattern: '(?=x)' | site.yaml:5: not an RE2 expression",
                "anchor: long enough;    needs: [never-set] | site.yaml:5: nothing sets the tag"
            })
    void aBrokenFileNamesItsLine(String lines, String message) {
        assertThatThrownBy(() ->
                        withRules("version: 1\nsignatures:\n  - id: mine\n    " + lines.replace(';', '\n') + "\n"))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aNewerFormatIsRefused() {
        assertThatThrownBy(() -> withRules("version: 2\n")).hasMessageContaining("reads rules of version 1, not 2");
    }

    @ParameterizedTest
    @CsvSource({
        "Xid 79, Xid 79",
        "802, CUDA error 802",
        "status=12, Completion status 12",
        "pcie.gpu-off-bus, pcie.gpu-off-bus",
        "SXid 20034, SXid 20034"
    })
    void explainLooksOneThingUp(String typed, String term) {
        assertThat(Railscope.create().explain(typed))
                .extracting(Explanation::term)
                .containsExactly(term);
    }

    @Test
    void aLostGpuIsSwappedToTellCardFromSlot() {
        assertThat(Railscope.create().explain("Xid 79").get(0).next())
                .extracting(Step::text)
                .anyMatch(step -> step.matches("(?i).*swap.*"));
    }

    /** Counts the characters that a pattern reads, which unlike its time is the same on every machine. */
    private static final class Metered implements CharSequence {
        private static final int MOST_READS = 8 * Signature.WINDOW_CHARS * Signature.WINDOW_CHARS;

        private final String text;
        private final String signature;
        private int reads;

        Metered(String text, String signature) {
            this.text = text;
            this.signature = signature;
        }

        @Override
        public char charAt(int index) {
            if (++reads > MOST_READS) {
                throw new AssertionError(signature + " blows up on: " + text.substring(0, 100));
            }
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int from, int to) {
            return text.substring(from, to);
        }

        @Override
        public String toString() {
            return text;
        }
    }

    @Test
    void noPatternBlowsUpOnALongLine() {
        Collection<Signature> signatures = Knowledge.load(List.of()).signatures();
        for (Signature signature : signatures) {
            String anchor = signature.anchors().get(0);
            for (String filler : List.of("a", "1", " ", anchor + " ")) {
                String line = (anchor + filler.repeat(Signature.WINDOW_CHARS)).substring(0, Signature.WINDOW_CHARS);
                Stream.of(signature.pattern(), signature.except())
                        .filter(Objects::nonNull)
                        .forEach(pattern -> pattern.find(new Metered(line, signature.id())));
            }
        }
        assertThat(signatures).hasSizeGreaterThan(800);
    }
}

package org.railscope.project;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.railscope.api.Railscope;
import org.railscope.internal.knowledge.Topics;
import org.railscope.result.Explanation;

class LinkLayerTopicsTest {
    @ParameterizedTest
    @CsvSource({
        "link layer, layers",
        "64b/66b, encoding",
        "PFC, credits",
        "VL15, sl-vl",
        "port_xmit_wait, PortXmitWait",
        "link_error_recovery, LinkErrorRecovery",
        "Initializing, Init",
        "P_Key, bth",
        "ICRC, crc"
    })
    void aTopicIsFoundHoweverItIsSpelt(String typed, String term) {
        assertThat(Railscope.create().explain(typed))
                .first()
                .extracting(Explanation::term)
                .isEqualTo(term);
    }

    @Test
    void everyTopicIsFoundByItsTermAndSaysSomething() {
        for (Explanation topic : Topics.all()) {
            assertThat(Topics.all())
                    .filteredOn(other -> other.term().equals(topic.term()))
                    .hasSize(1);
            assertThat(Railscope.create().explain(topic.term())).startsWith(topic);
            assertThat(topic.details())
                    .isNotEmpty()
                    .noneMatch(detail -> detail.text().isEmpty());
        }
    }

    @Test
    void thePageListsEveryTopic() throws IOException {
        Path page = Path.of("../docs/link-layer.md");
        String text = """
                # The link layer

                `railscope explain TERM` teaches each of these; start with `railscope explain layers`. The entries were written
                without the InfiniBand specification at hand. This list is generated: `mvn test -Drailscope.writeDocs` rewrites it.

                | Term | Topic |
                |---|---|
                """
                + Topics.all().stream()
                        .map(topic -> "| `" + topic.term() + "` | " + topic.title() + " |\n")
                        .collect(Collectors.joining());
        if (System.getProperty("railscope.writeDocs") != null) {
            Files.writeString(page, text);
        }
        assertThat(Files.readString(page)).isEqualTo(text);
    }
}

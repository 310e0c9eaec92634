package org.railscope.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.railscope.internal.input.Limits;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Sighting;
import org.railscope.internal.model.snapshot.NoAnswer;
import org.railscope.result.Evidence;

/** The records of nodes that gave no snapshot. They quote ssh and srun, which signatures would take for a failed job. */
final class NoAnswers {
    static final String TOOL = "collect";

    private NoAnswers() {}

    /** Returns whether every line is a record. */
    static boolean read(String name, int index, InputStream content, FactStore store) throws IOException {
        List<String> lines = new String(content.readNBytes(Limits.DOCUMENT_BYTES), StandardCharsets.UTF_8)
                .lines()
                .toList();
        store.startFile();
        boolean whole = true;
        for (int i = 0; i < lines.size(); i++) {
            String line = lines.get(i);
            NoAnswer record = NoAnswer.tryParse(line);
            if (record != null) {
                Sighting sighting =
                        new Sighting(new Evidence(name, i + 1L, line, line, null), ((long) index << 40) + i, null, -1);
                store.add(record, Printer.ANYONE.withHost(HostNames.shortName(record.host())), sighting, 0);
            }
            whole &= record != null || line.isBlank();
        }
        return whole;
    }
}

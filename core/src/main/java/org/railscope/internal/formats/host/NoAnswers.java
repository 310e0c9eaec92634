package org.railscope.internal.formats.host;

import java.util.List;
import java.util.Objects;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.snapshot.NoAnswer;

/** The record that {@code collect} leaves of a node that gave no snapshot. */
public final class NoAnswers {
    public static final Format FORMAT = Format.ofLines("collect", Origin.NODE, List.of(NoAnswer.HEADING), NoAnswers::read);

    private NoAnswers() {}

    private static void read(Line line, FactSink out) {
        NoAnswer record = NoAnswer.tryParse(line.text());
        if (record != null) {
            String host = Objects.requireNonNullElse(HostNames.shortName(record.host()), record.host());
            out.add(record, line.withPrinter(line.printer().withHost(host)));
        }
    }
}

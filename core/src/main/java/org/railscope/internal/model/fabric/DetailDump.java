package org.railscope.internal.model.fabric;

import java.util.List;
import org.railscope.internal.model.Fact;
import org.railscope.result.Evidence;

/** Details of ports, as one tool printed them. */
public record DetailDump(long line, List<Row> rows) implements Fact {
    public record Row(Address address, PortDetail detail, Evidence evidence) {}

    @Override
    public String key() {
        return Long.toString(line);
    }
}

package org.railscope.internal.formats.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.JsonFeed;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;

/** The file that nccl-tests writes with {@code -J}. */
public final class NcclTestJson implements Block, JsonFeed.Listener {
    public static final Format FORMAT = new Format(
            "nccl-tests", Origin.JOB, List.of("\"minimum_bytes\"", "_perf\"", "_perf_mpi\""), NcclTestJson::new);

    private final FactSink out;
    private final JsonFeed feed = new JsonFeed(this);
    private final Map<String, String> fields = new HashMap<>();
    private @Nullable NcclRunBuilder run;
    private boolean recognised;
    private boolean finished;

    private NcclTestJson(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        if (run == null) {
            run = new NcclRunBuilder(line);
            run.program(line.text());
            // In an indented copy the program stands alone on its line, within the list of arguments.
            if (line.text().strip().matches("\"[^\"]{1,4000}\",?")) {
                return feed.feed(new Line("\"args\": [" + line.text(), line.printer(), line.sighting(), false, ""));
            }
        }
        return feed.feed(line);
    }

    @Override
    public void value(String path, String text, Line line) {
        String name = path.substring(path.lastIndexOf('.') + 1);
        recognised |= name.equals("minimum_bytes");
        if (recognised && fields.size() < 100) {
            fields.put(name, text);
        }
        if (run != null && path.equals("out_of_bounds.count")) {
            run.wrongValues(Numbers.of(text) > 0 ? 1 : -1, line);
            finished = true;
        }
    }

    @Override
    public void endObject(String path, Line line) {
        if (run != null && path.endsWith("devices")) {
            run.rank(field("hostname"), (long) Numbers.of(field("pid")), field("group"), field("device_info"));
        } else if (run != null && (path.equals("results.out_of_place") || path.equals("results.in_place"))) {
            run.operation(field("redop"), field("root"));
            run.result(
                    (long) Numbers.of(field("size")), Numbers.of(field("alg_bw")), Numbers.of(field("bus_bw")), line);
            run.wrongValues(Numbers.of(field("nwrong")), line);
        }
    }

    private String field(String name) {
        return fields.getOrDefault(name, "");
    }

    @Override
    public void close() {
        if (run != null && recognised) {
            run.emit(finished, out);
        }
    }
}

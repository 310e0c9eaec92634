package org.railscope.internal.formats.job;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.JsonFeed;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.job.Pod;

/** Which node runs each pod, from {@code kubectl get pods} with {@code -o json} or {@code -o wide}. */
public final class Pods {
    public static final Format JSON = new Format("kubectl", Origin.NODE, List.of("\"apiVersion\""), Json::new);
    public static final Format WIDE = new Format("kubectl", Origin.NODE, List.of("NOMINATED NODE"), Wide::new);

    private Pods() {}

    private static void add(
            String name, String node, String address, boolean troubled, Line first, Line last, FactSink out) {
        String host = HostNames.shortName(node);
        if (host != null && !name.isEmpty()) {
            out.add(new Pod(name, host, address, troubled, last.number()), first.withPrinter(Printer.ANYONE));
        }
    }

    private static final class Json implements Block, JsonFeed.Listener {
        private static final String ITEMS = "items";

        private final FactSink out;
        private final JsonFeed feed = new JsonFeed(this);
        private String name = "";
        private String node = "";
        private String address = "";
        private boolean troubled;
        private @Nullable Line first;
        private @Nullable Line last;

        Json(FactSink out) {
            this.out = out;
        }

        @Override
        public boolean read(Line line) {
            last = line;
            return feed.feed(line);
        }

        @Override
        public void value(String path, String text, Line line) {
            first = first == null ? line : first;
            switch (path.startsWith(ITEMS + ".") ? path.substring(ITEMS.length() + 1) : path) {
                case "metadata.name" -> name = text;
                case "spec.nodeName" -> node = text;
                case "status.podIP" -> address = text;
                case "status.phase" -> troubled |= text.equals("Failed");
                default -> troubled |= path.endsWith("terminated.exitCode") && !text.equals("0");
            }
        }

        @Override
        public void endObject(String path, Line line) {
            if (path.equals(ITEMS)) {
                close();
            }
        }

        @Override
        public void close() {
            if (first != null && last != null) {
                add(name, node, address, troubled, first, last, out);
            }
            name = "";
            node = "";
            address = "";
            troubled = false;
            first = null;
        }
    }

    /** Cells can hold spaces, as in {@code 2 (5m ago)}, but stand under their headings. */
    private static final class Wide implements Block {
        private final FactSink out;
        private String header = "";

        Wide(FactSink out) {
            this.out = out;
        }

        @Override
        public boolean read(Line line) {
            if (header.isEmpty()) {
                header = " " + line.text();
                return true;
            }
            String status = cell(line, "STATUS");
            if (!cell(line, "READY").matches("\\d+/\\d+")) {
                return false;
            }
            add(
                    cell(line, "NAME"),
                    cell(line, "NODE"),
                    cell(line, "IP"),
                    !status.equals("Running") && !status.equals("Completed"),
                    line,
                    line,
                    out);
            return true;
        }

        private String cell(Line line, String heading) {
            int start = header.indexOf(" " + heading + " ");
            String row = line.text() + " ";
            return start < 0 || start >= row.length() ? "" : row.substring(start, row.indexOf(' ', start));
        }
    }
}

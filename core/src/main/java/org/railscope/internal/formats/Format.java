package org.railscope.internal.formats;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;

/**
 * A tool's output.
 *
 * @param tool its name in the list of inputs
 * @param anchors the literals at which a block may start
 * @param open makes the reader for one block
 */
public record Format(String tool, Origin origin, List<String> anchors, Function<FactSink, Block> open) {
    /** A format whose lines each stand alone. */
    public static Format ofLines(String tool, Origin origin, List<String> anchors, BiConsumer<Line, FactSink> reader) {
        return new Format(tool, origin, anchors, out -> line -> {
            reader.accept(line, out);
            return false;
        });
    }
}

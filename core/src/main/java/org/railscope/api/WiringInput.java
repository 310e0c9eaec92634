package org.railscope.api;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.assemble.Assembler;
import org.railscope.internal.assemble.Attempts;
import org.railscope.internal.formats.InputReader;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Reading;

/** Reads the inputs of the commands that look at how hosts are wired. */
final class WiringInput {
    private WiringInput() {}

    /**
     * The cluster, for {@code Wirings.of}. Of several jobs or attempts in a log it holds the newest. The caller reports
     * {@code reading().unread()}, and decides what to do when {@code reading().read()} is empty.
     */
    static Cluster read(Knowledge knowledge, List<Path> paths, @Nullable InputStream pipe, ProgressListener progress) {
        Reading reading = InputReader.readWiring(knowledge, paths, pipe, progress::update);
        return Assembler.assemble(new Attempts(reading).ofAge(0));
    }
}

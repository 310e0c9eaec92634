package org.railscope.internal.packet;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Run by .ci/fuzz, and not by the ordinary tests. */
class CaptureFuzz {
    static Stream<byte[]> seeds() {
        return Decoded.variety().stream();
    }

    @MethodSource("seeds")
    @FuzzTest
    void anyBytesGiveAResultOrARefusal(byte[] file) {
        if (file != null) {
            Decoded.everyView(file);
        }
    }
}

package org.railscope.api;

import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What to diagnose. Each setter returns this request. */
public final class DiagnoseRequest {
    final List<Path> paths;

    @Nullable
    InputStream pipe;

    ProgressListener progress = (bytesRead, bytesTotal) -> {};

    private DiagnoseRequest(List<Path> paths) {
        this.paths = List.copyOf(paths);
    }

    /** Files, folders and archives, in any mix. */
    public static DiagnoseRequest of(List<Path> paths) {
        return new DiagnoseRequest(paths);
    }

    /** Also reads this stream, under the name {@code (stdin)}. It is not closed. */
    public DiagnoseRequest pipe(InputStream stream) {
        pipe = stream;
        return this;
    }

    public DiagnoseRequest progress(ProgressListener listener) {
        progress = listener;
        return this;
    }
}

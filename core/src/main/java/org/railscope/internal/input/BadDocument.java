package org.railscope.internal.input;

import java.util.List;
import java.util.stream.Collectors;

/** A structured file that breaks its format. */
public final class BadDocument extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** {@code line} is 0 when the problem has no particular line. */
    public BadDocument(String file, int line, String problem) {
        super(file + (line > 0 ? ":" + line : "") + ": " + problem);
    }

    /** Several problems, one a line. */
    public BadDocument(List<BadDocument> problems) {
        super(problems.stream().map(BadDocument::getMessage).collect(Collectors.joining("\n")));
    }
}

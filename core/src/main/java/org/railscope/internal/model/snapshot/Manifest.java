package org.railscope.internal.model.snapshot;

import org.jspecify.annotations.Nullable;

/** The first member of a snapshot. docs/collect.md describes it. */
public final class Manifest {
    public static final String FILE = "manifest.txt";

    /** The first line, up to the version. */
    public static final String HEADING = "railscope snapshot ";

    public static final String HOST = "host: ";

    /** How the first line of each command's output starts. */
    public static final String PROMPT = "railscope@";

    private static final long VERSION = 1;

    private Manifest() {}

    /** Why a file that starts with this text cannot be read; null unless it is the manifest of a newer format. */
    public static @Nullable String refusal(String head) {
        if (!head.startsWith(HEADING)) {
            return null;
        }
        String version =
                head.substring(HEADING.length()).lines().findFirst().orElse("").strip();
        return version.matches("\\d{1,18}") && Long.parseLong(version) > VERSION
                ? "the snapshot has format " + version + ", and this railscope reads up to " + VERSION
                        + "; upgrade railscope"
                : null;
    }
}

package org.railscope.internal.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A release of NCCL. */
public record NcclRelease(int major, int minor, int patch) {
    /** The newest whose rules railscope knows. */
    public static final NcclRelease NEWEST = new NcclRelease(2, 30, 7);

    private static final Pattern NUMBER = Pattern.compile("(\\d{1,2})\\.(\\d{1,3})(?:\\.(\\d{1,3}))?(?:[-+.].*)?");

    /** Without a patch number it is the last of its series, since no series began at 0. */
    public static @Nullable NcclRelease tryParse(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return null;
        }
        return new NcclRelease(
                Integer.parseInt(number.group(1)),
                Integer.parseInt(number.group(2)),
                number.group(3) == null ? Integer.MAX_VALUE : Integer.parseInt(number.group(3)));
    }

    public boolean since(int wantedMinor, int wantedPatch) {
        return !isBefore(new NcclRelease(2, wantedMinor, wantedPatch));
    }

    public boolean isBefore(NcclRelease other) {
        return major != other.major
                ? major < other.major
                : minor != other.minor ? minor < other.minor : patch < other.patch;
    }

    @Override
    public String toString() {
        return major + "." + minor + (patch == Integer.MAX_VALUE ? "" : "." + patch);
    }
}

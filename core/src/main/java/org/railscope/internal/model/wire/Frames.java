package org.railscope.internal.model.wire;

import java.util.List;

/** How often something happened, and the first few frames in which it did. */
public record Frames(long count, List<Seen> first) {
    public static final Frames NONE = new Frames(0, List.of());

    /** {@code what} describes the frame in a few words. */
    public record Seen(long frame, String what) {}
}

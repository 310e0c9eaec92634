package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Guid;

/** How a dump names a port: by a node's or port's GUID, or else by LID. */
public record Address(@Nullable Guid guid, int lid, int port) {
    /** For a dump that names an adapter's port by its address alone. */
    public static final int ANY_PORT = -1;
}

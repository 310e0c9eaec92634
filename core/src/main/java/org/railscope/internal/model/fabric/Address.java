package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Guid;

/** How a dump names a port: by a node's or port's GUID, or else by LID. On an adapter, port 0 is the port with that address. */
public record Address(@Nullable Guid guid, int lid, int port) {}

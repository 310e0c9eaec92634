package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * One end of a fabric link.
 *
 * @param node the full node description
 * @param guid the node GUID as {@code 0x} and 16 lower-case digits; null when unknown
 * @param port the port's number; 0 for an Ethernet port whose name is more than a number
 * @param name an Ethernet port's name, such as {@code swp4s1} or {@code eth2}; null on InfiniBand
 */
public record PortRef(
        String node,
        @Nullable String guid,
        int port,
        @Nullable String name) {
    public PortRef(String node, @Nullable String guid, int port) {
        this(node, guid, port, null);
    }
}

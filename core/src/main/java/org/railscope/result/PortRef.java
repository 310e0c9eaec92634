package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * One end of a fabric link.
 *
 * @param node the full node description
 * @param guid the node GUID as {@code 0x} and 16 lower-case digits; null when unknown
 * @param port the port's number
 */
public record PortRef(String node, @Nullable String guid, int port) {}

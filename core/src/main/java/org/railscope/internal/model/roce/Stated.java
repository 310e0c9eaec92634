package org.railscope.internal.model.roce;

import org.railscope.result.Evidence;

/**
 * A value, and the line that tells it.
 *
 * @param assumed whether it is a default that the input does not print
 */
public record Stated<T>(T value, Evidence evidence, boolean assumed) {}

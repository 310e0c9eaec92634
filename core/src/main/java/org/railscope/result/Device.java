package org.railscope.result;

import org.jspecify.annotations.Nullable;

/**
 * A device at fault. What the input does not tell is null.
 *
 * @param host its host
 * @param name its PCI address, or its name such as {@code mlx5_2}
 * @param uuid a GPU's UUID
 * @param serial a GPU's serial number
 */
public record Device(
        @Nullable String host,
        String name,
        @Nullable String uuid,
        @Nullable String serial) {}

package org.railscope.result;

import java.util.List;

/**
 * An input that was used.
 *
 * @param file its name
 * @param tools the programs whose output it holds
 */
public record ReadInput(String file, List<String> tools) {
    public ReadInput {
        tools = List.copyOf(tools);
    }
}

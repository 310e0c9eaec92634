package org.railscope.internal.model;

/**
 * The start of a host's kernel, seen as its banner or as a drop in its uptime.
 *
 * @param section the first line of its part of a paste; the parts above may show later events
 */
public record Boot(long line, long section) implements Fact {
    @Override
    public String key() {
        return Long.toString(line);
    }
}

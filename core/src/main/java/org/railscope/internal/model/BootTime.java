package org.railscope.internal.model;

/** When a host's kernel started, which gives dates to lines that have only an uptime. */
public record BootTime(Stamp time) implements Fact {
    @Override
    public String key() {
        return Long.toString(time.localSeconds() / 600);
    }
}

package org.railscope.internal.model;

/** An environment variable. */
public record Setting(String name, String value) implements Fact {
    @Override
    public String key() {
        return name + "=" + value;
    }
}

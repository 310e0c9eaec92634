package org.railscope.internal.model;

/** A line about a variable that gives it no known value. */
public record SettingGap(String name, Kind kind, Setting.Source source) implements Fact {
    public enum Kind {
        /** The value is worked out when the job starts. */
        COMPUTED,
        UNSET,
        /** A line of nccl.conf in a shell's syntax, which defines another name. */
        IGNORED
    }

    @Override
    public String key() {
        return name + "/" + kind + "/" + source;
    }
}

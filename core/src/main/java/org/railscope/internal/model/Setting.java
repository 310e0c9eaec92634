package org.railscope.internal.model;

/** An environment variable. */
public record Setting(String name, String value, Source source) implements Fact {
    /** Where a value comes from; an earlier one hides a later one. */
    public enum Source {
        OPTION,
        LOG,
        SCRIPT,
        POD,
        ENVIRONMENT,
        USER_CONF,
        SYSTEM_CONF;

        public boolean isConf() {
            return this == USER_CONF || this == SYSTEM_CONF;
        }
    }

    @Override
    public String key() {
        return name + "=" + value + "/" + source;
    }
}

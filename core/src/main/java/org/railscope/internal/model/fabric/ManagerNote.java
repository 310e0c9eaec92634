package org.railscope.internal.model.fabric;

import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Stamp;

/** Something that a subnet manager, its configuration or its log says. {@code line} keeps repeats in order. */
public record ManagerNote(
        Topic topic, String value, long line, @Nullable Stamp time) implements Fact {
    public enum Topic {
        /** The value is the manager's port GUID, as for the next two. */
        MASTER,
        STANDBY,
        DISCOVERING,
        /** The query for a manager got no answer. */
        NO_ANSWER,
        ENGINES_CONFIGURED,
        ENGINE_USED,
        LMC,
        ADAPTIVE_ROUTING,
        DUPLICATE_GUID,
        SUBNET_UP
    }

    @Override
    public String key() {
        return topic + value + line;
    }
}

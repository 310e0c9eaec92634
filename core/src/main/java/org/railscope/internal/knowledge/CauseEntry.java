package org.railscope.internal.knowledge;

import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.result.Action;
import org.railscope.result.Owner;
import org.railscope.result.Step;

/** What is known of one cause. The components are the keys in docs/rules.md. */
public record CauseEntry(
        String id,
        String title,
        String about,
        Owner owner,
        Action action,
        Stage stage,
        Set<Trait> traits,
        List<String> explains,
        @Nullable Step settle,
        List<Step> next,
        List<String> wontHelp,
        String source) {
    public static final String UNEXPLAINED = "unknown.unexplained";
    public static final String EXCEPTION = "app.exception";

    public enum Trait {
        DEGRADES,
        LASTS,
        SURVIVES_REBOOT,
        VICTIMS_REPORT
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }
}

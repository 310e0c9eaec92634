package org.railscope.internal.checks.hang;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.railscope.internal.model.Words;

/**
 * One process group, with what is known of its ranks. All ranks are global.
 *
 * @param title its name in a sentence
 * @param certain false when the lines do not name their group, so that they may be of several
 * @param members empty when unknown
 */
record Group(String title, boolean certain, List<Integer> members, Map<Integer, Position> positions) {
    static final String DEFAULT = "the default group";

    static Group named(String name, String description, List<Integer> members) {
        String title = isDefault(name, description)
                ? DEFAULT
                : "group " + Words.shorten(name, 40)
                        + (description.isEmpty() || description.equals("undefined") ? "" : " (" + description + ")");
        return new Group(title, true, members, new TreeMap<>());
    }

    static boolean isDefault(String name, String description) {
        return description.equals("default_pg") || (name.equals("0") && description.isEmpty());
    }

    boolean isFullyKnown() {
        return certain && !members.isEmpty() && positions.keySet().containsAll(members);
    }
}

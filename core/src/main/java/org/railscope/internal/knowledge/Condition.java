package org.railscope.internal.knowledge;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;

/**
 * What else must, or must not, be in the input for a finding to hold.
 *
 * @param otherwise the finding's role when the condition is not met
 */
public record Condition(List<String> needs, List<String> unless, int atLeast, Role otherwise) {
    public static final Condition ALWAYS = new Condition(List.of(), List.of(), 1, Role.NOTHING);

    public static Condition needs(String tag, Role otherwise) {
        return new Condition(List.of(tag), List.of(), 1, otherwise);
    }

    public static Condition unless(String tag, Role otherwise) {
        return new Condition(List.of(), List.of(tag), 1, otherwise);
    }

    public boolean dependsOnTags() {
        return !needs.isEmpty() || !unless.isEmpty();
    }

    public boolean isMetBy(Set<String> tags) {
        for (String alternatives : needs) {
            if (!anyIsSet(alternatives, tags)) {
                return false;
            }
        }
        for (String alternatives : unless) {
            if (anyIsSet(alternatives, tags)) {
                return false;
            }
        }
        return true;
    }

    private static boolean anyIsSet(String alternatives, Set<String> tags) {
        return !Collections.disjoint(Arrays.asList(alternatives.split("\\|", -1)), tags);
    }
}

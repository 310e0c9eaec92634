package org.railscope.internal.formats.ethernet;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Line;

/** A line of an EOS or NX-OS configuration, and the lines that are indented below it. */
record Stanza(String text, Line line, List<Stanza> children) {
    /** The last child that starts so, since a later line overrides an earlier one. */
    @Nullable
    Stanza find(String start) {
        List<Stanza> found = all(start);
        return found.isEmpty() ? null : found.get(found.size() - 1);
    }

    List<Stanza> all(String start) {
        return children.stream().filter(child -> child.text.startsWith(start)).toList();
    }

    boolean has(String whole) {
        return children.stream().anyMatch(child -> child.text.equals(whole));
    }

    /** The child that starts so, and ends with the name that the reference ends with. */
    @Nullable
    Stanza named(String start, String name) {
        return all(start).stream()
                .filter(child -> child.lastWord().equals(name))
                .findFirst()
                .orElse(null);
    }

    String lastWord() {
        return text.substring(text.lastIndexOf(' ') + 1);
    }

    /** What lies between two words, or after the first when the second is absent. */
    String between(String from, String to) {
        int start = text.indexOf(from) + from.length();
        int end = text.indexOf(to, start);
        return text.substring(start, end < 0 ? text.length() : end);
    }

    /** This stanza, with the children of another as its defaults. */
    Stanza over(@Nullable Stanza defaults) {
        List<Stanza> both = new ArrayList<>(defaults == null ? List.of() : defaults.children);
        both.addAll(children);
        return new Stanza(text, line, both);
    }
}

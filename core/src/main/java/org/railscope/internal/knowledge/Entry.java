package org.railscope.internal.knowledge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.BadDocument;
import org.railscope.internal.input.Tree;
import org.railscope.internal.model.Words;

/** One mapping of a rules file, read by type. Every complaint names the line. */
final class Entry {
    private final String file;
    private final Tree tree;

    Entry(String file, Tree tree) {
        this.file = file;
        this.tree = tree;
        if (!(tree instanceof Tree.Fields)) {
            throw new BadDocument(file, tree.line(), "expected 'key: value' pairs here");
        }
    }

    BadDocument bad(String key, String problem) {
        return new BadDocument(file, tree.get(key).line(), problem);
    }

    void allowOnly(String keys) {
        List<String> allowed = Arrays.asList(keys.split(" ", -1));
        for (String key : tree.fields().keySet()) {
            if (!allowed.contains(key)) {
                throw bad(key, "unknown key '" + key + "'; known here: " + Words.join(allowed));
            }
        }
    }

    boolean has(String key) {
        return tree.fields().containsKey(key);
    }

    @Nullable
    String optional(String key) {
        Tree value = tree.fields().get(key);
        if (value != null && !(value instanceof Tree.Leaf)) {
            throw bad(key, "'" + key + "' must be text; put it in quotes if it starts with [ or {");
        }
        return value == null || value.text().isEmpty() ? null : value.text();
    }

    String text(String key) {
        String value = optional(key);
        if (value == null) {
            throw bad(key, "'" + key + "' is missing");
        }
        return value;
    }

    String text(String key, String fallback) {
        String value = optional(key);
        return value == null ? fallback : value;
    }

    /** A single value counts as a list of one. */
    List<String> texts(String key) {
        Tree value = tree.fields().get(key);
        if (value == null) {
            return List.of();
        }
        List<String> texts = new ArrayList<>();
        for (Tree item : value instanceof Tree.Items ? value.items() : List.of(value)) {
            if (item.text().isEmpty()) {
                throw new BadDocument(
                        file, item.line(), "'" + key + "' must be text or a list of texts; quote any that holds ': '");
            }
            texts.add(item.text());
        }
        return texts;
    }

    int number(String key) {
        long value = new Tree.Leaf(text(key), 0).number(-1);
        if (value < 0 || value > Integer.MAX_VALUE) {
            throw bad(key, "'" + key + "' must be a whole number, not '" + text(key) + "'");
        }
        return (int) value;
    }

    int number(String key, int fallback) {
        return has(key) ? number(key) : fallback;
    }

    boolean flag(String key) {
        String value = text(key, "false");
        if (!value.equalsIgnoreCase("true") && !value.equalsIgnoreCase("false")) {
            throw bad(key, "'" + key + "' must be true or false, not '" + value + "'");
        }
        return value.equalsIgnoreCase("true");
    }

    <E extends Enum<E>> E choice(String key, E[] allowed) {
        String value = text(key).replace('-', '_');
        for (E constant : allowed) {
            if (constant.name().equalsIgnoreCase(value)) {
                return constant;
            }
        }
        List<String> names = Arrays.stream(allowed).map(Words::of).toList();
        throw bad(key, "'" + key + "' must be one of " + Words.join(names) + ", not '" + text(key) + "'");
    }

    <E extends Enum<E>> E choice(String key, E[] allowed, E fallback) {
        return has(key) ? choice(key, allowed) : fallback;
    }

    Entry child(String key) {
        return new Entry(file, tree.get(key));
    }

    List<Entry> children(String key) {
        Tree value = tree.get(key);
        if (value instanceof Tree.Fields || !value.text().isEmpty()) {
            throw bad(key, "'" + key + "' must be a list: start each entry with '- '");
        }
        List<Entry> children = new ArrayList<>();
        for (Tree item : value.items()) {
            children.add(new Entry(file, item));
        }
        return children;
    }
}

package org.railscope.internal.checks.env;

/** Words for a POSIX shell. */
final class Shell {
    private Shell() {}

    /** zsh expands a word that starts with {@code =}, so such values are quoted too. */
    static String quote(String word) {
        return word.matches("[\\w.,:/+-]+") ? word : "'" + word.replace("'", "'\\''") + "'";
    }

    static String export(String name, String value) {
        return "export " + name + "=" + quote(value);
    }
}

package org.railscope.internal.formats.ib;

import org.jspecify.annotations.Nullable;

/** A field as libibmad prints it: {@code LinkState:.......Active}. */
record Dotted(String name, String value) {
    static @Nullable Dotted parse(String text) {
        int dots = text.indexOf("..");
        dots = dots < 0 ? text.indexOf(":.") + 1 : dots;
        if (dots <= 0) {
            return null;
        }
        int value = dots;
        while (value < text.length() && text.charAt(value) == '.') {
            value++;
        }
        String name = text.substring(0, text.charAt(dots - 1) == ':' ? dots - 1 : dots)
                .strip();
        return name.indexOf(' ') >= 0
                ? null
                : new Dotted(name, text.substring(value).strip());
    }
}

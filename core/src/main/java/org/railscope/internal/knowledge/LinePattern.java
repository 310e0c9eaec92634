package org.railscope.internal.knowledge;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A regular expression that is compiled when its anchor first hits. */
public final class LinePattern {
    private final String expression;
    private final boolean fromSite;
    private volatile @Nullable Search search;

    /** The named captures of a match; null for one that took no part, or does not exist. */
    public interface Captures {
        Captures NONE = name -> null;

        @Nullable
        String get(String name);
    }

    private interface Search {
        @Nullable
        Captures in(CharSequence text);
    }

    /** A site's expressions run on RE2/J, which is linear whatever they are. Built-in ones are tested for that. */
    LinePattern(String expression, boolean fromSite) {
        this.expression = expression;
        this.fromSite = fromSite;
    }

    boolean hasCapture(String name) {
        return expression.contains("<" + name + ">");
    }

    public @Nullable Captures find(CharSequence text) {
        Search compiled = search;
        if (compiled == null) {
            compiled = fromSite ? onRe2() : onJdk();
            search = compiled;
        }
        return compiled.in(text);
    }

    private Search onJdk() {
        Pattern pattern = Pattern.compile(expression);
        return text -> {
            Matcher match = pattern.matcher(text);
            return match.find() ? name -> hasCapture(name) ? match.group(name) : null : null;
        };
    }

    private Search onRe2() {
        com.google.re2j.Pattern pattern = com.google.re2j.Pattern.compile(expression);
        return text -> {
            com.google.re2j.Matcher match = pattern.matcher(text);
            return match.find() ? name -> pattern.namedGroups().containsKey(name) ? match.group(name) : null : null;
        };
    }
}

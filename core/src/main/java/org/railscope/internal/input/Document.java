package org.railscope.internal.input;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Unread;

/**
 * A parsed JSON or pickled file.
 *
 * @param damage why it ends early, in which case the tree holds what came before; null when it is whole
 */
public record Document(Tree tree, @Nullable String damage) {
    /** The document is not used at all. */
    public static final class Refused extends Exception {
        private static final long serialVersionUID = 1;

        private final Unread.Kind kind;

        Refused(Unread.Kind kind, String reason) {
            super(reason);
            this.kind = kind;
        }

        static Refused tooLarge() {
            return new Refused(
                    Unread.Kind.OVER_LIMIT,
                    "refused: it holds more than " + (Limits.DOCUMENT_BYTES >> 20) + " MiB or " + Limits.DOCUMENT_VALUES
                            + " values, or nests deeper than " + Limits.TREE_DEPTH);
        }

        public Unread of(String file) {
            return new Unread(file, kind, String.valueOf(getMessage()));
        }
    }
}

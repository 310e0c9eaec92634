package org.railscope.result;

/**
 * An input, or part of one, that was not used.
 *
 * @param file its name
 * @param kind the class of problem
 * @param reason what went wrong, in words
 */
public record Unread(String file, Kind kind, String reason) {
    /** Later releases may add constants. */
    public enum Kind {
        /** A path that was asked for does not exist. */
        MISSING,
        /** It cannot be opened. */
        UNREADABLE,
        /** It is cut off or corrupt; what came before the damage was used. */
        DAMAGED,
        /** It passes a stated limit. */
        OVER_LIMIT,
        /** It holds nothing that railscope knows. */
        UNRECOGNISED
    }
}

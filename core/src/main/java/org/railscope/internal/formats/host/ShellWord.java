package org.railscope.internal.formats.host;

/**
 * The value of an assignment, as a shell would pass it on.
 *
 * @param end the position after it
 * @param isComputed whether it depends on a variable, a command or the next line
 */
record ShellWord(String text, int end, boolean isComputed) {
    static final ShellWord UNKNOWN = new ShellWord("", 0, true);
    private static final char NO_QUOTE = ' ';

    /** The assignment's name starts at {@code name}, and its value at {@code start}. */
    static ShellWord at(String line, int name, int start) {
        char before = name == 0 ? NO_QUOTE : line.charAt(name - 1);
        char quote = isQuote(before) ? before : NO_QUOTE;
        // Slurm's --export takes a list, in which a comma ends the value.
        boolean inList = before == ',' || before == '=';
        StringBuilder text = new StringBuilder();
        boolean isComputed = false;
        int at = start;
        for (; at < line.length(); at++) {
            char c = line.charAt(at);
            if (quote == NO_QUOTE && endsWord(c, inList)) {
                break;
            }
            isComputed |= quote != '\'' && (c == '$' || c == '`');
            if (c == '\\' && quote != '\'') {
                isComputed |= ++at == line.length();
                text.append(line, at, Math.min(at + 1, line.length()));
            } else if (quote == NO_QUOTE && isQuote(c)) {
                quote = c;
            } else if (quote != NO_QUOTE && c == quote) {
                quote = NO_QUOTE;
            } else {
                text.append(c);
            }
        }
        return new ShellWord(text.toString(), at, isComputed || quote != NO_QUOTE);
    }

    private static boolean endsWord(char c, boolean inList) {
        return Character.isWhitespace(c) || c == ';' || c == ')' || c == '&' || (inList && c == ',');
    }

    private static boolean isQuote(char c) {
        return c == '"' || c == '\'';
    }
}

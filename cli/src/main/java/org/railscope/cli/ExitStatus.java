package org.railscope.cli;

/** The exit statuses that every command shares. */
final class ExitStatus {
    static final int NOTHING_WRONG = 0;
    static final int FAULT_FOUND = 1;
    static final int BAD_INPUT = 2;
    static final int INTERNAL_ERROR = 3;

    private ExitStatus() {}
}

package org.railscope.internal.input;

import java.io.IOException;

/** The input passes one of the {@link Limits}. The message says which, and what to do. */
public final class OverLimit extends IOException {
    private static final long serialVersionUID = 1;

    public OverLimit(String message) {
        super(message);
    }
}

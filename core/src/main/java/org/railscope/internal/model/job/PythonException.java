package org.railscope.internal.model.job;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Evidence;

/**
 * An exception that a Python process printed.
 *
 * @param frame the innermost frame of its traceback
 * @param known whether a signature matched its line
 */
public record PythonException(
        String type, String message, @Nullable Evidence frame, boolean known) implements JobFact {
    @Override
    public String key() {
        return type + "/" + known;
    }
}

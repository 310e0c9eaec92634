package org.railscope.internal.model.job;

/** The first line of a file's second or later attempt at the job. */
public record AttemptStart(long line) implements JobFact {
    @Override
    public String key() {
        return Long.toString(line);
    }
}

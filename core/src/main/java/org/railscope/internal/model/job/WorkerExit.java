package org.railscope.internal.model.job;

/** A worker in torchrun's table of failures. {@code status} is negative for a signal. */
public record WorkerExit(int status) implements JobFact {
    @Override
    public String key() {
        return Integer.toString(status);
    }
}

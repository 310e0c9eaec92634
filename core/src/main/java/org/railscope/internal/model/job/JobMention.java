package org.railscope.internal.model.job;

/** A line of a job's output that gives the scheduler's id for it. */
public record JobMention(String id) implements JobFact {
    @Override
    public String key() {
        return id;
    }
}

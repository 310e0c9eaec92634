package org.railscope.internal.model.job;

/** The first stamped line of a file, before which its program cannot have started by much. */
public record FirstStamp() implements JobFact {
    @Override
    public String key() {
        return "";
    }
}

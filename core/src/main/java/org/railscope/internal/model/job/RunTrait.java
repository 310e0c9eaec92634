package org.railscope.internal.model.job;

/** A choice that NCCL made at start-up, kept only to compare two runs. */
public record RunTrait(String name, String value) implements JobFact {
    @Override
    public String key() {
        return name + "=" + value;
    }
}

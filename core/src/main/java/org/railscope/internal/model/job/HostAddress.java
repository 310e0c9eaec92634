package org.railscope.internal.model.job;

/** An address at which the other ranks reach the printing host. */
public record HostAddress(String address) implements JobFact {
    @Override
    public String key() {
        return address;
    }
}

package org.railscope.internal.model.job;

/** The collective that PyTorch's watchdog gave up on. Its line does not name the process group. */
public record TimedOutCall(int groupRank, Call call) implements JobFact {
    @Override
    public String key() {
        return groupRank + "/" + call.sequence();
    }
}

package org.railscope.internal.model.benchmark;

import java.util.List;
import org.railscope.result.Evidence;

/** A run of {@code dcgmi diag}, with each test's worst result over its GPUs. */
public record DcgmRun(long line, boolean finished, List<Test> tests) implements Run {
    /** From best to worst. */
    public enum Status {
        SKIP,
        PASS,
        WARN,
        FAIL
    }

    public record Test(String name, Status status, Evidence evidence) {}
}

package org.railscope.internal.checks.benchmark;

import org.railscope.internal.model.Observed;
import org.railscope.internal.model.benchmark.Run;
import org.railscope.result.Benchmark;

/** A run with its verdict. */
public record Judged(Observed<? extends Run> seen, Benchmark result) {}

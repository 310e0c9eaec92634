package org.railscope.internal.checks.hang;

import java.util.List;
import java.util.Set;
import org.railscope.internal.model.Observed;
import org.railscope.result.Evidence;

/**
 * Where the ranks of a job stand, by one kind of source.
 *
 * @param transfers the unfinished sends and receives whose peer is known
 * @param heard the ranks that left any trace of the hang
 * @param blocked the ranks that wait for something which {@code groups} and {@code transfers} do not show
 * @param expected the ranks that would have left a trace, had they been waiting
 * @param trace what such a trace is, in words
 */
record Standstill(
        List<Group> groups,
        List<Transfer> transfers,
        Set<Integer> heard,
        Set<Integer> blocked,
        Set<Integer> expected,
        String trace) {
    record Transfer(int rank, int peer, Evidence evidence, Observed<?> basis) {}
}

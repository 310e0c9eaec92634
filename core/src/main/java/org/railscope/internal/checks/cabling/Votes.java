package org.railscope.internal.checks.cabling;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What most of some like things have in common. */
final class Votes {
    private Votes() {}

    /** The value of more than half, and of at least two. */
    static <T> Optional<T> majority(List<T> votes) {
        Map<T, Integer> counts = new HashMap<>();
        votes.forEach(vote -> counts.merge(vote, 1, Integer::sum));
        return counts.entrySet().stream()
                .filter(count -> count.getValue() > 1 && count.getValue() * 2 > votes.size())
                .map(Map.Entry::getKey)
                .findFirst();
    }
}

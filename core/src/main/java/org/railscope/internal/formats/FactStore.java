package org.railscope.internal.formats;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.input.Limits;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Sighting;
import org.railscope.internal.model.Stamp;

/** Folds repeats as they arrive, so that memory follows the cluster and not the log. */
final class FactStore {
    /** Repeats further apart than this are separate episodes: one may lie within the job, and one a week before. */
    private static final long EPISODE_GAP_SECONDS = 1800;

    private static final int MOST_EPISODES = 16;

    private final Map<Key, Tally> latest = new HashMap<>();
    private final List<Tally> tallies = new ArrayList<>();
    private boolean overflowed;
    private int merged;

    private static final class Tally {
        final Fact fact;
        final Printer printer;
        final Sighting first;
        final int era;
        final Deque<Tally> episodes;
        Sighting last;
        long count = 1;

        Tally(Fact fact, Printer printer, Sighting first, int era, Deque<Tally> episodes) {
            this.fact = fact;
            this.printer = printer;
            this.first = first;
            this.last = first;
            this.era = era;
            this.episodes = episodes;
        }
    }

    /** Its methods are written out, because linking generated ones would slow every start. */
    private record Key(Class<?> type, String fact, Printer printer) {
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key key && type == key.type && fact.equals(key.fact) && printer.equals(key.printer);
        }

        @Override
        public int hashCode() {
            return 31 * fact.hashCode() + printer.hashCode();
        }
    }

    /** Repeats are folded only within one file, so a new file frees the index. */
    void startFile() {
        latest.clear();
        overflowed = false;
    }

    boolean overflowed() {
        return overflowed;
    }

    /** {@code era} counts the boots or restarts before this line; repeats do not fold across them. */
    void add(Fact fact, Printer printer, Sighting sighting, int era) {
        Key key = new Key(fact.getClass(), fact.key(), printer);
        Tally tally = latest.get(key);
        if (tally != null && tally.era == era && !apart(tally.last, sighting)) {
            tally.last = sighting;
            tally.count++;
        } else if (tallies.size() >= Limits.FACTS && !dropMerged()) {
            overflowed = true;
        } else {
            Tally episode =
                    new Tally(fact, printer, sighting, era, tally == null ? new ArrayDeque<>(1) : tally.episodes);
            episode.episodes.addLast(episode);
            if (episode.episodes.size() > MOST_EPISODES) {
                mergeOldest(episode.episodes);
            }
            latest.put(key, episode);
            tallies.add(episode);
        }
    }

    private void mergeOldest(Deque<Tally> episodes) {
        Tally oldest = episodes.removeFirst();
        Tally second = episodes.removeFirst();
        oldest.last = second.last;
        oldest.count += second.count;
        second.count = 0;
        episodes.addFirst(oldest);
        if (++merged > 1000 + tallies.size() / 2) {
            dropMerged();
        }
    }

    private boolean dropMerged() {
        boolean any = merged > 0 && tallies.removeIf(tally -> tally.count == 0);
        merged = 0;
        return any;
    }

    private static boolean apart(Sighting earlier, Sighting later) {
        Stamp from = earlier.time();
        Stamp to = later.time();
        if (from != null && to != null) {
            return Math.abs(to.localSeconds() - from.localSeconds()) > EPISODE_GAP_SECONDS;
        }
        return earlier.hasUptime() && later.uptimeSeconds() - earlier.uptimeSeconds() > EPISODE_GAP_SECONDS;
    }

    Facts freeze() {
        dropMerged();
        Map<Class<?>, List<Observed<?>>> byType = new LinkedHashMap<>();
        for (Tally tally : tallies) {
            byType.computeIfAbsent(tally.fact.getClass(), type -> new ArrayList<>())
                    .add(new Observed<>(tally.fact, tally.printer, false, tally.first, tally.last, tally.count));
        }
        return new Facts(byType);
    }
}

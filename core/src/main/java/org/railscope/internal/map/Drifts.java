package org.railscope.internal.map;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Words;
import org.railscope.result.Drift;
import org.railscope.result.MappedHost;

/** Compares two maps by GUID, MAC and PCI address, and only in what both show. */
public final class Drifts {
    private final List<Drift.Change> changes = new ArrayList<>();
    private final List<String> notCompared = new ArrayList<>();
    private final List<Stray> left = new ArrayList<>();
    private final List<Stray> arrived = new ArrayList<>();
    private int compared;

    /** A part that its host has on one side only, and that another host may have on the other. */
    private record Stray(String host, Part part) {}

    private Drifts() {}

    public static Drift between(List<MappedHost> earlier, List<MappedHost> present) {
        Drifts drifts = new Drifts();
        List<MappedHost> olds = new ArrayList<>(earlier);
        List<MappedHost> news = new ArrayList<>(present);
        IdentityHashMap<MappedHost, String> names = new IdentityHashMap<>();
        IdentityHashMap<MappedHost, Set<String>> marks = new IdentityHashMap<>();
        Stream.concat(olds.stream(), news.stream()).forEach(host -> names.put(host, Spelling.HOST.normal(host.name())));
        Function<MappedHost, Set<String>> marksOf = host -> marks.computeIfAbsent(host, Drifts::marks);
        pair(
                olds,
                news,
                (old, now) -> old.name() != null && Objects.equals(names.get(old), names.get(now)),
                drifts::compare);
        pair(olds, news, (old, now) -> shareMost(marksOf.apply(old), marksOf.apply(now)), drifts::compare);
        pair(
                olds,
                news,
                (old, now) -> earlier.size() == 1 && present.size() == 1 && (old.name() == null || now.name() == null),
                drifts::compare);
        drifts.onlyOn("the earlier map", olds.stream().map(MappedHost::label).toList());
        drifts.onlyOn("the present input", news.stream().map(MappedHost::label).toList());
        drifts.followAcrossHosts();
        return new Drift(drifts.compared, drifts.changes, drifts.notCompared);
    }

    private static Set<String> marks(MappedHost host) {
        return Part.of(host).stream()
                .flatMap(part -> part.marks().stream().limit(1))
                .map(Part.Mark::key)
                .collect(Collectors.toSet());
    }

    private static boolean shareMost(Set<String> one, Set<String> other) {
        return 2 * one.stream().filter(other::contains).count() > Math.min(one.size(), other.size());
    }

    /** Takes the pairs out of both lists. */
    private static <T> void pair(List<T> olds, List<T> news, BiPredicate<T, T> isPair, BiConsumer<T, T> paired) {
        for (Iterator<T> each = olds.iterator(); each.hasNext(); ) {
            T old = each.next();
            IntStream.range(0, news.size())
                    .filter(at -> isPair.test(old, news.get(at)))
                    .findFirst()
                    .ifPresent(at -> {
                        each.remove();
                        paired.accept(old, news.remove(at));
                    });
        }
    }

    private void onlyOn(String side, List<String> hosts) {
        if (!hosts.isEmpty()) {
            notCompared.add(HostNames.fold(hosts) + ": only in " + side);
        }
    }

    private void compare(MappedHost old, MappedHost now) {
        String host = now.name() == null && old.name() != null ? old.label() : now.label();
        if (old.name() != null && now.name() != null && !Spelling.HOST.same(old.name(), now.name())) {
            changes.add(new Drift.Change(Drift.Kind.RENAMED, host, host, old.name(), now.name()));
        }
        List<Part> oldParts = new ArrayList<>(Part.of(old));
        List<Part> newParts = new ArrayList<>(Part.of(now));
        for (Part.Sort sort : Part.Sort.values()) {
            List<Part> olds = new ArrayList<>(
                    oldParts.stream().filter(part -> part.sort() == sort).toList());
            List<Part> news = new ArrayList<>(
                    newParts.stream().filter(part -> part.sort() == sort).toList());
            BiConsumer<Part, Part> paired = (before, after) -> {
                compare(host, before, after);
                if (before.netdev() != null && after.netdev() != null) {
                    oldParts.removeIf(
                            part -> part.sort() == Part.Sort.NETDEV && Objects.equals(part.name(), before.netdev()));
                    newParts.removeIf(
                            part -> part.sort() == Part.Sort.NETDEV && Objects.equals(part.name(), after.netdev()));
                }
            };
            pair(olds, news, Part::hasMarkOf, paired);
            pair(
                    olds,
                    news,
                    (before, after) -> before.place() != null && before.place().equals(after.place()),
                    paired);
            // Without addresses, a name that has passed to other hardware proves a swap only when nothing is left out.
            boolean bothComplete = listsAll(old, sort) && listsAll(now, sort);
            pair(olds, news, (before, after) -> bothComplete && tookTheName(before, after), paired);
            unpaired(host, Drift.Kind.GONE, olds, news, listsAll(now, sort));
            unpaired(host, Drift.Kind.NEW, news, olds, listsAll(old, sort));
        }
    }

    private static boolean tookTheName(Part before, Part after) {
        return !before.mayBeSoftware()
                && !after.mayBeSoftware()
                && (before.place() == null || after.place() == null)
                && before.label().equals(after.label())
                && before.markToCompare(after).isPresent();
    }

    private static boolean listsAll(MappedHost host, Part.Sort sort) {
        return sort == Part.Sort.PORT ? host.portsComplete() : sort == Part.Sort.NETDEV && host.netdevsComplete();
    }

    private void compare(String host, Part old, Part now) {
        compared++;
        String name = now.label();
        if (old.markToCompare(now).isPresent() && !old.hasMarkOf(now)) {
            Part.Mark before = old.markToCompare(now).orElseThrow();
            Part.Mark after = now.markToCompare(old).orElseThrow();
            changes.add(new Drift.Change(
                    Drift.Kind.REPLACED,
                    host,
                    name,
                    before.kind() + " " + before.shown(),
                    after.kind() + " " + after.shown()));
            left.add(new Stray(host, old));
            arrived.add(new Stray(host, now));
        }
        differ(Drift.Kind.MOVED, host, name, old.place(), now.place());
        differ(Drift.Kind.RENAMED, host, name, old.name(), now.name());
        differ(Drift.Kind.RENAMED, host, name, old.netdev(), now.netdev());
        if (old.switchName() != null
                && now.switchName() != null
                && !(Spelling.HOST.same(old.switchName(), now.switchName())
                        && Objects.equals(
                                Spelling.SWITCH_PORT.normal(old.switchPort()),
                                Spelling.SWITCH_PORT.normal(now.switchPort())))) {
            changes.add(new Drift.Change(
                    Drift.Kind.RECABLED,
                    host,
                    name,
                    old.switchName() + " " + old.switchPort(),
                    now.switchName() + " " + now.switchPort()));
        }
    }

    private void differ(Drift.Kind kind, String host, String name, @Nullable String before, @Nullable String after) {
        if (before != null && after != null && !before.equals(after)) {
            changes.add(new Drift.Change(kind, host, name, before, after));
        }
    }

    private void unpaired(
            String host, Drift.Kind kind, List<Part> parts, List<Part> others, boolean otherSideListsAll) {
        boolean isGone = kind == Drift.Kind.GONE;
        List<String> unjudged = new ArrayList<>();
        for (Part part : parts.stream().filter(any -> !any.mayBeSoftware()).toList()) {
            (isGone ? left : arrived).add(new Stray(host, part));
            if (otherSideListsAll && others.stream().allMatch(part::isComparableWith)) {
                changes.add(new Drift.Change(
                        kind,
                        host,
                        part.label(),
                        isGone ? part.description() : null,
                        isGone ? null : part.description()));
            } else {
                unjudged.add(part.label());
            }
        }
        if (!unjudged.isEmpty()) {
            notCompared.add(host + " " + Words.join(unjudged) + ": not recognised in "
                    + (isGone ? "the present input" : "the earlier map")
                    + (otherSideListsAll ? ", for lack of a GUID, MAC or PCI address" : ", which may not list all"));
        }
    }

    private void followAcrossHosts() {
        Map<String, Stray> origins = new HashMap<>();
        left.forEach(stray ->
                stray.part().marks().forEach(mark -> origins.put(stray.part().sort() + mark.key(), stray)));
        for (Stray stray : arrived) {
            stray.part().marks().stream()
                    .flatMap(mark -> Stream.ofNullable(origins.get(stray.part().sort() + mark.key())))
                    .filter(origin -> !origin.host().equals(stray.host()))
                    .findFirst()
                    .ifPresent(origin -> changes.add(new Drift.Change(
                            Drift.Kind.MOVED,
                            stray.host(),
                            stray.part().label(),
                            origin.host() + " " + origin.part().label(),
                            stray.host() + " " + stray.part().label())));
        }
    }
}

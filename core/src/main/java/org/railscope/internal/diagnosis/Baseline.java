package org.railscope.internal.diagnosis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Stage;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Setting;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.job.RunTrait;
import org.railscope.internal.model.rdma.NcclPorts;
import org.railscope.result.Comparison;
import org.railscope.result.Confidence;
import org.railscope.result.Evidence;

/** A good run, against which a bad one is read. */
public final class Baseline {
    private static final int MOST_VALUES = 4;
    private static final String NOT_SET = "not set";
    private static final String PORTS = "RDMA ports";

    private final Cluster good;
    private final List<Candidate> printed;
    private final Knowledge knowledge;

    public Baseline(Cluster good, List<Candidate> printed, Knowledge knowledge) {
        this.good = good;
        this.printed = printed;
        this.knowledge = knowledge;
    }

    /** The line that shows that the supposedly good run was ended by a failure. */
    public Optional<Candidate> failure() {
        return printed.stream()
                .filter(candidate -> candidate.role() == Role.SYMPTOM
                        && !candidate.condition().dependsOnTags()
                        && knowledge.asSymptom(candidate.id()).stage() == Stage.LAUNCHER)
                .findFirst();
    }

    /** What the good run printed too did not end the bad one. */
    public void discount(List<Candidate> candidates) {
        if (failure().isPresent()) {
            return;
        }
        Set<String> harmless = printed.stream().map(Baseline::key).collect(Collectors.toSet());
        for (Candidate candidate : candidates) {
            Role role = candidate.role();
            // A node's present state is not a line of either run.
            boolean isState = candidate.origin() == Origin.NODE
                    && role == Role.CAUSE
                    && candidate.confidence() == Confidence.CONFIRMED;
            if ((role == Role.CAUSE || role == Role.SYMPTOM || role == Role.WARNING)
                    && !isState
                    && harmless.contains(key(candidate))) {
                boolean silent = candidate.isRestated()
                        || (candidate.condition().dependsOnTags()
                                && candidate.condition().otherwise() == Role.NOTHING);
                candidate
                        .become(silent ? Role.NOTHING : Role.NOISE)
                        .when(Condition.ALWAYS)
                        .note("The good run printed it too");
            }
        }
    }

    private static String key(Candidate candidate) {
        return candidate.id()
                + candidate.kind()
                + candidate.summary().replaceAll("\\d+", "")
                + (candidate.origin() == Origin.NODE ? candidate.host() + "/" + candidate.device() : "");
    }

    public List<Comparison.Change> changes(Cluster bad) {
        Map<String, Map<String, List<Observed<?>>>> before = traits(good.facts());
        Map<String, Map<String, List<Observed<?>>>> after = traits(bad.facts());
        // A run that does not print its settings may still have had them.
        boolean bothShowSettings = showsSettings(good.facts()) && showsSettings(bad.facts());
        Set<String> names = new LinkedHashSet<>(after.keySet());
        names.addAll(before.keySet());
        List<Comparison.Change> changes = new ArrayList<>();
        for (String name : names) {
            Map<String, List<Observed<?>>> was = before.getOrDefault(name, Map.of());
            Map<String, List<Observed<?>>> is = after.getOrDefault(name, Map.of());
            boolean comparable =
                    (!was.isEmpty() && !is.isEmpty()) || (bothShowSettings && name.matches("[A-Z0-9]+_[A-Z0-9_]+"));
            if (comparable && !was.keySet().equals(is.keySet())) {
                Evidence line = Stream.concat(is.entrySet().stream(), was.entrySet().stream())
                        .filter(value -> !was.containsKey(value.getKey()) || !is.containsKey(value.getKey()))
                        .findFirst()
                        .orElseThrow()
                        .getValue()
                        .get(0)
                        .evidence();
                changes.add(new Comparison.Change(name, describe(was), describe(is), line));
            }
        }
        return changes;
    }

    private static boolean showsSettings(Facts facts) {
        return facts.has(Setting.class) || facts.has(RunTrait.class);
    }

    /** By name, then by value, the lines that show it. */
    private static Map<String, Map<String, List<Observed<?>>>> traits(Facts facts) {
        Map<String, Map<String, List<Observed<?>>>> traits = new LinkedHashMap<>();
        facts.stream().forEach(seen -> {
            RunTrait trait = traitOf(seen.fact());
            if (trait != null) {
                traits.computeIfAbsent(trait.name(), name -> new TreeMap<>())
                        .computeIfAbsent(trait.value(), value -> new ArrayList<>())
                        .add(seen);
            }
        });
        return traits;
    }

    private static @Nullable RunTrait traitOf(Fact fact) {
        if (fact instanceof Version version) {
            return new RunTrait(
                    Words.of(version.software())
                            .replace('-', ' ')
                            .replace("nccl", "NCCL")
                            .replace("cuda", "CUDA"),
                    version.number());
        } else if (fact instanceof Setting setting) {
            return new RunTrait(setting.name(), setting.value());
        } else if (fact instanceof NcclPorts chosen) {
            return new RunTrait(
                    PORTS, chosen.ports().stream().map(NcclPorts.Port::name).collect(Collectors.joining(" ")));
        }
        return fact instanceof RunTrait trait ? trait : null;
    }

    /** Where hosts disagree, each value has its hosts. */
    private static String describe(Map<String, List<Observed<?>>> values) {
        StringJoiner text = new StringJoiner("; ").setEmptyValue(NOT_SET);
        values.entrySet().stream().limit(MOST_VALUES).forEach(value -> {
            String hosts = HostNames.fold(value.getValue().stream()
                    .map(Observed::host)
                    .filter(Objects::nonNull)
                    .toList());
            text.add(
                    value.getKey() + (values.size() == 1 || hosts.isEmpty() ? "" : " on " + Words.shorten(hosts, 100)));
        });
        return values.size() > MOST_VALUES ? text.add("...").toString() : text.toString();
    }
}

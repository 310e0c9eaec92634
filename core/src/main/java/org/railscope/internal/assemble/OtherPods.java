package org.railscope.internal.assemble;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.Pod;

/** Leaves out the pods of other workloads, which a listing of a whole namespace also holds. */
final class OtherPods {
    private OtherPods() {}

    /** The pods of one job share the first word of their names. With no log of any pod, all are kept. */
    static Facts without(Facts facts, Set<String> jobFiles) {
        List<Observed<Pod>> pods = facts.all(Pod.class);
        if (pods.isEmpty()) {
            return facts;
        }
        Set<String> printers = facts.stream()
                .filter(seen -> seen.fact().isFromJob())
                .map(Observed::host)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        Set<String> ofJob = pods.stream()
                .map(pod -> pod.fact().name())
                .filter(name -> printers.contains(name) || jobFiles.stream().anyMatch(file -> file.contains(name)))
                .map(OtherPods::firstWord)
                .collect(Collectors.toSet());
        Map<String, NavigableMap<Long, Long>> others = new HashMap<>();
        for (Observed<Pod> pod : pods) {
            if (!ofJob.isEmpty() && !ofJob.contains(firstWord(pod.fact().name()))) {
                others.computeIfAbsent(pod.evidence().file(), file -> new TreeMap<>())
                        .put(pod.evidence().line(), pod.fact().lastLine());
            }
        }
        return facts.filter(seen -> {
            NavigableMap<Long, Long> ranges = others.get(seen.evidence().file());
            Map.Entry<Long, Long> range =
                    ranges == null ? null : ranges.floorEntry(seen.evidence().line());
            return range == null || seen.last().evidence().line() > range.getValue();
        });
    }

    private static String firstWord(String name) {
        return name.split("-", 2)[0];
    }
}

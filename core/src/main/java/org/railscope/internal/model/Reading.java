package org.railscope.internal.model;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

/**
 * The result of reading the input.
 *
 * @param jobFiles the files that hold a job's output
 * @param hasKernelLog whether any input is a kernel log
 */
public record Reading(
        Facts facts, List<ReadInput> read, List<Unread> unread, Set<String> jobFiles, boolean hasKernelLog) {
    /** As if no file were a job's output, so that no job sets faults aside by place or time. */
    public Reading withoutJobs() {
        return new Reading(facts, read, unread, Set.of(), hasKernelLog);
    }

    public Reading with(Facts others) {
        return new Reading(others, read, unread, jobFiles, hasKernelLog);
    }

    public static Reading merge(List<Reading> parts) {
        Map<Class<?>, List<Observed<?>>> facts = new LinkedHashMap<>();
        List<ReadInput> read = new ArrayList<>();
        List<Unread> unread = new ArrayList<>();
        Set<String> jobFiles = new HashSet<>();
        for (Reading part : parts) {
            part.facts
                    .byType()
                    .forEach((type, seen) -> facts.computeIfAbsent(type, key -> new ArrayList<>())
                            .addAll(seen));
            read.addAll(part.read);
            unread.addAll(part.unread);
            jobFiles.addAll(part.jobFiles);
        }
        return new Reading(
                new Facts(facts), read, unread, jobFiles, parts.stream().anyMatch(Reading::hasKernelLog));
    }
}

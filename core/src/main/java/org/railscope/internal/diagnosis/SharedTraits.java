package org.railscope.internal.diagnosis;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.Words;

/** What hosts that fail alike have in common. */
final class SharedTraits {
    private SharedTraits() {}

    static String describe(Cluster cluster, List<String> hosts, List<Candidate> candidates) {
        Set<String> failing = new HashSet<>(hosts);
        List<String> shared = new ArrayList<>();
        for (Version.Software software :
                List.of(Version.Software.LOADED_DRIVER, Version.Software.FABRIC_MANAGER, Version.Software.NCCL)) {
            Set<String> numbers = cluster.facts().all(Version.class, version -> version.software() == software).stream()
                    .filter(version -> failing.contains(version.host()))
                    .map(version -> version.fact().number())
                    .collect(Collectors.toSet());
            if (numbers.size() == 1) {
                shared.add(Words.of(software).replace('-', ' ') + " "
                        + numbers.iterator().next());
            }
        }
        Set<String> devices = candidates.stream()
                .map(Candidate::device)
                .filter(Objects::nonNull)
                .collect(Collectors.toSet());
        if (devices.size() == 1) {
            shared.add("device " + devices.iterator().next());
        }
        shared.add("this job and its image");
        return hosts.size() + " hosts fail alike, so none is excluded; look at what they share: " + Words.join(shared);
    }
}

package org.railscope.internal.checks.hang;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Ranges;
import org.railscope.internal.model.job.Job;
import org.railscope.internal.model.job.WorkerExit;
import org.railscope.result.Confidence;

/** Ranks that left no trace of a hang in which the others waited. */
final class Silence {
    /** A launcher kills the rest when the first rank gives up, so many silent ranks mean nothing. */
    private static final int FEW_IS_ONE_IN = 16;

    private static final int FEW_HOSTS = 2;

    private final Cluster cluster;
    private final Job job;
    private final Standstill standstill;
    private final Set<Integer> silent;

    Silence(Cluster cluster, Job job, Standstill standstill, Set<Integer> heardElsewhere) {
        this.cluster = cluster;
        this.job = job;
        this.standstill = standstill;
        silent = new TreeSet<>(standstill.expected());
        silent.removeAll(standstill.heard());
        silent.removeAll(heardElsewhere);
    }

    boolean any() {
        return !silent.isEmpty();
    }

    String describe() {
        return "There is no " + standstill.trace() + " from " + Ranges.ofRanks(silent);
    }

    /** Empty when the silence does not single anyone out. */
    Optional<Candidate> culprits(List<Wait> waits) {
        Set<String> hosts = wholeHosts();
        boolean few = silent.size() <= Math.max(1, standstill.expected().size() / FEW_IS_ONE_IN)
                || (!hosts.isEmpty() && hosts.size() <= FEW_HOSTS);
        if (silent.isEmpty() || !few || silent.size() > standstill.heard().size()) {
            return Optional.empty();
        }
        return waits.stream()
                .filter(wait -> wait.group().members().isEmpty()
                        || !Collections.disjoint(silent, wait.group().members()))
                .max(Comparator.comparingInt(wait -> wait.waiters().size()))
                .map(wait -> blame(wait, hosts));
    }

    private Candidate blame(Wait wait, Set<String> hosts) {
        boolean lost = !hosts.isEmpty() && stoppedAnswering(hosts);
        String summary = describe() + (hosts.isEmpty() ? "" : ", all the ranks of " + HostNames.fold(hosts))
                + ", while " + Ranges.ofRanks(Wait.ranks(wait.waiters())) + " waited in " + wait.describe();
        return Candidate.cause(
                        lost ? "host.node-lost" : Origins.RANK_MISSING,
                        Confidence.LIKELY,
                        summary,
                        wait.witness().basis())
                .weak(true)
                .citeOnly(List.of(wait.witness().evidence()))
                .blame(new Candidate.Blame(hosts, lost ? List.of() : silent))
                .note("This is inferred from silence; output that was lost or left out looks the same");
    }

    /** The hosts, when the silent ranks are exactly all the ranks of some hosts with several. */
    private Set<String> wholeHosts() {
        Set<String> hosts = new TreeSet<>();
        silent.stream().map(job::hostOf).filter(Objects::nonNull).forEach(hosts::add);
        long onThem = job.ranks().values().stream()
                .filter(rank -> rank.host() != null && hosts.contains(rank.host()))
                .count();
        return onThem == silent.size() && onThem > hosts.size() ? hosts : Set.of();
    }

    /** Whether logs were fetched from nearly all other hosts, and neither a log nor a launcher's report from these. */
    private boolean stoppedAnswering(Set<String> hosts) {
        Set<String> answering = cluster.facts().stream()
                .filter(seen ->
                        !cluster.reading().jobFiles().contains(seen.evidence().file())
                                || seen.fact() instanceof WorkerExit)
                .map(Observed::host)
                .filter(Objects::nonNull)
                .filter(job.hosts()::contains)
                .collect(Collectors.toSet());
        boolean fetched = cluster.reading().hasKernelLog()
                && answering.size() * 10 >= (job.hosts().size() - hosts.size()) * 9;
        return fetched && Collections.disjoint(answering, hosts);
    }
}

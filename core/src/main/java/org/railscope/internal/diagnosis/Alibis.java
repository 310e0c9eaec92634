package org.railscope.internal.diagnosis;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.CauseEntry;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Stage;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Stamp;
import org.railscope.internal.model.job.Job;
import org.railscope.internal.model.job.PythonException;
import org.railscope.result.Confidence;
import org.railscope.result.Owner;

/** Clears the faults that the job's own lines show not to have ended it. */
final class Alibis {
    /** Without a timeout to wait out, a fault ends a job within this time or not at all. */
    private static final long PROMPT_SECONDS = 900;

    private final @Nullable Job job;
    private final Knowledge knowledge;
    private final Set<Integer> hangRanks = new HashSet<>();
    private final Set<String> hangHosts = new TreeSet<>();
    private final Set<String> failingHosts = new HashSet<>();
    private boolean hangPlaced = true;

    Alibis(@Nullable Job job, Knowledge knowledge, List<Candidate> candidates) {
        this.job = job;
        this.knowledge = knowledge;
        for (Candidate candidate : candidates) {
            if (candidate.origin() != Origin.JOB
                    || candidate.role() != Role.CAUSE
                    || candidate.confidence() == Confidence.POSSIBLE) {
                continue;
            }
            Candidate.Blame blame = candidate.blame();
            if (blame != null && candidate.id().equals("nccl.rank-missing")) {
                addHang(blame);
            } else if (candidate.host() != null
                    && blame == null
                    && knowledge.cause(candidate.id()).owner() == Owner.NODE) {
                failingHosts.add(candidate.host());
            }
        }
    }

    private void addHang(Candidate.Blame blame) {
        hangRanks.addAll(blame.ranks());
        hangHosts.addAll(blame.hosts());
        for (int rank : blame.ranks()) {
            String host = job == null ? null : job.hostOf(rank);
            hangPlaced &= host != null;
            if (host != null) {
                hangHosts.add(host);
            }
        }
    }

    /** Whether the job's own lines point to this host. */
    boolean suspects(@Nullable String host) {
        return hangHosts.contains(host == null ? "" : host) || failingHosts.contains(host);
    }

    void apply(List<Candidate> candidates) {
        if (job == null) {
            return;
        }
        List<Candidate> ofJob = candidates.stream()
                .filter(candidate -> candidate.origin() == Origin.JOB
                        && (candidate.role() == Role.CAUSE || candidate.role() == Role.SYMPTOM))
                .toList();
        boolean onlyExceptions = ofJob.stream().anyMatch(Alibis::isException)
                && ofJob.stream()
                        .allMatch(candidate -> isException(candidate)
                                || (candidate.role() == Role.SYMPTOM
                                        && knowledge.asSymptom(candidate.id()).stage() == Stage.LAUNCHER));
        OptionalLong failedAt = ofJob.stream()
                .map(candidate -> candidate.basis().first().time())
                .filter(Objects::nonNull)
                .mapToLong(Stamp::localSeconds)
                .min();
        boolean completed = job.account() != null
                && job.account().fact().state().equals("COMPLETED")
                && ofJob.stream().allMatch(Alibis::isException);
        for (Candidate candidate : candidates) {
            if (candidate.role() != Role.CAUSE) {
                continue;
            }
            if (isException(candidate)) {
                clearException(candidate, completed);
            } else if (isElsewhere(candidate)) {
                clear(
                        candidate,
                        "The ranks of its host were only waiting; the hang starts on " + HostNames.fold(hangHosts));
            } else if (onlyExceptions && failedAt.isPresent() && isLongBefore(candidate, failedAt.getAsLong())) {
                clear(candidate, "The job failed at another time, with an exception of its own");
            }
        }
    }

    private static boolean isException(Candidate candidate) {
        return candidate.basis().fact() instanceof PythonException;
    }

    private void clearException(Candidate exception, boolean completed) {
        int rank = exception.basis().printer().rank();
        if (completed) {
            exception
                    .become(Role.WARNING)
                    .note(
                            "Slurm recorded the job as COMPLETED, so it was caught, unless the batch script ignores failures");
        } else if (!hangRanks.isEmpty() && rank != Printer.UNKNOWN && !hangRanks.contains(rank)) {
            exception.become(Role.WARNING).note("Its rank is not where the hang starts");
        }
    }

    /** A fault of the network or of shared storage can hold up a rank on any host. */
    private boolean isElsewhere(Candidate fault) {
        Candidate.Blame blame = fault.blame();
        Collection<String> hosts = fault.id().equals("host.node-lost") && blame != null
                ? blame.hosts()
                : fault.origin() == Origin.NODE && fault.host() != null ? List.of(fault.host()) : List.of();
        boolean local = Stream.of("nic.", "fabric.", "storage.").noneMatch(fault.id()::startsWith);
        return local
                && hangPlaced
                && !hangHosts.isEmpty()
                && !hosts.isEmpty()
                && job != null
                && job.hosts().containsAll(hosts)
                && hosts.stream().noneMatch(this::suspects);
    }

    private static boolean isLongBefore(Candidate fault, long failedAt) {
        Stamp logged = fault.basis().last().time();
        return fault.origin() == Origin.NODE && logged != null && failedAt - logged.localSeconds() > PROMPT_SECONDS;
    }

    /** A proven fault that is still there stays a cause, after the one that ended the job. */
    private void clear(Candidate fault, String why) {
        CauseEntry entry = knowledge.cause(fault.id());
        boolean stays = fault.confidence() == Confidence.CONFIRMED
                && (entry.has(CauseEntry.Trait.LASTS) || entry.has(CauseEntry.Trait.SURVIVES_REBOOT));
        (stays ? fault.bystander() : fault.become(Role.WARNING)).note(why);
    }
}

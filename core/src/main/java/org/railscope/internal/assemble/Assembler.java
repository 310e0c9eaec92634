package org.railscope.internal.assemble;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Reading;
import org.railscope.internal.model.job.SchedulerJob;

/** Builds the one model that every check reads. */
public final class Assembler {
    private Assembler() {}

    public static Cluster assemble(Reading reading) {
        Facts raw = reading.facts();
        Clock clock = new Clock(raw);
        RankMap ranks = new RankMap(raw);
        PathHosts paths = new PathHosts(knownHosts(raw), reading.read());
        Map<Class<?>, List<Observed<?>>> joined = new LinkedHashMap<>();
        raw.byType().forEach((type, ofType) -> {
            List<Observed<?>> resolved = new ArrayList<>(ofType.size());
            for (Observed<?> observed : ofType) {
                resolved.add(resolve(observed, ranks, paths, clock));
            }
            joined.put(type, resolved);
        });
        Facts facts = new Facts(joined);
        if (reading.jobFiles().isEmpty()) {
            return new Cluster(facts, null, reading);
        }
        Predicate<Observed<?>> printedByJob = observed -> observed.fact().isFromJob()
                && reading.jobFiles().contains(observed.evidence().file());
        return new Cluster(facts, new JobBuilder(facts, printedByJob).build(ranks), reading);
    }

    private static Set<String> knownHosts(Facts facts) {
        Set<String> hosts = new HashSet<>();
        for (List<Observed<?>> ofType : facts.byType().values()) {
            for (Observed<?> observed : ofType) {
                if (observed.host() != null) {
                    hosts.add(observed.host());
                }
            }
        }
        facts.all(SchedulerJob.class).forEach(job -> hosts.addAll(job.fact().hosts()));
        return hosts;
    }

    private static <F extends Fact> Observed<F> resolve(
            Observed<F> observed, RankMap ranks, PathHosts paths, Clock clock) {
        Printer printer = ranks.resolve(observed.printer());
        String fromPath = printer.host() == null ? paths.of(observed.evidence().file()) : null;
        return new Observed<>(
                observed.fact(),
                fromPath == null ? printer : printer.withHost(fromPath),
                fromPath != null,
                observed.first().at(clock.resolve(observed.first().time())),
                observed.last().at(clock.resolve(observed.last().time())),
                observed.count());
    }
}

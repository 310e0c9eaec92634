package org.railscope.internal.verify.search;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.benchmark.Judged;
import org.railscope.internal.checks.benchmark.LinkRates;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Lazy;
import org.railscope.internal.model.benchmark.NcclRun;
import org.railscope.internal.model.benchmark.Pair;
import org.railscope.internal.model.benchmark.PerftestRun;
import org.railscope.result.Benchmark;
import org.railscope.result.Evidence;
import org.railscope.result.PunchList;

/**
 * One run, as the search sees it.
 *
 * @param kind runs of one kind should all be equally fast
 * @param value null when it gave no result
 * @param pair null for a run of nccl-tests
 */
public record Trial(
        String kind,
        String name,
        List<PunchList.Part> parts,
        @Nullable Double value,
        @Nullable Pair pair,
        Evidence evidence) {
    public static Trial of(String kind, Pair pair, Network network, @Nullable Double value, Evidence evidence) {
        return new Trial(
                kind, pair.from() + " to " + pair.to(), network.way(pair).parts(), value, pair, evidence);
    }

    /** The runs that name several hosts. */
    public static List<Trial> all(List<Judged> runs, Lazy<Network> network, Lazy<LinkRates> rates) {
        List<Trial> trials = new ArrayList<>();
        for (Judged judged : runs) {
            Benchmark result = judged.result();
            if (judged.seen().fact() instanceof PerftestRun run && run.pair() != null && !run.measuresLatency()) {
                String kind = run.test() + "/"
                        + (run.largest() == null ? 0 : run.largest().bytes()) + "/" + run.gpuMemory() + "/"
                        + rates.get().ofDevice(run.pair().from().device());
                trials.add(of(kind, run.pair(), network.get(), result.measured(), result.evidence()));
            } else if (judged.seen().fact() instanceof NcclRun run
                    && result.hosts().size() > 1
                    && !run.split()) {
                String kind = result.test() + "/" + result.hosts().size() + "/"
                        + (run.largest() == null ? 0 : run.largest().bytes()) + "/"
                        + run.ranks().get(0).product();
                List<PunchList.Part> nodes = result.hosts().stream()
                        .map(host -> new PunchList.Part(PunchList.Kind.NODE, host))
                        .toList();
                trials.add(new Trial(
                        kind,
                        result.test() + " of " + HostNames.fold(result.hosts()),
                        nodes,
                        result.measured(),
                        null,
                        result.evidence()));
            }
        }
        return trials;
    }
}

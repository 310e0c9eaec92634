package org.railscope.internal.checks.host;

import java.util.List;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.snapshot.NoAnswer;
import org.railscope.result.Confidence;
import org.railscope.result.FleetCollection;

/** Judges the nodes that gave {@code collect} no snapshot. */
public final class NoAnswerCheck {
    private NoAnswerCheck() {}

    public static List<Candidate> run(Cluster cluster) {
        return cluster.facts().all(NoAnswer.class).stream()
                .map(seen -> judge(seen, cluster.job() != null))
                .toList();
    }

    private static Candidate judge(Observed<NoAnswer> seen, boolean hasJob) {
        NoAnswer record = seen.fact();
        if (record.outcome() == FleetCollection.Outcome.FAILED) {
            return Candidate.warning(
                    "host.not-collected",
                    "No snapshot was taken, so the node is not checked: " + record.reason(),
                    seen);
        }
        String summary =
                record.host() + " did not answer " + record.engine() + " at " + record.time() + ": " + record.reason();
        return Candidate.cause("host.node-lost", Confidence.POSSIBLE, summary, seen)
                .blame(Candidate.Blame.of(List.of(), List.of(seen)))
                .weak(hasJob)
                .note("A stopped daemon or a broken management network looks the same as a dead node");
    }
}

package org.railscope.internal.diagnosis;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.CauseEntry;
import org.railscope.internal.knowledge.CauseEntry.Trait;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.job.PythonException;
import org.railscope.result.Confidence;

/** The candidates that point to one cause in one place, and what explains them. */
final class Suspect {
    private final CauseEntry entry;
    private final List<Candidate> candidates = new ArrayList<>();
    private Candidate best;
    private Candidate first;
    private @Nullable Suspect explainedBy;

    Suspect(CauseEntry entry, Candidate candidate) {
        this.entry = entry;
        this.best = candidate;
        this.first = candidate;
    }

    void add(Candidate candidate) {
        candidates.add(candidate);
        best = candidate.confidence().compareTo(best.confidence()) < 0 ? candidate : best;
        first = candidate.order() < first.order() ? candidate : first;
    }

    String id() {
        return entry.id();
    }

    CauseEntry entry() {
        return entry;
    }

    List<Candidate> candidates() {
        return candidates;
    }

    Candidate first() {
        return first;
    }

    Confidence confidence() {
        return best.confidence();
    }

    boolean isWeak() {
        return best.isWeak();
    }

    boolean isFromJob() {
        return best.origin() == Origin.JOB;
    }

    boolean isException() {
        return first.basis().fact() instanceof PythonException;
    }

    /** Whether it is a fault that did not end the job. */
    boolean degrades() {
        return entry.has(Trait.DEGRADES) || isBystander();
    }

    boolean isBystander() {
        return best.isBystander();
    }

    /** Whether it accounts for a failed job by itself. */
    boolean isStrong() {
        return !isWeak() && !degrades() && !isException();
    }

    @Nullable
    Suspect explainedBy() {
        return explainedBy;
    }

    void explainBy(Suspect deeper) {
        explainedBy = deeper;
    }

    Suspect root() {
        return explainedBy == null ? this : explainedBy.root();
    }
}

package org.railscope.internal.diagnosis;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.CauseEntry;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Tags;
import org.railscope.internal.model.Message;
import org.railscope.internal.model.Observed;
import org.railscope.result.Confidence;

/** Settles the candidates that depend on what else the input holds. */
final class Conditions {
    private Conditions() {}

    static void apply(List<Candidate> candidates, Set<String> inputTags, Scope scope, Knowledge knowledge) {
        Set<String> tags = new HashSet<>(inputTags);
        for (Candidate candidate : candidates) {
            if (scope.excludes(candidate)) {
                continue;
            }
            if (candidate.basis().fact() instanceof Message message) {
                tags.addAll(knowledge.signature(message.signature()).sets());
            }
            if (!candidate.condition().dependsOnTags()
                    && candidate.role() != Role.RULED_OUT
                    && candidate.role() != Role.NOTHING) {
                tags.add(candidate.id());
                if (showsFailure(candidate, knowledge)) {
                    tags.add(Tags.FAILURE);
                }
            }
        }
        for (Candidate candidate : candidates) {
            Condition condition = candidate.condition();
            if (!condition.isMetBy(tags) && candidate.role() != Role.NOTHING) {
                candidate.become(
                        scope.excludes(candidate) && condition.otherwise() == Role.SYMPTOM
                                ? Role.WARNING
                                : condition.otherwise());
            }
        }
        applyDisproofs(candidates);
    }

    private static boolean showsFailure(Candidate candidate, Knowledge knowledge) {
        return candidate.role() == Role.SYMPTOM
                || (candidate.role() == Role.CAUSE
                        && !knowledge.cause(candidate.id()).has(CauseEntry.Trait.DEGRADES));
    }

    /** Counts beat wording. What a job printed stays, because the listing may have been taken after a repair. */
    private static void applyDisproofs(List<Candidate> candidates) {
        Map<String, List<Candidate>> disproofs = candidates.stream()
                .filter(candidate -> candidate.role() == Role.RULED_OUT)
                .collect(Collectors.groupingBy(Candidate::id));
        for (Candidate candidate : candidates) {
            if (candidate.role() == Role.CAUSE
                    && candidate.origin() == Origin.NODE
                    && candidate.confidence() != Confidence.CONFIRMED) {
                disproofs.getOrDefault(candidate.id(), List.of()).stream()
                        .filter(disproof -> disproves(disproof.basis(), candidate.basis()))
                        .findFirst()
                        .ifPresent(disproof ->
                                candidate.become(Role.WARNING).note("The input rules out " + disproof.summary()));
            }
        }
    }

    /** Two listings of one kind from unnamed hosts are two hosts, and neither speaks for the other. */
    private static boolean disproves(Observed<?> disproof, Observed<?> claim) {
        return disproof.place().equals(claim.place())
                || (disproof.mayShareHost(claim)
                        && disproof.fact().getClass() != claim.fact().getClass());
    }
}

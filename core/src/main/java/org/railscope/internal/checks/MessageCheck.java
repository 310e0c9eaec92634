package org.railscope.internal.checks;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Signature;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Message;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Printer;

/** Gives each line that matched a signature the meaning that the signature states. */
final class MessageCheck {
    private MessageCheck() {}

    static List<Candidate> run(Facts facts, Knowledge knowledge) {
        Map<String, Long> counts = new HashMap<>();
        for (Observed<Message> message : facts.all(Message.class)) {
            if (knowledge.signature(message.fact().signature()).condition().atLeast() > 1) {
                counts.merge(countKey(message), message.count(), Long::sum);
            }
        }
        List<Candidate> found = new ArrayList<>();
        for (Observed<Message> message : facts.all(Message.class)) {
            Signature signature = knowledge.signature(message.fact().signature());
            Signature.Yield finding = signature.finding();
            Condition condition = signature.condition();
            boolean enough =
                    condition.atLeast() <= 1 || counts.getOrDefault(countKey(message), 0L) >= condition.atLeast();
            Candidate candidate = candidate(
                            enough ? finding.role() : condition.otherwise(), finding.id(), message, signature)
                    .sure(finding.confidence())
                    .weak(finding.weak())
                    .restated(finding.symptom() != null)
                    .remedy(finding.owner(), finding.action())
                    .when(enough ? condition : Condition.ALWAYS);
            found.add(blamed(candidate, message.fact()));
            if (finding.symptom() != null && enough) {
                Condition silently = new Condition(condition.needs(), condition.unless(), 1, Role.NOTHING);
                found.add(candidate(Role.SYMPTOM, finding.symptom(), message, signature)
                        .when(silently));
            }
        }
        return found;
    }

    private static String countKey(Observed<Message> message) {
        return message.fact().key() + message.place();
    }

    private static Candidate candidate(Role role, String id, Observed<Message> message, Signature signature) {
        return new Candidate(role, id, message.fact().summary(), message)
                .kind(signature.id())
                .on(message.fact().device());
    }

    private static Candidate blamed(Candidate candidate, Message message) {
        String host = message.culpritHost();
        int rank = message.culpritRank();
        if (host == null && rank == Printer.UNKNOWN) {
            return candidate;
        }
        return candidate.blame(new Candidate.Blame(
                host == null ? List.of() : List.of(host), rank == Printer.UNKNOWN ? List.of() : List.of(rank)));
    }
}

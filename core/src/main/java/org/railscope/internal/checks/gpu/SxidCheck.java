package org.railscope.internal.checks.gpu;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.CodeTables.Severity;
import org.railscope.internal.knowledge.CodeTables.SxidEntry;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.gpu.Fatality;
import org.railscope.internal.model.gpu.Sxid;
import org.railscope.result.Confidence;

/** Judges NVSwitch errors. The word Fatal on the line counts for more than any table. */
public final class SxidCheck {
    private static final String SWITCH_ERROR = "nvlink.switch-error";

    private SxidCheck() {}

    public static List<Candidate> run(Facts facts, Knowledge knowledge) {
        List<Candidate> found = new ArrayList<>();
        for (Observed<Sxid> seen : facts.all(Sxid.class)) {
            found.add(judge(seen, knowledge.tables().sxids().get(seen.fact().code()))
                    .on(seen.fact().nvSwitch())
                    .kind("SXid " + seen.fact().code()));
        }
        return found;
    }

    private static Candidate judge(Observed<Sxid> seen, @Nullable SxidEntry entry) {
        Sxid sxid = seen.fact();
        String what =
                "SXid " + sxid.code() + " on NVSwitch " + sxid.nvSwitch() + (entry == null ? "" : ": " + entry.title());
        Severity listed = entry == null ? Severity.NON_FATAL : entry.severity();
        if (sxid.fatality() == Fatality.FATAL) {
            return Candidate.cause(SWITCH_ERROR, Confidence.CONFIRMED, "Fatal " + what, seen);
        }
        if (sxid.fatality() == Fatality.UNSTATED && listed == Severity.FATAL) {
            return Candidate.cause(SWITCH_ERROR, Confidence.LIKELY, what, seen);
        }
        if (listed == Severity.HARMLESS) {
            return Candidate.noise("nvlink.harmless-sxid", "Harmless " + what, seen);
        }
        Candidate candidate = Candidate.cause(SWITCH_ERROR, Confidence.POSSIBLE, "Non-fatal " + what, seen)
                .weak(true);
        return entry == null || entry.note().isEmpty() ? candidate : candidate.note(entry.note());
    }
}

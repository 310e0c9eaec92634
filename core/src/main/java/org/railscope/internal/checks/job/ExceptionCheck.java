package org.railscope.internal.checks.job;

import java.util.ArrayList;
import java.util.List;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.CauseEntry;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.PythonException;
import org.railscope.result.Confidence;

/** An exception that no signature knows is the program's own. */
public final class ExceptionCheck {
    private ExceptionCheck() {}

    public static List<Candidate> run(Facts facts) {
        List<Candidate> found = new ArrayList<>();
        for (Observed<PythonException> seen : facts.all(PythonException.class, exception -> !exception.known())) {
            PythonException exception = seen.fact();
            String summary = exception.type() + (exception.message().isEmpty() ? "" : ": " + exception.message());
            Candidate candidate = Candidate.cause(CauseEntry.EXCEPTION, Confidence.LIKELY, summary, seen)
                    .kind(exception.type());
            found.add(exception.frame() == null ? candidate : candidate.cite(exception.frame()));
        }
        return found;
    }
}

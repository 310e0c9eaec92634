package org.railscope.internal.formats.job;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.job.JobMention;

/** The job id that Slurm's messages and variables give. */
public final class JobIds {
    public static final Format FORMAT = Format.ofLines(
            "Slurm",
            Origin.NODE,
            List.of("StepId=", "*** JOB ", "*** STEP ", "SLURM_JOB_ID=", "job step "),
            JobIds::read);

    private static final Pattern ID =
            Pattern.compile("(?:StepId=|\\*\\*\\* JOB |\\*\\*\\* STEP |SLURM_JOB_ID=|job step )(\\d{1,12})");

    private JobIds() {}

    private static void read(Line line, FactSink out) {
        Matcher id = ID.matcher(Words.cut(line.text(), 2000));
        if (id.find()) {
            out.add(new JobMention(id.group(1)), line.withPrinter(Printer.ANYONE));
        }
    }
}

package org.railscope.internal.formats.benchmark;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.benchmark.StepExit;

/** The line with which {@code verify --run} ends each output. */
public final class StepExits {
    public static final Format FORMAT =
            Format.ofLines("railscope verify", Origin.NODE, List.of(StepExit.LABEL), StepExits::read);

    private static final Pattern EXIT =
            Pattern.compile(StepExit.LABEL + "([a-z-]{1,20}) (?:timed out|exit (\\d{1,3}))");

    private StepExits() {}

    private static void read(Line line, FactSink out) {
        Matcher exit = EXIT.matcher(line.text().strip());
        if (exit.matches()) {
            out.add(
                    new StepExit(
                            exit.group(1),
                            exit.group(2) == null ? StepExit.TIMED_OUT : Integer.parseInt(exit.group(2))),
                    line);
        }
    }
}

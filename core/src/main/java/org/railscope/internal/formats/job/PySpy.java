package org.railscope.internal.formats.job;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.job.PythonStack;

/** The output of {@code py-spy dump}, of which the main thread is kept. */
public final class PySpy implements Block {
    public static final Format FORMAT =
            new Format("py-spy", Origin.JOB, List.of("Process ", "): \"MainThread\""), PySpy::new);

    private static final int MOST_FRAMES = 60;
    private static final int LONGEST_LINE = 600;
    private static final Pattern PROCESS = Pattern.compile("Process (\\d{1,9}): ");
    private static final Pattern FRAME = Pattern.compile(" +(\\S{1,200}) \\((\\S{1,300}?)(?::(\\d{1,7}))?\\)");

    private final FactSink out;
    private final List<PythonStack.Frame> frames = new ArrayList<>();
    private int pid = Printer.UNKNOWN;
    private boolean inDump;
    private boolean inMainThread;
    private @Nullable Line innermost;

    private PySpy(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().stripTrailing(), LONGEST_LINE);
        Matcher process = PROCESS.matcher(text);
        if (process.lookingAt()) {
            boolean isFirst = pid == Printer.UNKNOWN && !inDump;
            pid = isFirst ? Integer.parseInt(process.group(1)) : pid;
            return isFirst;
        }
        if (text.startsWith("Python v") || text.startsWith("Thread ")) {
            // Without names, the main thread is printed first.
            inMainThread = text.startsWith("Thread ") && (text.endsWith("\"MainThread\"") || !text.endsWith("\""));
            inDump = true;
            return frames.isEmpty();
        }
        Matcher frame = FRAME.matcher(text);
        // Native frames differ from one moment to the next.
        if (inMainThread
                && frames.size() < MOST_FRAMES
                && frame.matches()
                && frame.group(2).endsWith(".py")) {
            frames.add(new PythonStack.Frame(
                    frame.group(1), frame.group(2), Objects.requireNonNullElse(frame.group(3), "")));
            innermost = innermost == null ? line : innermost;
        }
        return inDump && text.startsWith(" ");
    }

    @Override
    public void close() {
        if (innermost != null) {
            Printer by = innermost.printer();
            // A launcher's label names the task that ran py-spy, and not the process that it looked at.
            int subject = pid != Printer.UNKNOWN ? pid : (int) -innermost.number() - 1;
            out.add(
                    new PythonStack(frames),
                    innermost.withPrinter(new Printer(by.host(), Printer.UNKNOWN, by.rank(), subject)));
        }
    }
}

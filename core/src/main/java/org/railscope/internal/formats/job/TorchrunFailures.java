package org.railscope.internal.formats.job;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.HostNames;
import org.railscope.internal.model.Printer;
import org.railscope.internal.model.job.RankPlacement;
import org.railscope.internal.model.job.WorkerExit;

/** The table of failed workers that torchrun prints, which gives their hosts and global ranks. */
public final class TorchrunFailures implements Block {
    public static final Format FORMAT =
            new Format("torchrun", Origin.JOB, List.of("host      : "), TorchrunFailures::new);

    private static final Pattern FIELD =
            Pattern.compile("(host|rank|exitcode) {1,8}: (\\S{1,253})(?: \\(pid: (\\d{1,9})\\))?");

    private final FactSink out;
    private @Nullable String host;
    private int rank = Printer.UNKNOWN;

    private TorchrunFailures(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        Matcher field = FIELD.matcher(line.text());
        if (!field.find()) {
            return false;
        }
        if (field.group(1).equals("host")) {
            host = HostNames.shortName(field.group(2));
        } else if (field.group(1).equals("rank") && field.group(2).matches("\\d{1,6}")) {
            rank = Integer.parseInt(field.group(2));
        } else if (rank != Printer.UNKNOWN) {
            int pid = field.group(3) == null ? Printer.UNKNOWN : Integer.parseInt(field.group(3));
            Line ofWorker = line.withPrinter(new Printer(host, line.printer().task(), rank, pid));
            out.add(new RankPlacement(rank, 0, null), ofWorker);
            if (field.group(2).matches("-?\\d{1,3}")) {
                out.add(new WorkerExit(Integer.parseInt(field.group(2))), ofWorker);
            }
            return false;
        }
        return true;
    }
}

package org.railscope.cli;

import java.util.List;
import org.railscope.api.DiagnoseRequest;
import org.railscope.api.Reports;
import org.railscope.internal.report.TextReport;
import org.railscope.result.Diagnosis;
import org.railscope.result.Unread;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParseResult;

/** {@code railscope diagnose}. */
final class DiagnoseCommand implements Subcommand {
    private static final List<String> FORMATS = List.of("text", "json", "markdown");
    private static final String PIPE = "-";

    @Override
    public String name() {
        return "diagnose";
    }

    @Override
    public CommandSpec spec() {
        return Options.command(
                        name(),
                        "Name the cause of a failed GPU job, from whatever files you have.",
                        "  railscope diagnose slurm-4711.out dmesg.txt",
                        "  railscope diagnose incident.tar.gz --format markdown",
                        "  sudo dmesg -T | railscope diagnose - job.log",
                        "%nExit status: 0 no fault found, 1 a cause found, 2 bad usage or input, 3 internal error.")
                .addPositional(
                        Options.operands("PATH", "1..*", "Files, folders and archives, in any mix; - reads a pipe."))
                .addOption(Options.format(FORMATS))
                .addOption(Options.flag("Show every finding with its evidence.", "-v", "--verbose"))
                .addOption(Options.rules())
                .addOption(Options.help());
    }

    @Override
    public int run(ParseResult arguments, Console console) {
        String format = Options.format(arguments, FORMATS);
        List<String> names = Options.operands(arguments);
        if (names.contains("")) {
            throw Options.badUsage(arguments, "a PATH is empty; is a shell variable unset?");
        }
        DiagnoseRequest request = DiagnoseRequest.of(
                Options.paths(names.stream().filter(name -> !name.equals(PIPE)).toList()));
        if (names.contains(PIPE)) {
            request.pipe(console.in());
        }
        Diagnosis diagnosis;
        try (ProgressBar bar = new ProgressBar(console.err(), System::currentTimeMillis)) {
            diagnosis =
                    Options.railscope(arguments).diagnose(console.showsProgress() ? request.progress(bar) : request);
        }
        console.out()
                .print(
                        switch (format) {
                            case "json" -> Reports.json(diagnosis);
                            case "markdown" -> Reports.markdown(diagnosis);
                            default ->
                                TextReport.render(
                                        diagnosis, arguments.hasMatchedOption("-v"), console.colour(), console.width());
                        });
        return exitStatus(diagnosis, console);
    }

    /** A mistyped path may have held the fault, so without a cause it is bad input and never a clean bill of health. */
    private static int exitStatus(Diagnosis diagnosis, Console console) {
        List<Unread> missing = diagnosis.unread().stream()
                .filter(unread -> unread.kind() == Unread.Kind.MISSING)
                .toList();
        missing.forEach(unread -> console.complain(unread.file() + ": " + unread.reason()));
        if (!diagnosis.causes().isEmpty()) {
            return ExitStatus.FAULT_FOUND;
        }
        return missing.isEmpty() ? ExitStatus.NOTHING_WRONG : ExitStatus.BAD_INPUT;
    }
}

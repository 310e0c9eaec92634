package org.railscope.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Stream;

/** The targets of {@code fabric check}. It needs the packages of the InfiniBand lab. */
final class FabricBench {
    private FabricBench() {}

    static void run(Path scratch, Path lab, Scoreboard board) throws IOException, InterruptedException {
        Path routed = scratch.resolve("fabric-lab-4096");
        if (!Files.exists(routed.resolve("truth/truth.json"))) {
            Command.of(
                            lab,
                            "--topo",
                            "fat3",
                            "--radix",
                            32,
                            "--nodes",
                            512,
                            "--engine",
                            "ftree",
                            "--light",
                            "--no-check",
                            "--out",
                            routed)
                    .seconds();
        }
        Path cables = routed.resolve("opensm-subnet.lst");
        Path tables = routed.resolve("opensm.fdbs");
        // ibdmchk crashes after its verdict, and takes too long to run seven times.
        double peer = Command.of(
                        "sh",
                        "-c",
                        "stdbuf -oL ibdmchk -s \"$0\" -f \"$1\" -m \"$2\" | grep -q 'no credit loops' || exit 2",
                        cables,
                        tables,
                        routed.resolve("opensm.mcfdbs"))
                .seconds();
        double ours = medianSeconds(check(cables, tables));
        board.report(
                "4,096 ports, against ibdmchk",
                100 * ours / peer,
                5,
                String.format(Locale.ROOT, "%% (%.2f s against %.2f s)", ours, peer));

        FatTreeDumps small = new FatTreeDumps(64, 8192);
        FatTreeDumps large = new FatTreeDumps(64, 32_768);
        Command checkLarge = check(written(large, scratch.resolve("fabric-32768")));
        board.report("32,768 ports, memory", checkLarge.peakMegabytes(), 4000, "MB");
        board.report(
                "32,768 against 8,192 ports, time",
                medianSeconds(checkLarge) / medianSeconds(check(written(small, scratch.resolve("fabric-8192")))),
                (double) large.tableEntries() / small.tableEntries(),
                "x");
    }

    private static Path written(FatTreeDumps tree, Path folder) throws IOException {
        if (!Files.exists(folder.resolve("ibnetdiscover.txt"))) {
            tree.write(folder);
        }
        return folder;
    }

    private static Command check(Path... paths) {
        return Command.of(Stream.concat(Stream.of("./railscope", "fabric", "check"), Stream.of(paths))
                .toArray());
    }

    private static double medianSeconds(Command command) throws IOException, InterruptedException {
        double[] seconds = {command.seconds(), command.seconds(), command.seconds()};
        Arrays.sort(seconds);
        return seconds[1];
    }
}

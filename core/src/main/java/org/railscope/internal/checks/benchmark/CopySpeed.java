package org.railscope.internal.checks.benchmark;

import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.knowledge.Platform;
import org.railscope.internal.model.benchmark.CopyRun;

/** Judges a matrix of nvbandwidth by its slowest cell. */
final class CopySpeed {
    private static final double SHARE_OF_PEERS = 0.75;
    private static final int LEAST_PEERS = 4;

    private CopySpeed() {}

    static Ruling judge(CopyRun run, CopyRun.Cell slowest, Knowledge knowledge) {
        Platform platform = run.products().isEmpty()
                ? null
                : knowledge.platformOf(null, run.products().get(0)).orElse(null);
        boolean wholeBoard = platform != null && run.products().size() >= platform.gpus();
        boolean betweenGpus = run.test().contains("device_to_device");
        String where = "row " + slowest.row() + ", column " + slowest.column() + " is the slowest: ";
        Ruling ruling;
        if (platform != null
                && wholeBoard
                && platform.nvlinkGigabytes() > 0
                && run.test().matches("device_to_device_memcpy_(?:read|write)_ce")) {
            ruling = Ruling.against(
                    slowest.gigabytes(),
                    NcclSpeed.NVLINK_SHARE * platform.nvlinkGigabytes(),
                    "the " + platform.nvlinkGigabytes() + " GB/s NVLink of " + platform.name());
        } else if (platform != null
                && wholeBoard
                && platform.pcieGigabytes() > 0
                && run.test().matches("(?:host_to_device|device_to_host)_memcpy_ce")) {
            // A GPU that is faster on the network's PCIe switch still reaches the CPU at Gen 5.
            ruling = Ruling.against(
                    slowest.gigabytes(),
                    Math.min(platform.pcieGigabytes(), 50),
                    "the x16 PCIe link of " + platform.name());
        } else if (run.cells().size() < LEAST_PEERS
                || (betweenGpus && !wholeBoard)
                || !(betweenGpus || run.test().matches("(?:host_to_device|device_to_host)_.*"))) {
            return Ruling.notJudged(where + "its links are not known, or are shared unevenly");
        } else {
            double median = run.cells().stream()
                    .mapToDouble(CopyRun.Cell::gigabytes)
                    .sorted()
                    .toArray()[run.cells().size() / 2];
            ruling = slowest.gigabytes() < SHARE_OF_PEERS * median
                    ? Ruling.against(slowest.gigabytes(), median, "the other cells")
                    : Ruling.notJudged("it is close to the others, but nothing says how fast they should be");
        }
        return new Ruling(ruling.verdict(), ruling.expected(), where + ruling.reason());
    }
}

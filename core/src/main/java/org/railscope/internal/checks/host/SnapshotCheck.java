package org.railscope.internal.checks.host;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.snapshot.CudaProbe;
import org.railscope.internal.model.snapshot.Probe;
import org.railscope.result.Confidence;
import org.railscope.result.Snapshot;

/** Judges what happened to the collector's own probes. */
public final class SnapshotCheck {
    /** On a healthy host without persistence mode, nvidia-smi takes a second or two for each GPU. */
    private static final int STUCK_SECONDS = 25;

    private static final Pattern ASKS_GPU = Pattern.compile("nvidia-smi |CUDA probe|cat /proc/driver/nvidia/");
    private static final Pattern ASKS_ADAPTER = Pattern.compile("ibv_devinfo |read /sys/class/infiniband/");

    private SnapshotCheck() {}

    public static List<Candidate> run(Facts facts) {
        List<Candidate> found = new ArrayList<>();
        for (Observed<Probe> probe : facts.all(Probe.class)) {
            if (probe.fact().outcome() == Snapshot.Outcome.HUNG) {
                found.add(judgeHang(probe));
            } else if (probe.fact().reason().equals(Probe.NO_DRIVER)) {
                found.add(Candidate.cause(
                        "driver.not-loaded",
                        Confidence.LIKELY,
                        "NVIDIA GPUs are on the PCI bus, but the kernel driver is not loaded",
                        probe));
            }
        }
        facts.all(CudaProbe.class, probe -> probe.status() != 0).forEach(probe -> found.add(judgeCuda(probe)));
        return found;
    }

    private static Candidate judgeHang(Observed<Probe> seen) {
        Probe probe = seen.fact();
        String summary = "'" + probe.command() + "' hung during the collection: " + probe.reason();
        boolean stuck = probe.waitedSeconds() >= STUCK_SECONDS;
        if (stuck && ASKS_GPU.matcher(probe.command()).lookingAt()) {
            return Candidate.cause("driver.unresponsive", Confidence.LIKELY, summary, seen);
        }
        if (stuck && ASKS_ADAPTER.matcher(probe.command()).lookingAt()) {
            return Candidate.cause("nic.hardware-error", Confidence.POSSIBLE, summary, seen)
                    .weak(true);
        }
        Candidate warning =
                Candidate.warning("host.command-hung", summary, seen).kind("hung " + probe.command());
        return stuck
                ? warning
                : warning.note("So short a wait cannot tell a hang from a slow tool; collect with a longer --timeout");
    }

    /** The numbers are those of CUresult in cuda.h. */
    private static Candidate judgeCuda(Observed<CudaProbe> seen) {
        String summary = "cuInit fails with error " + seen.fact().status();
        return switch (seen.fact().status()) {
            case 802 ->
                Candidate.cause(
                        "nvlink.fabric-not-ready", Confidence.LIKELY, summary + " (system not yet initialized)", seen);
            case 803, 804 ->
                Candidate.cause(
                        "driver.version-mismatch",
                        Confidence.LIKELY,
                        summary + ": libcuda does not fit the kernel driver",
                        seen);
            default -> Candidate.warning("cuda.probe-failed", summary + " for the user who collected", seen);
        };
    }
}

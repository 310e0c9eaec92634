package org.railscope.internal.formats;

import java.io.IOException;
import java.io.InputStream;
import java.io.PushbackInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.gpu.DeviceNodes;
import org.railscope.internal.formats.gpu.FabricManagerTopology;
import org.railscope.internal.formats.gpu.SmiNvlink;
import org.railscope.internal.formats.gpu.SmiQuery;
import org.railscope.internal.formats.gpu.SmiTable;
import org.railscope.internal.formats.gpu.XidLines;
import org.railscope.internal.formats.host.Settings;
import org.railscope.internal.formats.host.SnapshotManifest;
import org.railscope.internal.formats.host.Ulimit;
import org.railscope.internal.formats.host.Versions;
import org.railscope.internal.formats.job.FlightRecorder;
import org.railscope.internal.formats.job.JobIds;
import org.railscope.internal.formats.job.NcclLines;
import org.railscope.internal.formats.job.NcclRoutes;
import org.railscope.internal.formats.job.PeerErrors;
import org.railscope.internal.formats.job.Pods;
import org.railscope.internal.formats.job.PySpy;
import org.railscope.internal.formats.job.RasJson;
import org.railscope.internal.formats.job.RasText;
import org.railscope.internal.formats.job.RunTraits;
import org.railscope.internal.formats.job.SlurmRecords;
import org.railscope.internal.formats.job.TorchrunFailures;
import org.railscope.internal.formats.job.Traceback;
import org.railscope.internal.formats.job.WatchdogLines;
import org.railscope.internal.formats.net.IpListing;
import org.railscope.internal.formats.net.IpRoutes;
import org.railscope.internal.formats.pci.Lspci;
import org.railscope.internal.formats.rdma.NetdevPairs;
import org.railscope.internal.formats.rdma.PortListing;
import org.railscope.internal.formats.rdma.ShowGids;
import org.railscope.internal.input.InputListener;
import org.railscope.internal.input.Inputs;
import org.railscope.internal.input.Limits;
import org.railscope.internal.input.LineScanner;
import org.railscope.internal.input.Pickle;
import org.railscope.internal.input.Unwrapper;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Reading;
import org.railscope.result.ReadInput;
import org.railscope.result.Unread;

/** Reads all inputs into facts. Content decides a file's format, never its name. */
public final class InputReader implements InputListener {
    private static final List<Format> FORMATS = List.of(
            BootWatch.BANNER,
            XidLines.XID,
            XidLines.SXID,
            FabricManagerTopology.FORMAT,
            SmiQuery.TEXT,
            SmiQuery.XML,
            SmiTable.FORMAT,
            SmiNvlink.FORMAT,
            DeviceNodes.FORMAT,
            Lspci.FORMAT,
            PortListing.FORMAT,
            NetdevPairs.FORMAT,
            ShowGids.FORMAT,
            IpListing.FORMAT,
            IpRoutes.FORMAT,
            Versions.FORMAT,
            Settings.FORMAT,
            Ulimit.FORMAT,
            SnapshotManifest.FORMAT,
            SnapshotManifest.CUDA_PROBE,
            NcclLines.FORMAT,
            Traceback.FORMAT,
            TorchrunFailures.FORMAT,
            SlurmRecords.SACCT,
            SlurmRecords.SCONTROL,
            WatchdogLines.FORMAT,
            RasText.FORMAT,
            RasJson.FORMAT,
            PySpy.FORMAT,
            PeerErrors.FORMAT,
            Pods.JSON,
            Pods.WIDE,
            JobIds.FORMAT,
            BootTimes.FORMAT);
    private static final int HEAD_BYTES = 4096;

    private final Anchors anchors;
    private final LineScanner scanner;
    private final ThreadLocal<Unwrapper> unwrappers = ThreadLocal.withInitial(Unwrapper::new);
    private final FactStore store = new FactStore();
    private final List<ReadInput> read = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();
    private final Set<String> jobFiles = new HashSet<>();
    private boolean hasKernelLog;
    private int files;

    private final DumpFiles dumps = new DumpFiles(store, unread::add);
    private final @Nullable LineShapes shapes;

    private InputReader(Knowledge knowledge, List<Format> extra, @Nullable LineShapes shapes) {
        List<Format> formats = new ArrayList<>(FORMATS);
        formats.addAll(extra);
        this.anchors = new Anchors(knowledge.signatures(), formats);
        this.scanner = new LineScanner(anchors.filter());
        this.shapes = shapes;
    }

    /** {@code shapes} is given when two runs are compared, and then sees every line. */
    public static Reading read(
            Knowledge knowledge,
            List<Path> paths,
            @Nullable InputStream pipe,
            Inputs.Meter meter,
            @Nullable LineShapes shapes) {
        return new InputReader(knowledge, shapes == null ? List.of() : List.of(RunTraits.FORMAT), shapes)
                .readAll(paths, pipe, meter);
    }

    /** For the commands that look at how hosts are wired. */
    public static Reading readWiring(
            Knowledge knowledge, List<Path> paths, @Nullable InputStream pipe, Inputs.Meter meter) {
        return new InputReader(knowledge, List.of(NcclRoutes.FORMAT), null).readAll(paths, pipe, meter);
    }

    private Reading readAll(List<Path> paths, @Nullable InputStream pipe, Inputs.Meter meter) {
        new Inputs(this, meter).read(paths, pipe);
        return new Reading(store.freeze(), read, unread, jobFiles, hasKernelLog);
    }

    @Override
    public void text(String name, InputStream content) throws IOException {
        PushbackInputStream whole = new PushbackInputStream(content, HEAD_BYTES);
        if (FlightRecorder.startsLikeJson(new String(peek(whole), StandardCharsets.ISO_8859_1))) {
            readDump(name, whole, false);
        } else {
            readLines(name, whole);
        }
    }

    private static byte[] peek(PushbackInputStream content) throws IOException {
        byte[] head = content.readNBytes(HEAD_BYTES);
        content.unread(head);
        return head;
    }

    private void readDump(String name, InputStream content, boolean pickled) {
        if (dumps.read(name, files++, content, pickled)) {
            jobFiles.add(name);
            read.add(new ReadInput(name, List.of(FlightRecorder.TOOL)));
        }
    }

    private void readLines(String name, InputStream content) throws IOException {
        store.startFile();
        TextFile file = new TextFile(name, files++, anchors, unwrappers, store, shapes);
        scanner.scan(content, file);
        file.finish();
        if (file.isFromJob()) {
            jobFiles.add(name);
        }
        hasKernelLog |= file.hasKernelLog();
        if (!file.tools().isEmpty()) {
            read.add(new ReadInput(name, file.tools()));
        } else if (file.firstLongLine() == 0) {
            unread(new Unread(name, Unread.Kind.UNRECOGNISED, "no message or tool output that railscope knows"));
        }
        if (file.firstLongLine() > 0) {
            String reason = "line " + file.firstLongLine() + " is longer than " + (Limits.LINE_BYTES >> 20)
                    + " MiB; such lines were left out";
            unread(new Unread(name, Unread.Kind.OVER_LIMIT, reason));
        }
        if (store.overflowed()) {
            unread(new Unread(
                    name,
                    Unread.Kind.OVER_LIMIT,
                    "more than " + Limits.FACTS + " distinct facts; the rest were left out"));
        }
    }

    @Override
    public boolean binary(String name, InputStream content) throws IOException {
        PushbackInputStream whole = new PushbackInputStream(content, HEAD_BYTES);
        boolean pickled = Pickle.startsLikeOne(peek(whole));
        if (pickled) {
            readDump(name, whole, true);
        }
        return pickled;
    }

    @Override
    public void unread(Unread problem) {
        unread.add(problem);
    }
}

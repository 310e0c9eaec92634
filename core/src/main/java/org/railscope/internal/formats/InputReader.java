package org.railscope.internal.formats;

import java.io.IOException;
import java.io.InputStream;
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
import org.railscope.internal.formats.host.Ulimit;
import org.railscope.internal.formats.host.Versions;
import org.railscope.internal.formats.job.NcclLines;
import org.railscope.internal.formats.job.SlurmRecords;
import org.railscope.internal.formats.job.TorchrunFailures;
import org.railscope.internal.formats.job.Traceback;
import org.railscope.internal.formats.pci.Lspci;
import org.railscope.internal.formats.rdma.PortListing;
import org.railscope.internal.input.InputListener;
import org.railscope.internal.input.Inputs;
import org.railscope.internal.input.Limits;
import org.railscope.internal.input.LineScanner;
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
            Versions.FORMAT,
            Settings.FORMAT,
            Ulimit.FORMAT,
            NcclLines.FORMAT,
            Traceback.FORMAT,
            TorchrunFailures.FORMAT,
            SlurmRecords.SACCT,
            SlurmRecords.SCONTROL);

    private final Anchors anchors;
    private final LineScanner scanner;
    private final Unwrapper unwrapper = new Unwrapper();
    private final FactStore store = new FactStore();
    private final List<ReadInput> read = new ArrayList<>();
    private final List<Unread> unread = new ArrayList<>();
    private final Set<String> jobFiles = new HashSet<>();
    private boolean hasKernelLog;
    private int files;

    private InputReader(Knowledge knowledge) {
        anchors = new Anchors(knowledge.signatures(), FORMATS);
        scanner = new LineScanner(anchors.filter());
    }

    public static Reading read(Knowledge knowledge, List<Path> paths, @Nullable InputStream pipe, Inputs.Meter meter) {
        InputReader reader = new InputReader(knowledge);
        new Inputs(reader, meter).read(paths, pipe);
        return new Reading(reader.store.freeze(), reader.read, reader.unread, reader.jobFiles, reader.hasKernelLog);
    }

    @Override
    public void text(String name, InputStream content) throws IOException {
        store.startFile();
        TextFile file = new TextFile(name, files++, anchors, unwrapper, store);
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
    public boolean binary(String name, InputStream content) {
        return false;
    }

    @Override
    public void unread(Unread problem) {
        unread.add(problem);
    }
}

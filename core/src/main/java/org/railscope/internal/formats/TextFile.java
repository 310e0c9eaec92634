package org.railscope.internal.formats;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.host.Settings;
import org.railscope.internal.input.Line;
import org.railscope.internal.input.LineSink;
import org.railscope.internal.input.Sections;
import org.railscope.internal.input.Unwrapper;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Signature;
import org.railscope.internal.model.Boot;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Message;
import org.railscope.internal.model.job.AttemptStart;
import org.railscope.internal.model.job.FirstStamp;
import org.railscope.internal.model.job.RankPlacement;

/** Reads one text file: unwraps the lines that matter and gives them to the signatures and block readers. */
final class TextFile implements LineSink {
    /** Read whatever they hold, because they tell what the file is and when it starts. */
    private static final int OPENING_LINES = 64;

    private static final String KERNEL_LOG = "kernel log";

    private final String name;
    private final long order;
    private final Anchors anchors;
    private final Unwrapper unwrapper;
    private final FactStore store;
    private final Sections sections = new Sections();
    private final BootWatch boots = new BootWatch();
    private final AttemptWatch attempts = new AttemptWatch();
    private final @Nullable LineShapes shapes;
    private final OpenBlocks blocks = new OpenBlocks(Sink::new);
    private final Set<String> tools = new LinkedHashSet<>();
    private long linesRead;
    private long firstLongLine;
    private long sectionStart;
    private boolean stamped;
    private boolean fromJob;
    private boolean lineIsKnown;

    TextFile(
            String name,
            int index,
            Anchors anchors,
            Unwrapper unwrapper,
            FactStore store,
            @Nullable LineShapes shapes) {
        this.shapes = shapes;
        this.name = name;
        this.order = (long) index << 40;
        this.anchors = anchors;
        this.unwrapper = unwrapper;
        this.store = store;
    }

    @Override
    public boolean wantsEveryLine() {
        return shapes != null || isInContext();
    }

    private boolean isInContext() {
        return linesRead < OPENING_LINES || blocks.any() || sections.wantsEveryLine();
    }

    @Override
    public void lineTooLong(long number) {
        firstLongLine = firstLongLine == 0 ? number : firstLongLine;
    }

    @Override
    public void line(long number, String raw) {
        if (shapes != null && shapes.mayBeNew(raw)) {
            unwrapper.unwrap(name, number, order + number, raw).forEach(shapes::add);
        }
        if (shapes != null && !isInContext() && !anchors.filter().mayMatch(raw)) {
            return;
        }
        linesRead++;
        for (Line line : unwrapper.unwrap(name, number, order + number, raw)) {
            if (sections.startsSection(line)) {
                blocks.closeAll();
                boots.startSection();
                sectionStart = number;
                // A command's arguments can hold settings, but also the very message that someone searched for.
                sections.place(line).forEach(prompt -> Settings.read(prompt, new Sink(Settings.FORMAT)));
            } else if (!line.text().isBlank()) {
                Anchors.Hits hits = anchors.in(line.text());
                for (Line placed : sections.place(line)) {
                    read(placed, hits);
                }
            }
        }
    }

    private void read(Line line, Anchors.Hits hits) {
        if (line.fromKernel()) {
            tools.add(KERNEL_LOG);
        } else if (linesRead <= OPENING_LINES && line.text().contains("NCCL INFO ")) {
            recognise("NCCL", Origin.JOB);
        }
        if (boots.startsBoot(line)) {
            add(new Boot(line.number(), sectionStart), line);
        }
        if (!stamped && line.sighting().time() != null && !line.fromKernel() && !tools.contains(KERNEL_LOG)) {
            stamped = true;
            add(new FirstStamp(), line);
        }
        matchSignatures(line, hits.signatures());
        blocks.read(line, hits.formats());
    }

    private void matchSignatures(Line line, List<Signature> anchored) {
        lineIsKnown = false;
        List<Signature> matched = new ArrayList<>();
        List<Message> messages = new ArrayList<>();
        boolean silenced = false;
        for (Signature signature : anchored) {
            Message message = signature.match(line);
            if (message != null) {
                matched.add(signature);
                messages.add(message);
                silenced |= signature.silencesOthers();
            }
        }
        for (int i = 0; i < matched.size(); i++) {
            Signature signature = matched.get(i);
            Role role = signature.finding().role();
            if (!silenced || role == Role.NOISE || role == Role.NOTHING) {
                if (attempts.startsAt(signature, line)) {
                    add(new AttemptStart(line.number()), line);
                }
                lineIsKnown |= role != Role.NOTHING;
                recognise(
                        signature.tool(), messages.get(i).isFromJob() && role != Role.NOISE ? Origin.JOB : Origin.NODE);
                add(messages.get(i), line);
            }
        }
    }

    private void add(Fact fact, Line line) {
        store.add(fact, line.printer(), line.sighting(), boots.bootsSoFar(line.printer()) + attempts.restartsSoFar());
    }

    private void recognise(String tool, Origin origin) {
        tools.add(tool);
        fromJob |= origin == Origin.JOB;
    }

    void finish() {
        blocks.closeAll();
    }

    List<String> tools() {
        return List.copyOf(tools);
    }

    boolean isFromJob() {
        return fromJob;
    }

    boolean hasKernelLog() {
        return tools.contains(KERNEL_LOG);
    }

    /** 0 when every line was within the limit. */
    long firstLongLine() {
        return firstLongLine;
    }

    private final class Sink implements FactSink {
        private final Format format;

        Sink(Format format) {
            this.format = format;
        }

        @Override
        public void add(Fact fact, Line line) {
            if (fact instanceof RankPlacement placement && attempts.startsAt(placement, line)) {
                TextFile.this.add(new AttemptStart(line.number()), line);
            }
            recognised();
            TextFile.this.add(fact, line);
        }

        @Override
        public void recognised() {
            recognise(format.tool(), format.origin());
        }

        @Override
        public boolean lineIsKnown() {
            return lineIsKnown;
        }
    }
}

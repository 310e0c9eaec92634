package org.railscope.internal.formats.gpu;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.gpu.GpuCondition;
import org.railscope.internal.model.gpu.GpuCondition.Kind;
import org.railscope.internal.model.gpu.GpuLabel;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** {@code nvidia-smi -L}, and {@code nvidia-smi nvlink} with {@code -s} or {@code -e}. */
public final class SmiNvlink implements Block {
    public static final Format FORMAT = new Format(
            "nvidia-smi", Origin.NODE, List.of(" (UUID: GPU-", ": <inactive>", "links are inActive"), SmiNvlink::new);

    private static final Pattern GPU = Pattern.compile("(GPU \\d{1,2}): (.{1,60}?) \\(UUID: (GPU-[\\w.-]{1,40})");
    private static final Pattern LINK = Pattern.compile("Link \\d{1,2}: (.*)");
    private static final Pattern ERRORS = Pattern.compile(
            "(?:Replay|Recovery|CRC|Data CRC|CRC FLIT|Malformed packet|Rx|Symbol|Effective) Errors: (\\d{1,18})");

    private final FactSink out;
    private final Map<Kind, Tally> tallies = new EnumMap<>(Kind.class);
    private @Nullable String gpu;

    /** One GPU's number of links in a state, or its highest error counter. */
    private record Tally(long amount, Line line) {}

    private SmiNvlink(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher heading = GPU.matcher(text);
        Matcher link = LINK.matcher(text);
        if (heading.lookingAt()) {
            close();
            gpu = heading.group(1);
            out.add(new GpuLabel(gpu, GpuLabel.Kind.PRODUCT, heading.group(2)), line);
            Listing listing = new Listing(out);
            Part indexed = Part.gpu(Integer.parseInt(heading.group(1).substring("GPU ".length())));
            listing.add(indexed, Trait.IS_GPU, true, line);
            listing.add(indexed, Trait.UUID, text.startsWith(")", heading.end()) ? heading.group(3) : null, line);
            listing.close();
        } else if (text.contains("links are inActive")) {
            out.add(new GpuCondition(gpu, Kind.NVLINK_INACTIVE, 1), line);
        } else if (link.matches()) {
            readLink(link.group(1), line);
        } else {
            return text.contains("...");
        }
        return true;
    }

    private void readLink(String state, Line line) {
        Matcher errors = ERRORS.matcher(state);
        if (state.startsWith("<inactive>")) {
            count(Kind.NVLINK_INACTIVE, line);
        } else if (state.endsWith(" GB/s")) {
            count(Kind.NVLINK_ACTIVE, line);
        } else if (errors.matches() && Long.parseLong(errors.group(1)) > 0) {
            tallies.merge(
                    Kind.NVLINK_ERRORS,
                    new Tally(Long.parseLong(errors.group(1)), line),
                    (worst, next) -> next.amount() > worst.amount() ? next : worst);
        }
    }

    private void count(Kind kind, Line line) {
        tallies.merge(kind, new Tally(1, line), (sum, next) -> new Tally(sum.amount() + 1, sum.line()));
    }

    @Override
    public void close() {
        tallies.forEach((kind, tally) -> out.add(new GpuCondition(gpu, kind, tally.amount()), tally.line()));
        tallies.clear();
    }
}

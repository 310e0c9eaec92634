package org.railscope.internal.model.wire;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.result.Capture;
import org.railscope.result.Flow;

/**
 * One capture, reduced.
 *
 * @param epochSeconds when it ends; 0 when it has no times
 * @param damage why it ends early; null when it is whole
 */
public record Trace(
        String file,
        long epochSeconds,
        @Nullable String damage,
        Capture.Totals totals,
        List<Flow> flows,
        List<Exchange> exchanges,
        List<Refusal> refusals,
        List<Capture.Pause> pauses,
        List<Capture.Credits> credits,
        List<Capture.Neighbour> neighbours,
        List<HeardLldp> lldp,
        Map<Sign, Frames> signs)
        implements Fact {
    /** What a single frame can show, whatever its flow. */
    public enum Sign {
        BAD_VCRC,
        BAD_ICRC_UNDER_GOOD_VCRC,
        /** With no CRC of the link to compare. */
        BAD_ICRC,
        UNFILLED_CRC,
        MALFORMED,
        UNKNOWN_LINK_TYPE,
        /** The same packet, seen at a second interface or hop. */
        COPY,
        /** Its flow, or its sender, came after the limit was reached. */
        UNTRACKED,
        PAUSE,
        NO_CREDITS
    }

    public Frames of(Sign sign) {
        return signs.getOrDefault(sign, Frames.NONE);
    }

    @Override
    public String key() {
        return file;
    }
}

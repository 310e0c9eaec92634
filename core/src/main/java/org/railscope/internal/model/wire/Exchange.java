package org.railscope.internal.model.wire;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.result.Flow;

/**
 * One end's requests with their answers, and the frames that show what happened to them.
 *
 * @param answered whether the packets that answer it were found
 * @param doubled whether nearly every packet is followed at once by a copy
 * @param rnrWaitMillis the wait that the last RNR NAK asked for
 * @param stall how it ends, when it ends stuck
 */
public record Exchange(
        Flow.End from,
        Flow.End to,
        Flow.Traffic traffic,
        Map<Flow.Event, Frames> frames,
        boolean answered,
        boolean doubled,
        double rnrWaitMillis,
        @Nullable Stall stall) {
    /**
     * A request that was never accepted.
     *
     * @param notReady whether it drew RNR NAKs; otherwise it drew nothing
     * @param rounds the RNR NAKs, or else the times that it was sent again
     * @param retriesAllowed from the connection's set-up; null when that was not captured
     */
    public record Stall(
            boolean notReady,
            int psn,
            Frames rounds,
            double secondsApart,
            int payloadBytes,
            @Nullable Integer retriesAllowed) {}

    public Frames of(Flow.Event event) {
        return frames.getOrDefault(event, Frames.NONE);
    }

    public long count(Flow.Event event) {
        return of(event).count();
    }
}

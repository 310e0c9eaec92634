package org.railscope.internal.checks.hang;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.job.Call;
import org.railscope.result.Evidence;

/**
 * How far one rank got in one process group.
 *
 * @param entered the newest collective that it enqueued; {@link #UNSTATED} when it may have gone further than is shown
 * @param waitsAt the oldest one that it did not finish; {@link #NOWHERE} when it finished all
 * @param calls those of its collectives of which the operation is known
 */
record Position(int rank, long entered, long waitsAt, List<Call> calls, Evidence evidence, Observed<?> basis) {
    static final long UNSTATED = Long.MAX_VALUE;
    static final long NOWHERE = -1;

    boolean waits() {
        return waitsAt != NOWHERE;
    }

    long completed() {
        return waits() ? waitsAt - 1 : entered == UNSTATED ? -1 : entered;
    }

    @Nullable
    Call call(long sequence) {
        for (Call call : calls) {
            if (call.sequence() == sequence) {
                return call;
            }
        }
        return null;
    }
}

package org.railscope.internal.model.job;

import java.util.Locale;
import java.util.stream.Stream;
import org.railscope.result.Evidence;

/**
 * One collective that a rank entered.
 *
 * @param sequence its number within its process group
 * @param operation as printed, such as {@code ALLREDUCE} or {@code all_reduce}
 * @param shape its sizes and types as printed; empty when unknown
 */
public record Call(long sequence, String operation, String shape, Evidence evidence) {
    private String plainName() {
        return operation.toLowerCase(Locale.ROOT).replace("_", "");
    }

    /** PyTorch numbers these apart from the collectives, and calls a batch of them just "coalesced". */
    public boolean isPointToPoint() {
        String name = operation.toLowerCase(Locale.ROOT);
        return name.contains("send") || name.contains("recv") || name.equals("coalesced");
    }

    /** Sends, receives and batches of them rightly differ between ranks. */
    public boolean isComparable() {
        return Stream.of("send", "recv", "coalesced", "unknown").noneMatch(plainName()::contains);
    }

    /** Whether no rank can finish it before every rank has run it. */
    public boolean needsEveryRank() {
        return isComparable()
                && Stream.of("allreduce", "allgather", "reducescatter", "barrier")
                        .anyMatch(plainName()::contains);
    }

    /** What must be the same on every rank. */
    public String signature() {
        boolean sizesMayDiffer = !needsEveryRank()
                && !plainName().equals("broadcast")
                && !plainName().equals("reduce");
        return sizesMayDiffer || shape.isEmpty() ? operation : operation + " of " + shape;
    }
}

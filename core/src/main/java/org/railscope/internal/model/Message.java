package org.railscope.internal.model;

import org.jspecify.annotations.Nullable;

/**
 * A line that matched a signature.
 *
 * @param signature the signature's id
 * @param device the device that the line names
 * @param culpritHost the host that the line blames, where that is not who printed it
 * @param culpritRank likewise the rank, or {@link Printer#UNKNOWN}
 * @param failure whether the line always shows that something failed
 */
public record Message(
        String signature,
        String summary,
        @Nullable String device,
        @Nullable String culpritHost,
        int culpritRank,
        boolean isFromJob,
        boolean failure)
        implements Fact {
    @Override
    public String key() {
        boolean plain = device == null && culpritHost == null && culpritRank == Printer.UNKNOWN;
        return plain ? signature : signature + "/" + device + "/" + culpritHost + "/" + culpritRank;
    }
}

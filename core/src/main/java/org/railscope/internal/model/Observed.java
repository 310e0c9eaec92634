package org.railscope.internal.model;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Evidence;

/**
 * A fact with its repeats by one printer in one file.
 *
 * @param hostInferred whether the host comes from the file's path
 */
public record Observed<F extends Fact>(
        F fact, Printer printer, boolean hostInferred, Sighting first, Sighting last, long count) {
    public @Nullable String host() {
        return printer.host();
    }

    public Evidence evidence() {
        return first.evidence();
    }

    /** The host, or the file when the host is unknown: what is listed together is counted together. */
    public String place() {
        String host = host();
        return host != null ? host : "file " + SysfsNames.outside(evidence().file());
    }

    /** False only when both hosts are known and differ. */
    public boolean mayShareHost(Observed<?> other) {
        return HostNames.mayBeSame(host(), other.host());
    }
}

package org.railscope.internal.input;

import org.railscope.internal.model.Printer;
import org.railscope.internal.model.Sighting;
import org.railscope.result.Evidence;

/**
 * One message, with what its wrappers told.
 *
 * @param text the message without colour and wrappers; its indentation is kept
 * @param fromKernel whether a wrapper shows it to be a kernel message
 * @param command the shell command that printed it, where a prompt shows that; otherwise empty
 */
public record Line(String text, Printer printer, Sighting sighting, boolean fromKernel, String command) {
    public Evidence evidence() {
        return sighting.evidence();
    }

    public long number() {
        return evidence().line();
    }

    public Line withPrinter(Printer other) {
        return new Line(text, other, sighting, fromKernel, command);
    }
}

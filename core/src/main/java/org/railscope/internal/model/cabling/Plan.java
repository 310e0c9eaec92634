package org.railscope.internal.model.cabling;

import java.util.List;
import org.railscope.result.Evidence;
import org.railscope.result.Unread;

/**
 * An installer's list of cables, in the installer's own words.
 *
 * @param skipped the sheets and rows that could not be read
 */
public record Plan(List<Row> rows, List<Unread> skipped) {
    /** A cell that the plan lacks is empty. */
    public record End(String device, String adapter, String port, String guid) {
        public String node() {
            return device.isEmpty() ? guid : (device + " " + adapter).strip();
        }

        @Override
        public String toString() {
            return port.startsWith(device + " ")
                    ? port
                    : node() + (port.matches("\\d+") ? " port " : port.isEmpty() ? "" : " ") + port;
        }
    }

    public record Row(End a, End b, String rate, String label, Evidence evidence) {}
}

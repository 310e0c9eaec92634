package org.railscope.internal.model.fabric;

import java.util.Arrays;
import org.railscope.result.Evidence;

/** One switch's out port for each destination LID. */
public final class ForwardingTable {
    public static final int NO_ROUTE = 255;

    /** The part of the table that holds this LID was not read. */
    public static final int NOT_READ = -1;

    private final byte[] ports;
    private final int firstKnownLid;
    private final int lastKnownLid;
    private final Evidence evidence;

    /** A whole table, indexed by LID. The array is kept, not copied. */
    public ForwardingTable(byte[] ports, Evidence evidence) {
        this(ports, 0, Port.LAST_UNICAST_LID, evidence);
    }

    /** A table of which only a range of LIDs was read. */
    public ForwardingTable(byte[] ports, int firstKnownLid, int lastKnownLid, Evidence evidence) {
        this.ports = ports;
        this.firstKnownLid = firstKnownLid;
        this.lastKnownLid = lastKnownLid;
        this.evidence = evidence;
    }

    /** A port number, 0 for the switch itself, {@link #NO_ROUTE} or {@link #NOT_READ}. */
    public int outPort(int lid) {
        if (lid < firstKnownLid || lid > lastKnownLid) {
            return NOT_READ;
        }
        return lid < ports.length ? ports[lid] & 0xff : NO_ROUTE;
    }

    /** How many LIDs it tells about, routed or not. */
    public int span() {
        return lastKnownLid - firstKnownLid + 1;
    }

    /** The first LID that both tables tell about and route differently; -1 when there is none. */
    public int firstDifference(ForwardingTable other) {
        if (Arrays.equals(ports, other.ports)) {
            return -1;
        }
        int last = Math.min(Math.min(lastKnownLid, other.lastKnownLid), Math.max(ports.length, other.ports.length));
        for (int lid = Math.max(1, Math.max(firstKnownLid, other.firstKnownLid)); lid <= last; lid++) {
            if (outPort(lid) != other.outPort(lid)) {
                return lid;
            }
        }
        return -1;
    }

    /** The table's heading. */
    public Evidence evidence() {
        return evidence;
    }
}

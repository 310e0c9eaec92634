package org.railscope.internal.model.fabric;

import org.railscope.internal.model.Fact;
import org.railscope.internal.model.Guid;

/**
 * One switch's forwarding table, as read.
 *
 * @param portGuids by LID, whom the dump takes each for, or 0; kept for one table of each dump, and otherwise empty
 */
@SuppressWarnings("ArrayRecordComponent") // A list of boxes would be six times the size.
public record TableDump(Guid switchGuid, ForwardingTable table, boolean cut, long[] portGuids) implements Fact {
    @Override
    public String key() {
        return Long.toString(table.evidence().line());
    }
}

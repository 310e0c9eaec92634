package org.railscope.internal.formats.ib;

import java.util.List;
import org.railscope.internal.formats.Format;

/** The readers of this package. */
public final class IbFormats {
    public static final List<Format> ALL = List.of(
            Ibnetdiscover.FORMAT,
            Ibnetdiscover.NODE_LIST,
            PortTable.FORMAT,
            Iblinkinfo.FORMAT,
            SubnetList.FORMAT,
            ForwardingTables.FORMAT,
            Ibqueryerrors.FORMAT,
            Perfquery.FORMAT,
            ManagerLines.FORMAT,
            ManagerLines.CONFIGURATION,
            Smpquery.FORMAT,
            Smpquery.KEYS,
            PathRecords.FORMAT,
            IbdiagnetDatabase.FORMAT,
            IbdiagnetReports.FORMAT,
            IbdiagnetModules.FORMAT,
            IbdiagnetSubnet.FORMAT,
            Mlxlink.FORMAT);

    private IbFormats() {}
}

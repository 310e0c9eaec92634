package org.railscope.internal.checks.env;

import java.util.Comparator;
import java.util.Optional;
import org.railscope.internal.model.Gid;
import org.railscope.internal.model.rdma.LinkLayer;
import org.railscope.internal.model.wiring.HcaPort;

/** Which GID a RoCE port uses, and which it should. */
final class Gids {
    private static final Gid NONE = new Gid(0, 0);

    private Gids() {}

    static boolean isAutomatic(HostSettings settings) {
        return settings.release().since(21, 5) && settings.number(HostSettings.GID_INDEX, -1) < 0;
    }

    /** As NCCL's {@code ncclIbGetGidIndex} chooses. */
    static long chosen(HcaPort port, HostSettings settings) {
        if (!isAutomatic(settings)) {
            return settings.number(HostSettings.GID_INDEX, 0);
        }
        boolean wantsIpv4 = !settings.text(HostSettings.ADDR_FAMILY).equals("AF_INET6");
        long wantedVersion = settings.number("NCCL_IB_ROCE_VERSION_NUM", 2);
        Subnet range = Subnet.tryParse(settings.text("NCCL_IB_ADDR_RANGE"));
        HcaPort.GidEntry choice = at(port, 0).orElse(new HcaPort.GidEntry(0, NONE, 0, null));
        for (HcaPort.GidEntry entry : port.gids().stream()
                .sorted(Comparator.comparingInt(HcaPort.GidEntry::index))
                .toList()) {
            boolean counts = isIpv4(entry) == wantsIpv4
                    && (range == null || range.isIpv4() != wantsIpv4 || range.contains(entry.gid()));
            boolean isBetter = isRoutable(entry)
                    && entry.roceVersion() == wantedVersion
                    && (choice.roceVersion() != wantedVersion || !isRoutable(choice));
            if (counts && (isIpv4(choice) != wantsIpv4 || isBetter)) {
                choice = entry;
            }
        }
        return choice.index();
    }

    static Optional<HcaPort.GidEntry> at(HcaPort port, long index) {
        return port.gids().stream()
                .filter(entry -> entry.index() == index && !entry.gid().isEmpty())
                .findFirst();
    }

    /** The first RoCE v2 entry that a router forwards, IPv4 before IPv6. */
    static Optional<HcaPort.GidEntry> best(HcaPort port) {
        return port.gids().stream()
                .filter(entry -> entry.roceVersion() == 2 && isRoutable(entry))
                .min(Comparator.comparing((HcaPort.GidEntry entry) -> !isIpv4(entry))
                        .thenComparing(HcaPort.GidEntry::index));
    }

    static boolean areKnown(HcaPort port) {
        return port.linkLayer() == LinkLayer.ETHERNET && !port.gids().isEmpty();
    }

    static boolean isIpv4(HcaPort.GidEntry entry) {
        return entry.gid().ipv4() != null;
    }

    static boolean isRoutable(HcaPort.GidEntry entry) {
        return !entry.gid().isEmpty() && !entry.gid().isLinkLocal();
    }
}

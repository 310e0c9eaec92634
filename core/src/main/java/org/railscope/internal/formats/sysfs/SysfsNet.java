package org.railscope.internal.formats.sysfs;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Values;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** The network interfaces in sysfs. */
record SysfsNet(SysfsTree tree, SysfsClaims claims) {
    private static final String IPOIB_TYPE = "32";

    void report() {
        for (Folder netdev : tree.netdevs.values()) {
            Part part = Part.netdev(netdev.name);
            claims.locate(part, netdev);
            claims.add(part, Trait.KIND, kindOf(netdev), netdev.firstSeen);
            claims.read(part, Trait.INDEX, netdev.values.get("ifindex"), Values::number);
            claims.read(part, Trait.MAC, netdev.values.get("address"), Values::mac);
            claims.read(part, Trait.PERMANENT_MAC, netdev.values.get("bonding_slave/perm_hwaddr"), Values::mac);
            claims.read(part, Trait.MTU, netdev.values.get("mtu"), Values::number);
            claims.read(
                    part,
                    Trait.RUNNING,
                    netdev.values.get("operstate"),
                    state -> isRunning(state, netdev.text("carrier")));
            // Old kernels count ports in dev_id, and leave dev_port 0.
            int oldPort = Objects.requireNonNullElse(Values.number(netdev.text("dev_id")), 0);
            claims.read(part, Trait.PORT, netdev.values.getOrDefault("dev_port", netdev.values.get("dev_id")), port -> {
                Integer number = Values.number(port);
                return number == null ? null : Math.max(number, oldPort) + 1;
            });
            reportStack(part, netdev);
        }
    }

    private static @Nullable Boolean isRunning(String state, String carrier) {
        if (state.equals("unknown")) {
            return carrier.isEmpty() ? null : carrier.equals("1");
        }
        return state.equals("up") ? Boolean.TRUE : state.endsWith("down") ? Boolean.FALSE : null;
    }

    private static Netdev.@Nullable Kind kindOf(Folder netdev) {
        String deviceType = netdev.text("uevent/DEVTYPE");
        if (deviceType.equals("bond") || netdev.values.containsKey("bonding/slaves")) {
            return Netdev.Kind.BOND;
        }
        if (deviceType.equals("bridge") || netdev.values.containsKey("bridge/bridge_id")) {
            return Netdev.Kind.BRIDGE;
        }
        if (deviceType.equals("vlan")) {
            return Netdev.Kind.VLAN;
        }
        if (Netdev.isRepresentorPort(netdev.text("phys_port_name"))) {
            return Netdev.Kind.REPRESENTOR;
        }
        return switch (netdev.text("type")) {
            case "772" -> Netdev.Kind.LOOPBACK;
            case IPOIB_TYPE -> Netdev.Kind.IPOIB;
            case "1" -> netdev.isVirtual ? Netdev.Kind.VIRTUAL : Netdev.Kind.ETHERNET;
            default -> null;
        };
    }

    private void reportStack(Part part, Folder netdev) {
        Folder.Value master = netdev.reference("master", "INTERFACE");
        if (master != null) {
            claims.add(part, Trait.MASTER, master.lastName(), master.evidence());
        }
        for (String member : Values.words(netdev.text("bonding/slaves"))) {
            claims.read(Part.netdev(member), Trait.MASTER, netdev.values.get("bonding/slaves"), members -> netdev.name);
        }
        claims.read(part, Trait.PARENT, netdev.values.get("parent"), Values::text);
        Netdev.Kind kind = kindOf(netdev);
        netdev.values.forEach((file, link) -> {
            // Under a bond, a bridge or the like, the lower links lead to its members.
            if (file.startsWith("lower_")
                    && kind != Netdev.Kind.BOND
                    && kind != Netdev.Kind.BRIDGE
                    && !isMaster(netdev, link.lastName())) {
                claims.add(part, Trait.PARENT, link.lastName(), link.evidence());
            }
        });
        if (kind == Netdev.Kind.IPOIB && !netdev.text("iflink").equals(netdev.text("ifindex"))) {
            for (Folder lower : tree.netdevs.values()) {
                if (lower.text("type").equals(IPOIB_TYPE)
                        && lower.text("ifindex").equals(netdev.text("iflink"))) {
                    claims.read(part, Trait.PARENT, netdev.values.get("iflink"), index -> lower.name);
                }
            }
        }
    }

    private boolean isMaster(Folder netdev, String ofName) {
        Folder lower = tree.netdevs.get(ofName);
        return lower != null && lower.text("master").endsWith("/" + netdev.name);
    }
}

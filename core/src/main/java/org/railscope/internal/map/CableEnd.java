package org.railscope.internal.map;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.result.MappedHost;
import org.railscope.result.MappedPort;

/**
 * The host's end of a cable, which is what a row of an inventory describes.
 *
 * @param names what each column may hold for it; no entry where the input does not tell
 */
record CableEnd(MappedHost host, MappedPort port, MappedPort.Cable cable, Map<InventoryColumn, List<String>> names) {
    static List<CableEnd> of(MappedHost host) {
        return host.ports().stream()
                .flatMap(port ->
                        port.cables().stream().map(cable -> new CableEnd(host, port, cable, names(host, port, cable))))
                .toList();
    }

    private static Map<InventoryColumn, List<String>> names(MappedHost host, MappedPort port, MappedPort.Cable cable) {
        MappedPort.Adapter adapter = port.adapter();
        Optional<MappedHost.Netdev> netdev = host.netdev(cable.netdev());
        boolean own = cable.equals(port.cables().get(0));
        List<String> hcas = List.of(adapter.name(), port.name());
        List<String> netdevs = Stream.concat(Stream.ofNullable(cable.netdev()), port.ip().upperNetdevs().stream())
                .toList();
        Map<InventoryColumn, List<String>> names = new EnumMap<>(InventoryColumn.class);
        names.put(InventoryColumn.HOST, known(host.name()));
        names.put(InventoryColumn.MAC, known(netdev.map(MappedHost.Netdev::mac).orElse(null)));
        names.put(InventoryColumn.GUID, known(port.link().guid(), adapter.nodeGuid()));
        names.put(InventoryColumn.ADDRESS, port.ip().addresses());
        names.put(
                InventoryColumn.BDF,
                known(own ? adapter.bdf() : netdev.map(MappedHost.Netdev::bdf).orElse(null)));
        names.put(InventoryColumn.HCA, hcas);
        names.put(InventoryColumn.NETDEV, netdevs);
        names.put(
                InventoryColumn.NIC,
                Stream.concat(hcas.stream(), netdevs.stream()).toList());
        names.put(InventoryColumn.SLOT, known(adapter.slot()));
        // Each port of a two-port mlx5 card is port 1 of a device of its own, whatever its bracket says.
        boolean severalPorts = host.ports().stream()
                        .filter(any -> any.adapter().equals(adapter))
                        .count()
                > 1;
        names.put(InventoryColumn.HCA_PORT, severalPorts ? List.of(Integer.toString(port.port())) : List.of());
        names.put(InventoryColumn.SWITCH, known(cable.switchName()));
        names.put(InventoryColumn.SWITCH_PORT, known(cable.switchPort()));
        names.values().removeIf(List::isEmpty);
        return names;
    }

    private static List<String> known(@Nullable String... values) {
        return Arrays.stream(values).flatMap(Stream::ofNullable).toList();
    }

    boolean has(InventoryColumn column, String value) {
        return names.getOrDefault(column, List.of()).stream().anyMatch(name -> column.spelling.same(name, value));
    }

    /** The columns in which both the row and the host have a value, and not the same. */
    List<InventoryColumn> differences(Map<InventoryColumn, String> row) {
        return row.entrySet().stream()
                .filter(cell -> names.containsKey(cell.getKey()) && !has(cell.getKey(), cell.getValue()))
                .filter(cell -> cell.getKey() != InventoryColumn.NIC || canJudgeNic(cell.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }

    /** Where the port's interface is unknown, any name but an RDMA device's may be that interface's. */
    private boolean canJudgeNic(String name) {
        return cable.netdev() != null
                || host.ports().stream()
                        .anyMatch(any -> Spelling.WORD.same(any.adapter().name(), name)
                                || Spelling.HCA_PORT.same(any.name(), name));
    }

    String label() {
        return port.name() + (port.cables().size() > 1 && cable.netdev() != null ? " (" + cable.netdev() + ")" : "");
    }
}

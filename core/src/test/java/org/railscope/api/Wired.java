package org.railscope.api;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.railscope.internal.assemble.wiring.Wirings;
import org.railscope.internal.knowledge.Knowledge;
import org.railscope.internal.model.Cluster;
import org.railscope.internal.model.wiring.HcaPort;
import org.railscope.internal.model.wiring.HostWiring;
import org.railscope.internal.model.wiring.Netdev;

/** Reads fixtures as map and env do. */
final class Wired {
    private static final Knowledge KNOWLEDGE = Knowledge.load(List.of());

    private Wired() {}

    static Cluster cluster(Path... paths) {
        return WiringInput.read(KNOWLEDGE, List.of(paths), null, (read, total) -> {});
    }

    static List<HostWiring> hosts(Path... paths) {
        return Wirings.of(cluster(paths));
    }

    /** The one host of a paste of these listings. */
    static HostWiring pasted(String... listings) {
        InputStream pipe = new ByteArrayInputStream(String.join("\n", listings).getBytes(StandardCharsets.UTF_8));
        return only(Wirings.of(WiringInput.read(KNOWLEDGE, List.of(), pipe, (read, total) -> {})));
    }

    static HostWiring only(List<HostWiring> hosts) {
        assertThat(hosts).hasSize(1);
        return hosts.get(0);
    }

    static HcaPort port(HostWiring host, String name) {
        return host.ports().stream()
                .filter(port -> port.name().equals(name))
                .findFirst()
                .orElseThrow();
    }

    static Netdev netdev(HostWiring host, String name) {
        return host.netdev(name).orElseThrow();
    }

    static String ibstat(String hca, String guid, String layer) {
        return """
                CA '%s'
                \tCA type: MT4129
                \tFirmware version: 28.39.1002
                \tNode GUID: %s
                \tPort 1:
                \t\tState: Active
                \t\tPhysical state: LinkUp
                \t\tRate: 400
                \t\tBase lid: %d
                \t\tPort GUID: %s
                \t\tLink layer: %s
                """.formatted(hca, guid, layer.equals("Ethernet") ? 0 : 17, guid, layer);
    }
}

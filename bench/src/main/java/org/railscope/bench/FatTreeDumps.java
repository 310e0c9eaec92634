package org.railscope.bench;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;

/** Writes a three-tier fat tree with destination-based routes, as ibnetdiscover and {@code dump_fts -n} print it. */
final class FatTreeDumps {
    private final int half;
    private final int pods;
    private final int hosts;
    private final int leaves;

    /** Nodes are numbered from 0: HCAs, leaves, spines, then cores. A node's LID is its number plus 1. */
    FatTreeDumps(int radix, int hosts) {
        this.half = radix / 2;
        this.hosts = hosts;
        this.leaves = hosts / half;
        this.pods = leaves / half;
    }

    private int nodes() {
        return hosts + 2 * leaves + leaves / 2;
    }

    long tableEntries() {
        return (long) (nodes() - hosts) * hosts;
    }

    void write(Path folder) throws IOException {
        Files.createDirectories(folder);
        try (Writer out = Files.newBufferedWriter(folder.resolve("dump_fts.txt"))) {
            writeTables(out);
        }
        try (Writer out = Files.newBufferedWriter(folder.resolve("ibnetdiscover.txt"))) {
            writeCables(out);
        }
    }

    private record End(int node, int port) {}

    /** Each core has the same number of cables to one spine of every pod. */
    private End peer(int node, int port) {
        int parallel = 2 * half / pods;
        int coresPerSpine = half / parallel;
        int up = port - half;
        if (node < hosts) {
            return new End(hosts + node / half, node % half);
        }
        int leaf = node - hosts;
        int spine = leaf - leaves;
        int core = spine - leaves;
        if (spine < 0) {
            return up < 0
                    ? new End(leaf * half + port, 0)
                    : new End(hosts + leaves + leaf / half * half + up, leaf % half);
        }
        if (core < 0) {
            return up < 0
                    ? new End(hosts + spine / half * half + port, half + spine % half)
                    : new End(
                            hosts + 2 * leaves + spine % half * coresPerSpine + up / parallel,
                            spine / half * parallel + up % parallel);
        }
        return new End(
                hosts + leaves + port / parallel * half + core / coresPerSpine,
                half + core % coresPerSpine * parallel + port % parallel);
    }

    private int outPort(int node, int host) {
        int index = node - hosts;
        int leaf = host / half;
        int parallel = 2 * half / pods;
        if (index < leaves) {
            return index == leaf ? host % half : half + host % half;
        }
        if (index < 2 * leaves) {
            return (index - leaves) / half == leaf / half ? leaf % half : half + leaf % half;
        }
        return leaf / half * parallel + leaf % parallel;
    }

    private String id(int node) {
        return String.format("\"%s-%016x\"", node < hosts ? "H" : "S", node + 1);
    }

    private String name(int node) {
        return node < hosts ? "\"gpu" + node / half + " mlx5_" + node % half + "\"" : "\"sw" + node + "\"";
    }

    private void writeCables(Writer out) throws IOException {
        for (int node = 0; node < nodes(); node++) {
            String address = "lid " + (node + 1) + " lmc 0";
            out.write(
                    node < hosts
                            ? "\ndevid=0x1021\nCa\t1 " + id(node) + "\t# " + name(node) + "\n"
                            : "\ndevid=0xd2f2\nSwitch\t" + 2 * half + " " + id(node) + "\t# " + name(node)
                                    + " base port 0 " + address + "\n");
            for (int port = 0; port < (node < hosts ? 1 : 2 * half); port++) {
                End far = peer(node, port);
                out.write("[" + (port + 1) + "]\t" + id(far.node()) + "[" + (far.port() + 1) + "]\t# "
                        + (node < hosts ? address + " " : "") + name(far.node()) + " lid " + (far.node() + 1)
                        + " 4xNDR\n");
            }
        }
    }

    private void writeTables(Writer out) throws IOException {
        List<String> lids = IntStream.rangeClosed(1, hosts)
                .mapToObj(lid -> String.format("0x%04x ", lid))
                .toList();
        List<String> ports = IntStream.rangeClosed(1, 2 * half)
                .mapToObj(port -> String.format(Locale.ROOT, "%03d \n", port))
                .toList();
        for (int node = hosts; node < nodes(); node++) {
            StringBuilder table = new StringBuilder(String.format(
                    Locale.ROOT,
                    "Unicast lids [0x0-0x%x] of switch Lid %d guid 0x%016x (sw):\n",
                    nodes(),
                    node + 1,
                    node + 1));
            for (int host = 0; host < hosts; host++) {
                table.append(lids.get(host)).append(ports.get(outPort(node, host)));
            }
            out.write(table.append(hosts).append(" valid lids dumped \n").toString());
        }
    }
}

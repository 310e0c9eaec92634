package org.railscope.internal.verify;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.railscope.api.Railscope;
import org.railscope.api.VerifyRequest;
import org.railscope.result.Verification;

/** What the tools print on a healthy eight-GPU node, and ways to judge it. */
final class Outputs {
    static final Railscope RAILSCOPE = Railscope.create();
    static final String H100 = "NVIDIA H100 80GB HBM3";
    static final String COLUMNS =
            "#  size  count  type  redop  root  time  algbw  busbw #wrong  time  algbw  busbw #wrong\n";
    static final String FOOTER = "# Out of bounds values : 0 OK\n# Avg bus bandwidth    : 1\n";
    static final String RULE = "-".repeat(87) + "\n";

    private Outputs() {}

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    static String pciDevice(int bus, String description, String link) {
        return "0000:%02x:00.0 %s\n\t\tLnkCap:\tPort #0, Speed 32GT/s, Width x16\n\t\tLnkSta:\t%s"
                .formatted(bus, description, link);
    }

    static String bus(int gpus, int switches) {
        return lines(
                        gpus,
                        i -> pciDevice(
                                0x10 + i,
                                "3D controller [0302]: NVIDIA Corporation GH100 [H100 SXM5 80GB] [10de:2330] (rev a1)",
                                "Speed 32GT/s, Width x16"))
                + lines(
                        switches,
                        i ->
                                "0000:%02x:00.0 Bridge [0680]: NVIDIA Corporation GH100 [H100 NVSwitch] [10de:22a3] (rev a1)"
                                        .formatted(3 + i));
    }

    static String ibstat(int adapters, int gbps) {
        return lines(
                adapters,
                i -> "CA 'mlx5_" + i
                        + "'\n\tCA type: MT4129\n\tNumber of ports: 1\n\tPort 1:\n\t\tState: Active\n\t\tPhysical state: LinkUp\n\t\tRate: "
                        + gbps + "\n\t\tLink layer: InfiniBand");
    }

    static String node(String host) {
        return String.join(
                "root@" + host + ":~# ",
                "",
                "lspci -Dnn -vvv\n" + bus(8, 4),
                "ls /dev/nvidia*\n" + lines(8, i -> "/dev/nvidia" + i) + "/dev/nvidiactl\n"
                        + lines(4, i -> "/dev/nvidia-nvswitch" + i) + "/dev/nvidia-nvswitchctl\n",
                "systemctl status nvidia-fabricmanager\n* nvidia-fabricmanager.service - NVIDIA fabric manager service\n"
                        + "     Loaded: loaded (/lib/systemd/system/nvidia-fabricmanager.service; enabled)\n     Active: active (running) since Mon 2026-03-09 02:41:13 UTC\n",
                "nvidia-smi -q | grep -A2 Fabric\n"
                        + "    Fabric\n        State   : Completed\n        Status  : Success\n--\n".repeat(8),
                "ibstat\n" + ibstat(8, 400),
                "python3 cuinit.py\ncuInit rc = 0\n");
    }

    static String heading(String collective, int perHost, boolean oneProcess, String... hosts) {
        return "# Collective test starting: " + collective
                + "_perf\n# nThread 1 nGpus 1 minBytes 8 maxBytes 8589934592 step: 2(factor) validation: 1\n"
                + lines(
                        perHost * hosts.length,
                        rank -> "#  Rank %2d Group  0 Pid %6d on %10s device  %d [0x1b] %s"
                                .formatted(
                                        rank, oneProcess ? 7 : 7 + rank, hosts[rank / perHost], rank % perHost, H100));
    }

    static String row(double busbw) {
        return "  8589934592  2147483648  float  sum  -1  32000  100.00  " + busbw + "  0  32000  100.00  " + busbw
                + "  0\n";
    }

    static String nccl(String collective, double busbw, int perHost, boolean oneProcess, String... hosts) {
        return heading(collective, perHost, oneProcess, hosts) + COLUMNS + row(busbw) + FOOTER;
    }

    static String loads(String host) {
        return nccl("all_reduce", 0, 1, true, host)
                + nccl("all_reduce", 470, 8, true, host)
                + nccl("all_reduce", 468, 8, false, host)
                + nccl("all_gather", 355, 8, false, host, "gpu09");
    }

    static String perftest(String device, double gbps) {
        return RULE + "      RDMA_Write BW Test\n Dual-port       : OFF\t\tDevice         : " + device + "\n" + RULE
                + " #bytes     #iterations    BW peak[Gb/sec]    BW average[Gb/sec]   MsgRate[Mpps]\n 1048576    5000     0.00    "
                + gbps + "    0.04\n" + RULE;
    }

    static VerifyRequest request(String text) {
        return VerifyRequest.of(List.of()).pipe(new ByteArrayInputStream(text.getBytes(StandardCharsets.UTF_8)));
    }

    static Verification verify(String text) {
        return RAILSCOPE.verify(request(text));
    }

    /** The statuses from the bottom up, as one letter each: Pass, Fail, not run (?) and not applicable (-). */
    static String ladder(Verification result) {
        return result.steps().stream()
                .map(step -> switch (step.status()) {
                    case PASS -> "P";
                    case FAIL -> "F";
                    case NOT_RUN -> "?";
                    case NOT_APPLICABLE -> "-";
                })
                .collect(Collectors.joining());
    }
}

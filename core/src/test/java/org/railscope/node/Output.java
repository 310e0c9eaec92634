package org.railscope.node;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Pieces of tool output that several tests need. */
final class Output {
    /** A job that failed for a reason of its own. */
    static final String USER_ERROR = """
            [rank0]: Traceback (most recent call last):
            [rank0]:   File "train.py", line 12, in <module>
            [rank0]:     rate = config["rate"]
            [rank0]: KeyError: 'rate'
            """;

    static final String RETRY_EXCEEDED =
            "gpu01:11:12 [0] transport/net_ib.cc:1698 NCCL WARN NET/IB : Got completion from "
                    + "peer 10.0.0.2<40000> with error 12, opcode 0, len 0, vendor err 129 (Recv)\n";

    private Output() {}

    static String lines(int count, IntFunction<String> line) {
        return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
    }

    static String gpusOnBus(int count) {
        return lines(
                count,
                i -> "%x8:00.0 3D controller [0302]: NVIDIA Corporation GH100 [H100 SXM5 80GB] [10de:2330] (rev a1)"
                        .formatted(i + 1));
    }

    static String switchesOnBus(int... buses) {
        return lines(
                buses.length,
                i -> "%02x:00.0 Bridge [0680]: NVIDIA Corporation GH100 [H100 NVSwitch] [10de:22a3] (rev a1)"
                        .formatted(buses[i]));
    }
}

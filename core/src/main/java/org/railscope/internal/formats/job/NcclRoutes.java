package org.railscope.internal.formats.job;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.wiring.Claims;
import org.railscope.internal.model.wiring.NcclDevice;
import org.railscope.internal.model.wiring.NcclRoute;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** Which GPU uses which RDMA port. These lines fill much of a large log, so only the commands on wiring read them. */
public final class NcclRoutes {
    public static final Format FORMAT = Format.ofLines(
            "NCCL",
            Origin.JOB,
            List.of(" via NET/IB", "NET/IB : Using", "NET/IB: Using", "Made virtual device", " nvmlDev "),
            NcclRoutes::read);

    // Channel 00/0 : 9[1] -> 0[0] [receive] via NET/IBext/4/GDRDMA
    private static final Pattern ROUTE = Pattern.compile(
            "\\[(\\p{XDigit}{1,10})\\] -> \\d{1,6}\\[(\\p{XDigit}{1,10})\\] \\[(send|receive)\\] via NET/IB\\w{0,12}/(\\d{1,3})");
    // [0]mlx5_0:1/IB, or where NCCL 2.20 to 2.23 merge ports, [0]={[0] mlx5_0:1/IB, [1] mlx5_1:1/IB}
    private static final Pattern DEVICE =
            Pattern.compile("\\[(\\d{1,3})\\](?:=\\{([^}]{1,400})\\}|([\\w.-]{1,64}:\\d{1,3}))");
    private static final Pattern PORT = Pattern.compile("[\\w.-]{1,64}:\\d{1,3}(?=/)");
    // Made virtual device [4] name=mlx5_0+mlx5_1 speed=400000 ndevs=2
    private static final Pattern FUSED = Pattern.compile("Made virtual device \\[(\\d{1,3})\\] name=(\\S{1,400})");
    // Another process may write into the middle of the line, so the id counts only with what follows it.
    private static final Pattern GPU =
            Pattern.compile(" nvmlDev (\\d{1,3}) busId (\\p{XDigit}{4,10}) (?:commId|parent|- )");

    private NcclRoutes() {}

    private static void read(Line line, FactSink out) {
        String text = Words.cut(line.text(), 4000);
        Matcher route = ROUTE.matcher(text);
        Matcher fused = FUSED.matcher(text);
        Matcher gpu = GPU.matcher(text);
        if (route.find()) {
            Part own = gpu(route.group(route.group(3).equals("send") ? 1 : 2));
            if (own != null) {
                out.add(new NcclRoute(own, Integer.parseInt(route.group(4))), line);
            }
        } else if (fused.find()) {
            out.add(
                    new NcclDevice(
                            Integer.parseInt(fused.group(1)),
                            List.of(fused.group(2).split("\\+", -1)),
                            true),
                    line);
        } else if (gpu.find()) {
            Bdf address = Bdf.fromNcclBusId(Long.parseLong(gpu.group(2), 16));
            Claims.Claim<Bdf> claim = new Claims.Claim<>(
                    Part.gpu(Integer.parseInt(gpu.group(1))), Trait.ADDRESS, address, line.evidence());
            out.add(new Claims(gpu.group(1) + "/" + address, List.of(claim)), line);
        } else if (text.contains(" Using")) {
            readDevices(text.split(" OOB ", -1)[0], line, out);
        }
    }

    /** Up to NCCL 2.17 the brackets hold a bus id, which has at least four digits; later, nvidia-smi's index. */
    private static @Nullable Part gpu(String bracketed) {
        Integer index = Values.number(bracketed);
        if (bracketed.length() >= 4) {
            return Part.function(Bdf.fromNcclBusId(Long.parseLong(bracketed, 16)));
        }
        return index == null || bracketed.length() > 2 ? null : Part.gpu(index);
    }

    private static void readDevices(String text, Line line, FactSink out) {
        Map<Integer, List<String>> members = new LinkedHashMap<>();
        Matcher device = DEVICE.matcher(text);
        while (device.find()) {
            List<String> ports =
                    members.computeIfAbsent(Integer.parseInt(device.group(1)), number -> new ArrayList<>());
            if (device.group(3) != null) {
                ports.add(device.group(3));
            } else {
                PORT.matcher(device.group(2)).results().forEach(port -> ports.add(port.group()));
            }
        }
        members.forEach((number, ports) -> out.add(new NcclDevice(number, ports, false), line));
    }
}

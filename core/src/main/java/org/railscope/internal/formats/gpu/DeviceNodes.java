package org.railscope.internal.formats.gpu;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.gpu.GpuDeviceNode;
import org.railscope.internal.model.gpu.SwitchDeviceNode;

/** A listing of {@code /dev/nvidia*}. */
public final class DeviceNodes {
    public static final Format FORMAT = Format.ofLines(
            "device nodes", Origin.NODE, List.of("/dev/nvidia", "nvidia-nvswitch", "nvidiactl"), DeviceNodes::read);

    private static final Pattern SWITCH = Pattern.compile("(?:/dev/)?nvidia-nvswitch(\\d{1,2})");
    private static final Pattern GPU_OR_CONTROL = Pattern.compile("(?:/dev/)?(nvidia(?:\\d{1,2}|ctl|-nvswitchctl))");

    private DeviceNodes() {}

    private static void read(Line line, FactSink out) {
        String[] words = Words.cut(line.text().strip(), 2000).split("\\s+", -1);
        boolean longForm = words[0].startsWith("crw");
        for (String word : words) {
            if (!longForm && (word.endsWith(":") || !(word.startsWith("/dev/nvidia") || word.startsWith("nvidia")))) {
                return;
            }
        }
        out.recognised();
        for (String word : words) {
            Matcher node = SWITCH.matcher(word);
            if (node.matches()) {
                out.add(new SwitchDeviceNode(Integer.parseInt(node.group(1))), line);
            }
            Matcher other = GPU_OR_CONTROL.matcher(word);
            if (other.matches()) {
                out.add(new GpuDeviceNode(other.group(1)), line);
            }
        }
    }
}

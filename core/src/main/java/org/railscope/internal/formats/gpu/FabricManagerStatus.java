package org.railscope.internal.formats.gpu;

import java.util.List;
import java.util.regex.Pattern;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.gpu.FabricManagerActive;

/** {@code systemctl status nvidia-fabricmanager}, as far as its Active line. */
public final class FabricManagerStatus {
    public static final Format FORMAT = new Format(
            "systemd", Origin.NODE, List.of("nvidia-fabricmanager.service - NVIDIA"), out -> line -> read(line, out));

    private static final Pattern BEFORE_ACTIVE = Pattern.compile("nvidia-fabricmanager\\.service|Drop-In:|\\.conf$");

    private FabricManagerStatus() {}

    private static boolean read(Line line, FactSink out) {
        if (line.text().contains("Active: active (running)")) {
            out.add(new FabricManagerActive(), line);
        }
        return BEFORE_ACTIVE.matcher(line.text()).find();
    }
}

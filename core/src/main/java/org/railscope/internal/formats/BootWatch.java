package org.railscope.internal.formats;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Printer;

/** Notices where a host's kernel log passes from one boot to the next. */
final class BootWatch {
    static final Format BANNER = Format.ofLines(
            "kernel log", Origin.NODE, List.of("Linux version ", "-- Boot ", "-- Reboot --"), (line, out) -> {});

    /** Messages from different CPUs can be a little out of order, and people paste excerpts out of order too. */
    private static final double EARLY_BOOT_SECONDS = 120;

    private final Map<String, Integer> boots = new HashMap<>();
    private final Map<String, Double> uptimes = new HashMap<>();

    /** Whether this line is the first of a boot. */
    boolean startsBoot(Line line) {
        String text = line.text();
        String host = String.valueOf(line.printer().host());
        boolean boot = (line.fromKernel() && text.startsWith("Linux version "))
                || text.equals("-- Reboot --")
                || (text.startsWith("-- Boot ") && text.endsWith(" --"));
        if (boot) {
            uptimes.remove(host);
        }
        if (line.sighting().hasUptime()) {
            double uptime = line.sighting().uptimeSeconds();
            Double before = uptimes.put(host, uptime);
            boot |= before != null && uptime < EARLY_BOOT_SECONDS && before > uptime + EARLY_BOOT_SECONDS;
        }
        if (boot) {
            boots.merge(host, 1, Integer::sum);
        }
        return boot;
    }

    /** Another section of a paste may show the same boot again, from its start. */
    void startSection() {
        uptimes.clear();
    }

    int bootsSoFar(Printer printer) {
        return boots.isEmpty()
                ? 0
                : boots.getOrDefault(String.valueOf(printer.host()), 0)
                        + (printer.host() == null ? 0 : boots.getOrDefault("null", 0));
    }
}

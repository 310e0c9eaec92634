package org.railscope.internal.formats.sysfs;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Values;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.roce.Counted;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Marks;
import org.railscope.internal.model.roce.NicCounter;
import org.railscope.internal.model.roce.NodeListing;
import org.railscope.internal.model.roce.Stated;
import org.railscope.result.Evidence;

/** The RoCE counters and congestion settings in sysfs. */
final class SysfsRoce {
    private static final String COUNTERS = "/hw_counters/";
    private static final String FORCED = "Global tclass=";

    private final List<NodeListing.Entry<?>> entries = new ArrayList<>();
    private final List<Counted> counts = new ArrayList<>();

    private SysfsRoce() {}

    static void report(SysfsTree tree, BiConsumer<Fact, Evidence> out) {
        SysfsRoce found = new SysfsRoce();
        tree.hcas.values().forEach(found::readDevice);
        tree.netdevs.values().forEach(found::readNetdev);
        if (!found.entries.isEmpty() || !found.counts.isEmpty()) {
            Evidence first = found.entries.isEmpty()
                    ? found.counts.get(0).evidence()
                    : found.entries.get(0).stated().evidence();
            out.accept(new NodeListing(null, false, first.line(), null, found.entries, found.counts, List.of()), first);
        }
    }

    private void readDevice(Folder hca) {
        hca.values.forEach((file, value) -> {
            int at = file.indexOf(COUNTERS);
            if (file.startsWith("ports/")
                    && at > "ports/".length()
                    && !hca.text(file.substring(0, at) + "/link_layer").startsWith("I")) {
                String name = file.substring(at + COUNTERS.length());
                NicCounter counter = NicCounter.named(name);
                if (counter != null && value.text().matches("\\d{1,18}")) {
                    String port = hca.name + ":" + file.substring("ports/".length(), at);
                    counts.add(new Counted(
                            port,
                            name,
                            counter.kind(),
                            counter.priority(),
                            Long.parseLong(value.text()),
                            null,
                            value.evidence()));
                }
            }
        });
        read(
                hca,
                "tc/1/traffic_class",
                Knob.FORCED_CLASS,
                text -> text.startsWith(FORCED) ? Values.number(text.substring(FORCED.length())) : null);
    }

    private void readNetdev(Folder netdev) {
        read(netdev, "ecn/roce_np/cnp_dscp", Knob.CNP_DSCP, Values::number);
        for (int priority = 0; priority < Marks.PRIORITIES; priority++) {
            read(netdev, "ecn/roce_np/enable/" + priority, Knob.SENDS_CNP.get(priority), text -> !text.equals("0"));
            read(netdev, "ecn/roce_rp/enable/" + priority, Knob.OBEYS_CNP.get(priority), text -> !text.equals("0"));
        }
    }

    private <T> void read(Folder device, String file, Knob<T> knob, Function<String, @Nullable T> parser) {
        Folder.Value shown = device.values.get(file);
        T value = shown == null ? null : parser.apply(shown.text());
        if (shown != null && value != null) {
            entries.add(new NodeListing.Entry<>(device.name, knob, new Stated<>(value, shown.evidence(), false)));
        }
    }
}

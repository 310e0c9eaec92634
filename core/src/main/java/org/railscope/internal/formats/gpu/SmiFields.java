package org.railscope.internal.formats.gpu;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.gpu.FullWidthLink;
import org.railscope.internal.model.gpu.GpuCondition;
import org.railscope.internal.model.gpu.GpuCondition.Kind;
import org.railscope.internal.model.gpu.GpuCount;
import org.railscope.internal.model.gpu.GpuLabel;
import org.railscope.internal.model.gpu.PciDevice;
import org.railscope.internal.model.gpu.PciLink;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** Turns the headings and fields of {@code nvidia-smi -q} into facts. It goes by headings, as pastes lose indentation. */
final class SmiFields {
    private static final Pattern NUMBER = Pattern.compile("(\\d{1,18})x?");
    private static final Pattern VERSION = Pattern.compile("\\d{3}\\.[\\d.]{1,12}");

    private final FactSink out;
    private final List<Listed> listed = new ArrayList<>();
    private long attached;
    private @Nullable String gpu;
    private String heading = "";
    private String eccPeriod = "";
    private long maxWidth;
    private @Nullable Line fabricCompleted;

    private record Listed(@Nullable Bdf address, Line line) {}

    SmiFields(FactSink out) {
        this.out = out;
    }

    void startGpu(@Nullable Bdf address, Line line) {
        if (listed.size() <= attached) {
            listed.add(new Listed(address, line));
        }
        gpu = address == null ? null : address.toString();
        heading("");
        out.recognised();
    }

    /** It prints no index, but it lists the GPUs by index: so a listing with all of them tells each one's. */
    void close() {
        Listing listing = new Listing(out);
        boolean whole = listed.size() == attached
                && listed.stream().map(Listed::address).distinct().count() == attached;
        for (int index = 0; whole && index < attached; index++) {
            listing.add(
                    Part.gpu(index),
                    Trait.ADDRESS,
                    listed.get(index).address(),
                    listed.get(index).line());
        }
        listing.close();
        listed.clear();
    }

    void heading(String name) {
        heading = name;
        if (!name.equals("Single Bit") && !name.equals("Double Bit")) {
            eccPeriod = name.equals("Volatile") || name.equals("Aggregate") ? name : "";
        }
    }

    void field(String key, String value, Line line) {
        if (value.equals("GPU is lost") || value.equals("GPU requires reset")) {
            add(value.endsWith("lost") ? Kind.LOST : Kind.RESET_REQUIRED, 1, line);
        }
        readIdentity(key, value, line);
        readMemory(key, value, line);
        readLinkWidth(key, value, line);
        readFabric(key, value, line);
        Kind flag = switch (key + "=" + value) {
            case "HW Slowdown=Active" -> Kind.HARDWARE_SLOWDOWN;
            case "HW Thermal Slowdown=Active", "SW Thermal Slowdown=Active" -> Kind.THERMAL_SLOWDOWN;
            case "HW Power Brake Slowdown=Active" -> Kind.POWER_BRAKE;
            case "Reset Required=Yes", "Drain and Reset Recommended=Yes" -> Kind.RESET_REQUIRED;
            case "Remapping Failure Occurred=Yes", "Unrepairable Memory=Yes" -> Kind.REMAP_FAILED;
            case "SRAM Threshold Exceeded=Yes" -> Kind.SRAM_THRESHOLD_EXCEEDED;
            case "Pending Page Blacklist=Yes", "Channel Repair Pending=Yes", "TPC Repair Pending=Yes" ->
                Kind.REMAP_PENDING;
            default ->
                key.equals("GPU Recovery Action") && value.matches(".*(Reset|Reboot).*") ? Kind.RESET_REQUIRED : null;
        };
        if (flag != null) {
            add(flag, 1, line);
        }
    }

    private void readIdentity(String key, String value, Line line) {
        GpuLabel.Kind label = switch (key) {
            case "Product Name" -> GpuLabel.Kind.PRODUCT;
            case "GPU UUID" -> GpuLabel.Kind.UUID;
            case "Serial Number" -> GpuLabel.Kind.SERIAL;
            default -> null;
        };
        if (label != null && gpu != null && !value.equals("N/A")) {
            out.add(new GpuLabel(gpu, label, Words.cut(value, 80)), line);
        } else if (key.equals("Driver Version") && VERSION.matcher(value).matches()) {
            out.add(new Version(Version.Software.LOADED_DRIVER, value), line);
        } else if (key.equals("Attached GPUs") && number(value) > 0) {
            close();
            attached = Math.min(number(value), 1024);
            out.add(new GpuCount((int) attached), line);
        }
    }

    private void readMemory(String key, String value, Line line) {
        boolean uncorrectable =
                key.contains("RAM Uncorrectable") || (heading.equals("Double Bit") && key.equals("Total"));
        if (uncorrectable && !eccPeriod.isEmpty()) {
            out.recognised();
            add(
                    eccPeriod.equals("Volatile") ? Kind.UNCORRECTABLE_SINCE_RESET : Kind.UNCORRECTABLE_LIFETIME,
                    number(value),
                    line);
        } else if (key.equals("Pending") && (heading.equals("Remapped Rows") || heading.equals("Retired Pages"))) {
            out.recognised();
            add(Kind.REMAP_PENDING, value.equals("Yes") ? 1 : 0, line);
        } else if (key.endsWith("Slowdown")) {
            out.recognised();
        }
    }

    private void readLinkWidth(String key, String value, Line line) {
        if (heading.equals("Link Width") && key.equals("Max")) {
            maxWidth = Math.min(number(value), 32);
        } else if (heading.equals("Link Width")
                && key.equals("Current")
                && number(value) > 0
                && number(value) < maxWidth) {
            out.add(new PciLink(gpu, PciDevice.Kind.GPU, (int) number(value), (int) maxWidth, true), line);
        } else if (heading.equals("Link Width") && key.equals("Current") && gpu != null && number(value) > 0) {
            out.add(new FullWidthLink(gpu), line);
        }
    }

    private void readFabric(String key, String value, Line line) {
        if (heading.equals("Fabric") && key.equals("State")) {
            out.recognised();
            fabricCompleted = value.equals("Completed") ? line : null;
            add(Kind.FABRIC_PENDING, value.equals("In Progress") || value.equals("Not Started") ? 1 : 0, line);
        } else if (heading.equals("Fabric")
                && key.equals("Status")
                && fabricCompleted != null
                && !value.equals("N/A")) {
            boolean ready = value.equals("Success") || value.equals("NVML_SUCCESS");
            add(ready ? Kind.FABRIC_READY : Kind.FABRIC_FAILED, 1, ready ? fabricCompleted : line);
            fabricCompleted = null;
        }
    }

    private void add(Kind kind, long amount, Line line) {
        if (amount > 0) {
            out.add(new GpuCondition(gpu, kind, amount), line);
        }
    }

    private static long number(String value) {
        Matcher number = NUMBER.matcher(value);
        return number.matches() ? Long.parseLong(number.group(1)) : 0;
    }
}

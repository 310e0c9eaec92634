package org.railscope.internal.formats.gpu;

import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;

/** {@code nvidia-smi -q}, as text or XML, whole or in fragments. */
public final class SmiQuery {
    public static final Format TEXT = new Format(
            "nvidia-smi",
            Origin.NODE,
            List.of(
                    "NVSMI LOG",
                    "Attached GPUs",
                    "GPU 0000",
                    "ECC Errors",
                    "Volatile",
                    "Remapped Rows",
                    "Retired Pages",
                    "Link Width",
                    " Slowdown ",
                    "Fabric",
                    "Remapping Failure",
                    "GPU Recovery Action",
                    "Reset Required",
                    "SRAM Threshold Exceeded"),
            Text::new);
    public static final Format XML =
            new Format("nvidia-smi", Origin.NODE, List.of("nvidia_smi_log", "<gpu id="), Xml::new);

    private static final int PATIENCE_LINES = 4;

    private SmiQuery() {}

    private static final class Text implements Block {
        private static final Pattern HEADING = Pattern.compile("[A-Z][\\w ./-]{1,50}");
        private static final Pattern GPU = Pattern.compile("GPU ([\\p{XDigit}:.]{12,16})");

        private final SmiFields fields;
        private int strangeLines = PATIENCE_LINES - 1;

        Text(FactSink out) {
            fields = new SmiFields(out);
        }

        @Override
        public void close() {
            fields.close();
        }

        @Override
        public boolean read(Line line) {
            String text = line.text().strip();
            int colon = text.indexOf(" : ");
            Matcher gpu = GPU.matcher(text);
            if (gpu.matches()) {
                fields.startGpu(Bdf.tryParse(gpu.group(1)), line);
            } else if (colon > 0 && colon < 60) {
                fields.field(
                        text.substring(0, colon).strip(),
                        text.substring(colon + 3).strip(),
                        line);
            } else if (HEADING.matcher(text).matches() || text.contains("=NVSMI LOG=")) {
                fields.heading(text);
            } else {
                return ++strangeLines < PATIENCE_LINES;
            }
            strangeLines = 0;
            return true;
        }
    }

    /** Read by lines, which gives line numbers and the content of a file that is cut off. */
    private static final class Xml implements Block {
        private static final Pattern ELEMENT =
                Pattern.compile("<(\\w{1,80})(?: id=\"([^\"]{1,20})\")?>(?:([^<]{0,200})</)?");

        /** The text form's names for the elements that matter. */
        private static final Map<String, String> NAMES = Map.ofEntries(
                Map.entry("driver_version", "Driver Version"),
                Map.entry("attached_gpus", "Attached GPUs"),
                Map.entry("product_name", "Product Name"),
                Map.entry("serial", "Serial Number"),
                Map.entry("uuid", "GPU UUID"),
                Map.entry("reset_required", "Reset Required"),
                Map.entry("drain_and_reset_recommended", "Drain and Reset Recommended"),
                Map.entry("gpu_recovery_action", "GPU Recovery Action"),
                Map.entry("link_widths", "Link Width"),
                Map.entry("max_link_width", "Max"),
                Map.entry("current_link_width", "Current"),
                Map.entry("hw_slowdown", "HW Slowdown"),
                Map.entry("hw_thermal_slowdown", "HW Thermal Slowdown"),
                Map.entry("sw_thermal_slowdown", "SW Thermal Slowdown"),
                Map.entry("hw_power_brake_slowdown", "HW Power Brake Slowdown"),
                Map.entry("volatile", "Volatile"),
                Map.entry("aggregate", "Aggregate"),
                Map.entry("single_bit", "Single Bit"),
                Map.entry("double_bit", "Double Bit"),
                Map.entry("total", "Total"),
                Map.entry("sram_uncorrectable", "SRAM Uncorrectable"),
                Map.entry("sram_uncorrectable_parity", "SRAM Uncorrectable"),
                Map.entry("sram_uncorrectable_secded", "SRAM Uncorrectable"),
                Map.entry("dram_uncorrectable", "DRAM Uncorrectable"),
                Map.entry("sram_threshold_exceeded", "SRAM Threshold Exceeded"),
                Map.entry("channel_repair_pending", "Channel Repair Pending"),
                Map.entry("tpc_repair_pending", "TPC Repair Pending"),
                Map.entry("unrepairable_memory", "Unrepairable Memory"),
                Map.entry("pending_blacklist", "Pending Page Blacklist"),
                Map.entry("pending_retirement", "Pending Page Blacklist"),
                Map.entry("remapped_rows", "Remapped Rows"),
                Map.entry("remapped_row_pending", "Pending"),
                Map.entry("remapped_row_failure", "Remapping Failure Occurred"),
                Map.entry("fabric", "Fabric"),
                Map.entry("state", "State"),
                Map.entry("status", "Status"));

        private final SmiFields fields;
        private int strangeLines;

        Xml(FactSink out) {
            fields = new SmiFields(out);
        }

        @Override
        public void close() {
            fields.close();
        }

        @Override
        public boolean read(Line line) {
            Matcher element = ELEMENT.matcher(line.text());
            while (element.find()) {
                String tag =
                        element.group(1).replace("clocks_event_reason_", "").replace("clocks_throttle_reason_", "");
                String name = NAMES.getOrDefault(tag, tag);
                if (tag.equals("gpu")) {
                    fields.startGpu(Bdf.tryParse(element.group(2)), line);
                } else if (element.group(3) == null) {
                    fields.heading(name);
                } else {
                    fields.field(name, element.group(3).strip(), line);
                }
            }
            strangeLines = line.text().contains("<") ? 0 : strangeLines + 1;
            return strangeLines < PATIENCE_LINES && !line.text().contains("</nvidia_smi_log>");
        }
    }
}

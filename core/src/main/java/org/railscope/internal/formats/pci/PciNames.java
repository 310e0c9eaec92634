package org.railscope.internal.formats.pci;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.gpu.PciDevice;

/** Tells what a PCI function is from the words and ids that lspci prints for it. */
final class PciNames {
    private static final Pattern IDS = Pattern.compile("\\b(\\p{XDigit}{4}):(\\p{XDigit}{4})\\b(?![:.])");
    private static final Pattern BARE_ID =
            Pattern.compile("(?:Device |\\[)(\\p{XDigit}{4})\\]?(?: \\(rev \\w\\w\\))?$");
    private static final Set<String> NVSWITCH_IDS = Set.of("1ac2", "1af1", "22a3");
    private static final Pattern SWITCH_VENDOR =
            Pattern.compile("PLX|Broadcom|Mellanox|Microchip|PMC-Sierra|Microsemi");

    private PciNames() {}

    /** In a tree, lspci prints no class. */
    static PciDevice describe(Bdf address, String description, boolean hasClass) {
        Matcher ids = IDS.matcher(description);
        Matcher bare = BARE_ID.matcher(description);
        boolean numeric = ids.find();
        String deviceId = numeric ? ids.group(2) : bare.find() ? bare.group(1) : null;
        String vendorId = numeric ? ids.group(1) : "";
        PciDevice.Kind kind = PciDevice.Kind.OTHER;
        if (vendorId.equals("10de") || description.contains("NVIDIA")) {
            kind = nvidiaKind(description, deviceId, hasClass);
        } else if (description.contains("PCI bridge")) {
            kind = SWITCH_VENDOR.matcher(description).find() ? PciDevice.Kind.SWITCH_PORT : kind;
        } else if (description.contains("Mellanox") || description.contains("Infiniband controller")) {
            kind = description.contains("DMA controller") ? kind : PciDevice.Kind.RDMA_NIC;
        }
        return new PciDevice(address, kind, deviceId, Words.cut(description, 200), !description.contains("(rev ff)"));
    }

    private static PciDevice.Kind nvidiaKind(String description, @Nullable String deviceId, boolean hasClass) {
        if (description.contains("NVSwitch")
                || description.startsWith("Bridge")
                || (deviceId != null && NVSWITCH_IDS.contains(deviceId))) {
            return PciDevice.Kind.NVSWITCH;
        }
        boolean gpu = hasClass
                ? description.startsWith("3D") || description.startsWith("VGA") || description.startsWith("030")
                : !description.contains("Audio") && !description.contains("USB");
        return gpu ? PciDevice.Kind.GPU : PciDevice.Kind.OTHER;
    }
}

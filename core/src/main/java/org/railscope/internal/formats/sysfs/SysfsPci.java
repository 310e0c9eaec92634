package org.railscope.internal.formats.sysfs;

import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import org.railscope.internal.formats.Values;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.gpu.PciDevice;
import org.railscope.internal.model.gpu.PciLink;
import org.railscope.internal.model.gpu.PciListing;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;
import org.railscope.result.Evidence;

/** The PCI functions in sysfs: what they are, where they sit and how their links trained. */
record SysfsPci(SysfsTree tree, SysfsClaims claims, BiConsumer<Fact, Evidence> out) {
    private static final int WIDEST_LINK = 32;

    void report() {
        Set<Folder> withRdma = new HashSet<>();
        tree.hcas.values().stream().filter(hca -> hca.function != null).forEach(hca -> withRdma.add(hca.function));
        Evidence firstDevice = null;
        for (Folder function : tree.functions.values()) {
            Bdf address = function.address;
            if (address == null
                    || function.isSubFunction
                    || function.text("class").startsWith("0x0604")) {
                continue;
            }
            claims.describeFunction(Part.function(address), function);
            claims.add(Part.function(address), Trait.PCI_PATH, function.path, function.firstSeen);
            PciDevice.Kind kind = withRdma.contains(function) ? PciDevice.Kind.RDMA_NIC : kindOf(function);
            Folder.Value id = function.values.get("device");
            if (kind != PciDevice.Kind.OTHER && id != null && id.text().length() == 6) {
                out.accept(new PciDevice(address, kind, id.text().substring(2), "", true), id.evidence());
                firstDevice = firstDevice == null ? id.evidence() : firstDevice;
            }
            if (kind == PciDevice.Kind.GPU || kind == PciDevice.Kind.RDMA_NIC) {
                reportLink(function, address, kind);
            }
        }
        if (firstDevice != null && holdsWholeBus()) {
            out.accept(new PciListing(PciListing.Coverage.UNSTATED), firstDevice);
        }
        for (Folder slot : tree.slots.values()) {
            Bdf first = Bdf.tryParse(slot.text("address"));
            if (first != null) {
                claims.read(Part.function(first), Trait.SLOT, slot.values.get("address"), address -> slot.name);
            }
        }
    }

    /** A copy often takes only some devices, and then none can be called missing. */
    private boolean holdsWholeBus() {
        List<Folder> listed = tree.functions.values().stream()
                .filter(function -> function.isListed)
                .toList();
        return !listed.isEmpty()
                && listed.stream().allMatch(function -> function.path != null && function.values.containsKey("device"));
    }

    private static PciDevice.Kind kindOf(Folder function) {
        String pciClass = function.text("class");
        if (!function.text("vendor").equals("0x10de")) {
            return PciDevice.Kind.OTHER;
        }
        if (pciClass.startsWith("0x0302") || pciClass.startsWith("0x0300")) {
            return PciDevice.Kind.GPU;
        }
        return pciClass.startsWith("0x0680") ? PciDevice.Kind.NVSWITCH : PciDevice.Kind.OTHER;
    }

    /** A link can be no better than the bridge above it, so that bounds what is expected. */
    private void reportLink(Folder function, Bdf address, PciDevice.Kind kind) {
        Folder.Value shown = function.values.get("current_link_width");
        Folder.Value shownSpeed = function.values.get("current_link_speed");
        int width = (int) number(function, "current_link_width");
        int maxWidth = (int) number(function, "max_link_width");
        // A virtual function has no link of its own, and a dead device reads as all ones.
        if (shown == null
                || width == 0
                || maxWidth > WIDEST_LINK
                || function.reference("physfn", "PCI_SLOT_NAME") != null) {
            return;
        }
        double speed = number(function, "current_link_speed");
        if (width < expected(function, "max_link_width")) {
            out.accept(new PciLink(address.toString(), kind, width, maxWidth, true), shown.evidence());
        } else if (shownSpeed != null && speed > 0 && speed < expected(function, "max_link_speed")) {
            out.accept(new PciLink(address.toString(), kind, width, maxWidth, false), shownSpeed.evidence());
        }
    }

    private static double expected(Folder function, String file) {
        double ofBridge = function.bridgeAbove == null ? 0 : number(function.bridgeAbove, file);
        return ofBridge > 0 ? Math.min(ofBridge, number(function, file)) : number(function, file);
    }

    private static double number(Folder folder, String file) {
        return Objects.requireNonNullElse(Values.leadingNumber(folder.text(file)), 0.0);
    }
}

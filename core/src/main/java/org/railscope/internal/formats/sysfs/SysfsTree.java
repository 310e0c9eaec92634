package org.railscope.internal.formats.sysfs;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.wiring.Claims;
import org.railscope.internal.model.wiring.PciPath;
import org.railscope.result.Evidence;

/** Sorts the files of one host's sysfs by device. Only the names in a path count, so any copy of a part will do. */
public final class SysfsTree {
    final Map<String, Folder> functions = new LinkedHashMap<>();
    final Map<String, Folder> hcas = new LinkedHashMap<>();
    final Map<String, Folder> netdevs = new LinkedHashMap<>();
    final Map<String, Folder> verbs = new LinkedHashMap<>();
    final Map<String, Folder> slots = new LinkedHashMap<>();

    private String lastDirectory = "";
    private @Nullable Place lastPlace;

    /** {@code within} is the rest of the path below the device's folder: empty, or ending with a slash. */
    private record Place(Folder folder, String within) {}

    /** {@code path} starts below /sys. */
    public void addFile(String path, String value, Evidence evidence) {
        int slash = path.lastIndexOf('/') + 1;
        if (slash != lastDirectory.length() || !path.startsWith(lastDirectory)) {
            lastDirectory = path.substring(0, slash);
            lastPlace = locate(lastDirectory, evidence);
        }
        if (lastPlace == null) {
            return;
        }
        String file = lastPlace.within() + path.substring(slash);
        int equals = file.endsWith("uevent") ? value.indexOf('=') : -1;
        lastPlace
                .folder()
                .values
                .putIfAbsent(
                        equals < 0 ? file : file + "/" + value.substring(0, equals),
                        new Folder.Value(value.substring(equals + 1), evidence));
    }

    public void addLink(String path, String target, Evidence evidence) {
        String name = path.substring(path.lastIndexOf('/') + 1);
        if (name.equals("device") || name.equals("physfn") || name.equals("master") || name.startsWith("lower_")) {
            addFile(path, target, evidence);
        } else if (target.endsWith("/" + name) && !name.startsWith("upper_")) {
            Place entry = locate(path, evidence);
            if (entry != null && entry.folder().name.equals(name)) {
                locate(target, evidence);
            }
        }
    }

    private @Nullable Place locate(String directory, Evidence evidence) {
        String[] names = directory.split("/", -1);
        int count = directory.endsWith("/") ? names.length - 1 : names.length;
        Walk walk = new Walk(evidence);
        int at = 0;
        while (at < count) {
            at += walk.step(names, at, count);
        }
        Folder folder = walk.device != null ? walk.device : walk.function;
        if (folder == null) {
            return null;
        }
        StringBuilder within = new StringBuilder();
        for (int rest = walk.end; rest < count; rest++) {
            within.append(names[rest]).append('/');
        }
        return new Place(folder, within.toString());
    }

    /** The way down one path. */
    private final class Walk {
        private final Evidence evidence;
        private final List<Bdf> bridges = new ArrayList<>();
        private @Nullable Bdf hostBridge;
        private @Nullable Folder function;
        private @Nullable Folder device;
        private int end;

        Walk(Evidence evidence) {
            this.evidence = evidence;
        }

        /** Returns how many names it has used. */
        int step(String[] names, int at, int count) {
            String name = names[at];
            Map<String, Folder> list = device == null && at + 1 < count ? listNamed(name) : null;
            if (list != null) {
                enterDevice(list, names, at);
                return 2;
            }
            if (device == null
                    && name.length() >= 12
                    && name.charAt(name.length() - 2) == '.'
                    && name.charAt(name.length() - 5) == ':') {
                enterFunction(name, at > 1 && names[at - 2].equals("pci"), at);
            } else if (name.startsWith("pci") && name.indexOf(':') > 0) {
                hostBridge = Bdf.tryParse(name.substring(3) + ":00.0");
                bridges.clear();
            } else if (function != null && device == null && name.contains(".sf.")) {
                Bdf parent = function.address;
                function = open(functions, name);
                function.address = parent;
                function.isSubFunction = true;
                end = at + 1;
            } else if (device != null && at == end && name.equals("device")) {
                // The link was copied as a folder, which does not tell the function's address.
                function =
                        device.function != null ? device.function : open(functions, names[at - 2] + "/" + device.name);
                device.function = function;
                device = null;
                end = at + 1;
            }
            return 1;
        }

        private @Nullable Map<String, Folder> listNamed(String name) {
            return switch (name) {
                case "infiniband" -> hcas;
                case "net" -> netdevs;
                case "infiniband_verbs" -> verbs;
                case "slots" -> slots;
                default -> null;
            };
        }

        private void enterDevice(Map<String, Folder> list, String[] names, int at) {
            device = open(list, names[at + 1]);
            device.isVirtual |= at > 0 && names[at - 1].equals("virtual");
            device.isListed |= at == 0 || names[at - 1].equals("class");
            // One step may lie between them, as virtio0 does. More, as for USB, and the function is only a controller.
            if (function != null && at - end <= 1 && (device.function == null || device.function.address == null)) {
                device.function = function;
            }
            end = at + 2;
        }

        private void enterFunction(String name, boolean listed, int at) {
            Folder known = functions.get(name);
            Bdf address = known != null ? known.address : Bdf.tryParse(name);
            if (address == null) {
                return;
            }
            Folder above = function;
            function = open(functions, name);
            function.address = address;
            function.isListed |= listed;
            if (hostBridge != null && function.path == null) {
                function.path = PciPath.through(hostBridge, bridges);
                function.bridgeAbove = above;
            }
            bridges.add(address);
            end = at + 1;
        }

        private Folder open(Map<String, Folder> list, String name) {
            Folder folder = list.computeIfAbsent(name, Folder::new);
            folder.firstSeen = folder.firstSeen == null ? evidence : folder.firstSeen;
            return folder;
        }
    }

    public boolean holdsDevices() {
        return !functions.isEmpty() && !hcas.isEmpty() && !netdevs.isEmpty();
    }

    /** Hands over the facts, each with its line. {@code known} are claims that came from outside /sys. */
    public void report(List<Claims.Claim<?>> known, BiConsumer<Fact, Evidence> out) {
        functions.values().forEach(SysfsTree::findAddress);
        hcas.values().forEach(this::findFunction);
        netdevs.values().forEach(this::findFunction);
        SysfsClaims claims = new SysfsClaims(known);
        new SysfsPci(this, claims, out).report();
        new SysfsRdma(this, claims, out).report();
        new SysfsNet(this, claims).report();
        SysfsRoce.report(this, out);
        if (!known.isEmpty()) {
            out.accept(new Claims("", known), known.get(known.size() - 1).evidence());
        }
    }

    private static void findAddress(Folder function) {
        if (function.address == null) {
            function.address = Bdf.tryParse(function.text("uevent/PCI_SLOT_NAME"));
        }
    }

    private void findFunction(Folder device) {
        Folder.Value link = device.values.get("device");
        Bdf address = link == null ? null : Bdf.tryParse(link.lastName());
        if (device.function == null && link != null && address != null) {
            device.function = functions.computeIfAbsent(link.lastName(), Folder::new);
            device.function.address = address;
        }
    }
}

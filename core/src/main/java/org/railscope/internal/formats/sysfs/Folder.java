package org.railscope.internal.formats.sysfs;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.PciPath;
import org.railscope.result.Evidence;

/** The folder of one device in sysfs, by whichever paths it was reached. */
final class Folder {
    final String name;

    /** By their path within the folder. Of a uevent file, each key counts as a file: {@code uevent/DEVTYPE}. */
    final Map<String, Value> values = new LinkedHashMap<>();

    /** For an RDMA device or netdev, the function that it belongs to. */
    @Nullable
    Folder function;

    /** For a function. A sub-function has its parent's. */
    @Nullable
    Bdf address;

    @Nullable
    PciPath path;

    @Nullable
    Folder bridgeAbove;

    boolean isSubFunction;
    boolean isVirtual;
    /** Whether a folder that lists all devices of its kind has it. */
    boolean isListed;

    @Nullable
    Evidence firstSeen;

    /** A file's first line, or a link's target. */
    record Value(String text, Evidence evidence) {
        String lastName() {
            return text.substring(text.lastIndexOf('/') + 1);
        }
    }

    Folder(String name) {
        this.name = name;
    }

    /** Empty when the file was not seen. */
    String text(String file) {
        Value value = values.get(file);
        return value == null ? "" : value.text();
    }

    /** What a link leads to, also where the copy holds that folder in its place. */
    @Nullable
    Value reference(String link, String ueventKey) {
        return values.containsKey(link) ? values.get(link) : values.get(link + "/uevent/" + ueventKey);
    }
}

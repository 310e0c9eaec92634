package org.railscope.internal.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells where, in a file's name, a copy of /sys begins. Its files hold one value each, so only the path gives them meaning. */
public final class SysfsNames {
    private static final Pattern START = Pattern.compile(
            "(?:^|(?<=/))(?:"
                    + "sys/(?=(?:class|devices|bus|block|dev|module|kernel|firmware|fs|power|hypervisor)/)"
                    + "|(?=class/(?:infiniband\\w{0,6}|net|pci_bus)/|devices/(?:(?:[^/]{1,80}/){0,8}pci\\p{XDigit}{4,5}:|virtual/)|bus/pci/"
                    + "|infiniband/[^/]{1,64}/(?:ports/\\d|device(?:/|$)|(?:node_\\w{4}|sys_image_guid|fw_ver|hca_type|hw_rev|board_id|uevent)$)"
                    + "|net/[^/]{1,16}/(?:device(?:/|$)|bonding|statistics/|queues/|(?:address|addr_len|mtu|operstate|carrier|type|ifindex"
                    + "|iflink|dev_port|dev_id|flags|speed|duplex|master|parent|pkey|mode|uevent|phys_\\w{7,9}|lower_[^/]{1,16})$)))");

    /** No file in sysfs is named so, and someone's sys/kernel/dmesg.txt is a log. */
    private static final Pattern SAVED_FILE =
            Pattern.compile("\\.(?:txt|log|out|err|xml|json|gz|tgz|xz|zst|bz2|tar|zip)$");

    private SysfsNames() {}

    /**
     * A name in two halves.
     *
     * @param root the folder that holds the copy: empty, or ending with a slash
     * @param path the rest, without {@code sys/}
     */
    public record Split(String root, String path) {}

    /** Null when the name lies in no such copy. */
    public static @Nullable Split split(String name, boolean isLink) {
        int last = name.lastIndexOf('/');
        if (last < 0 || SAVED_FILE.matcher(name).find(Math.max(last, name.length() - 5))) {
            return null;
        }
        // A link may stand for a device's whole folder.
        Matcher start = START.matcher(isLink ? name + "/uevent" : name);
        return start.find() && start.end() <= name.length()
                ? new Split(name.substring(0, start.start()), name.substring(start.end()))
                : null;
    }

    /** The name, with all that lies within a copy of /sys replaced by {@code sys}: {@code ib0} there is no host's folder. */
    public static String outside(String name) {
        Split split = split(name, true);
        return split == null ? name : split.root() + "sys";
    }
}

package org.railscope.internal.model;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells where, in a file's name, a copy of /sys begins. Its files hold one value each, so only the path gives them meaning. */
public final class SysfsNames {
    private static final Pattern START = Pattern.compile(
            "(?:^|(?<=/))(?:"
                    + "sys/(?=(?:class|devices|bus|block|dev|module|kernel|firmware|fs|power|hypervisor)/)"
                    + "|(?=class/(?:infiniband\\w{0,6}|net|pci_bus)/|devices/(?:pci\\p{XDigit}{4,5}:|virtual/)|bus/pci/"
                    + "|infiniband/[^/]{1,64}/(?:ports/\\d|device(?:/|$)|(?:node_\\w{4}|sys_image_guid|fw_ver|hca_type|hw_rev|board_id|uevent)$)"
                    + "|net/[^/]{1,16}/(?:device(?:/|$)|bonding|statistics/|queues/|(?:address|addr_len|mtu|operstate|carrier|type|ifindex"
                    + "|iflink|dev_port|dev_id|flags|speed|duplex|master|parent|pkey|mode|uevent|phys_\\w{7,9}|lower_[^/]{1,16})$)))");

    private SysfsNames() {}

    /**
     * A name in two halves.
     *
     * @param root the folder that holds the copy: empty, or ending with a slash
     * @param path the rest, without {@code sys/}
     */
    public record Split(String root, String path) {}

    /** Null when the name lies in no such copy. */
    public static @Nullable Split split(String name) {
        Matcher start = START.matcher(name);
        return start.find() ? new Split(name.substring(0, start.start()), name.substring(start.end())) : null;
    }

    /** The name, with all that lies within a copy of /sys replaced by {@code sys}: {@code ib0} there is no host's folder. */
    public static String outside(String name) {
        Split split = split(name);
        return split == null ? name : split.root() + "sys";
    }
}

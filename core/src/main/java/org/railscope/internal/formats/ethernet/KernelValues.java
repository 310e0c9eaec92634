package org.railscope.internal.formats.ethernet;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.railscope.internal.formats.Block;
import org.railscope.internal.input.Line;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.NodeListing;

/** Values from sysfs and sysctl beside their paths, as a snapshot, {@code grep .} or {@code sysctl -a} prints them. */
final class KernelValues implements Block {
    private static final String IS = "(?:\\t|: ?| = )";
    private static final String HCA_PORT = "([\\w.-]{1,64})/ports/(\\d{1,3})/hw_counters";
    private static final Pattern IN_COMMAND = Pattern.compile(HCA_PORT);
    private static final Pattern COUNTER = Pattern.compile("(?:^|/)" + HCA_PORT + "/(\\w{1,60})" + IS + "(\\d{1,20})$");
    private static final Pattern ECN =
            Pattern.compile("/([\\w.-]{1,15})/ecn/roce_(?:([nr])p/enable/([0-7])|np/cnp_dscp)" + IS + "(\\d{1,2})$");
    private static final Pattern CLASS_FILE = Pattern.compile("/([\\w.-]{1,64})/tc/1/traffic_class");
    private static final Pattern GLOBAL_CLASS = Pattern.compile("Global tclass=(-1|\\d{1,3})$");
    private static final Pattern SYSCTL = Pattern.compile(
            "(?:net\\.ipv4\\.conf\\.|/proc/sys/net/ipv4/conf/)([\\w./-]{1,15})[./](arp_ignore|arp_filter|rp_filter)"
                    + IS + "(\\d)");

    private final Notes notes;

    KernelValues(Notes notes) {
        this.notes = notes;
    }

    static boolean starts(String text) {
        return text.contains("/hw_counters/")
                || text.contains("/ecn/roce_")
                || text.contains("Global tclass=")
                || text.startsWith("net.ipv4.conf.")
                || text.startsWith("/proc/sys/net/ipv4/conf/");
    }

    static String hcaPortIn(String command) {
        Matcher path = IN_COMMAND.matcher(command);
        return path.find() ? path.group(1) + ":" + path.group(2) : NodeListing.UNNAMED;
    }

    @Override
    public boolean read(Line line) {
        String text = Words.cut(line.text().strip(), 2000);
        if (!starts(text)) {
            return false;
        }
        Matcher counter = COUNTER.matcher(text);
        Matcher ecn = ECN.matcher(text);
        Matcher forced = GLOBAL_CLASS.matcher(text);
        Matcher sysctl = SYSCTL.matcher(text);
        if (counter.find()) {
            notes.countKnown(counter.group(1) + ":" + counter.group(2), counter.group(3), counter.group(4), line);
        } else if (ecn.find()) {
            readEcn(ecn, line);
        } else if (forced.find()) {
            Matcher file = CLASS_FILE.matcher(text + " " + line.command());
            notes.put(
                    file.find() ? file.group(1) : NodeListing.UNNAMED,
                    Knob.FORCED_CLASS,
                    Integer.parseInt(forced.group(1)),
                    line);
        } else if (sysctl.matches() && !sysctl.group(1).equals("default")) {
            Knob<Integer> knob = switch (sysctl.group(2)) {
                case "arp_ignore" -> Knob.ARP_IGNORE;
                case "arp_filter" -> Knob.ARP_FILTER;
                default -> Knob.RP_FILTER;
            };
            // sysctl writes the dot in a VLAN's name as a slash.
            String port = sysctl.group(1).equals("all")
                    ? NodeListing.ALL
                    : sysctl.group(1).replace('/', '.');
            notes.put(port, knob, Integer.parseInt(sysctl.group(3)), line);
        }
        return true;
    }

    private void readEcn(Matcher ecn, Line line) {
        int value = Integer.parseInt(ecn.group(4));
        if (ecn.group(2) == null) {
            notes.put(ecn.group(1), Knob.CNP_DSCP, value, line);
        } else {
            List<Knob<Boolean>> knobs = ecn.group(2).equals("n") ? Knob.SENDS_CNP : Knob.OBEYS_CNP;
            notes.put(ecn.group(1), knobs.get(Integer.parseInt(ecn.group(3))), value != 0, line);
        }
    }
}

package org.railscope.internal.formats.net;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.formats.Listing;
import org.railscope.internal.formats.Values;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.Bdf;
import org.railscope.internal.model.wiring.Netdev;
import org.railscope.internal.model.wiring.Part;
import org.railscope.internal.model.wiring.Trait;

/** {@code ethtool NAME} and {@code ethtool -i NAME}. The second does not print the name, so the command or the file's name must. */
public final class Ethtool implements Block {
    public static final Format SETTINGS = new Format("ethtool", Origin.NODE, List.of("Settings for "), Ethtool::new);
    public static final Format DRIVER =
            Format.ofLines("ethtool", Origin.NODE, List.of("bus-info:", "driver: mlx5e_rep"), Ethtool::readDriver);

    private static final int LONGEST_LINES = 200;
    private static final Pattern HEADING = Pattern.compile("Settings for ([\\w.-]{1,15}):");
    private static final Pattern TYPED = Pattern.compile("ethtool (?:-i|--driver) ([\\w.-]{1,15})(?: *\\|[^;&]*)?$");
    /** As a sosreport names it: {@code ethtool_-i_eth0}. */
    private static final Pattern SAVED =
            Pattern.compile("ethtool[_ -]{1,2}i[_ -]([\\w.-]{1,15}?)(?:\\.(?:txt|log|out))?$");

    private final Listing listing;
    private @Nullable Part netdev;
    private int lines;

    private Ethtool(FactSink out) {
        listing = new Listing(out);
    }

    @Override
    public boolean read(Line line) {
        String text = line.text().strip();
        Matcher heading = HEADING.matcher(text);
        if (heading.matches()) {
            netdev = Part.netdev(heading.group(1));
            lines = 0;
        } else if (netdev != null && text.startsWith("Link detected: ")) {
            listing.add(netdev, Trait.RUNNING, text.startsWith("Link detected: yes"), line);
            return false;
        }
        return netdev != null && ++lines < LONGEST_LINES;
    }

    @Override
    public void close() {
        listing.close();
    }

    private static void readDriver(Line line, FactSink out) {
        List<String> words = Values.words(line.text());
        if (!words.get(0).equals("bus-info:") && !words.get(0).equals("driver:")) {
            return;
        }
        out.recognised();
        Matcher name = line.command().isEmpty()
                ? SAVED.matcher(line.evidence().file())
                : TYPED.matcher(line.command().strip());
        if (name.find()) {
            Listing listing = new Listing(out);
            Part netdev = Part.netdev(name.group(1));
            listing.add(netdev, Trait.ADDRESS, Bdf.tryParse(Values.after("bus-info:", words)), line);
            listing.add(netdev, Trait.KIND, words.contains("mlx5e_rep") ? Netdev.Kind.REPRESENTOR : null, line);
            listing.close();
        }
    }
}

package org.railscope.internal.formats.ib;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.formats.Block;
import org.railscope.internal.formats.FactSink;
import org.railscope.internal.formats.Format;
import org.railscope.internal.input.Line;
import org.railscope.internal.knowledge.Origin;
import org.railscope.internal.model.fabric.Address;
import org.railscope.internal.model.fabric.SignalReading;

/** {@code ibdiagnet2.cables}: each module's temperature and received light, against its own alarm limits. */
final class IbdiagnetModules implements Block {
    static final Format FORMAT = new Format("ibdiagnet2", Origin.NODE, List.of(" Port Name="), IbdiagnetModules::new);

    // Port=1 Lid=0x0018 GUID=0x1c34da0300000460 Port Name=leaf01/U1/P1/1/1
    private static final Pattern HEADING =
            Pattern.compile("Port=(\\d{1,3}) Lid=\\w++ GUID=(0x\\p{XDigit}{16}) Port Name=");
    private static final Pattern DEGREES = Pattern.compile("(-?\\d{1,3})C");
    /** A level that was not read has negative milliwatts. */
    private static final Pattern LIGHT = Pattern.compile("(?:inf|[\\d.]{1,12}) mW, (-?\\d{1,5}(?:\\.\\d{1,6})?) dBm");

    /** No link works without light, so a dark lane is unused, or its link was down at the time. */
    private static final double DARK_DBM = -30;

    private final FactSink out;
    private final Map<String, Line> fields = new HashMap<>();
    private @Nullable Address address;

    private IbdiagnetModules(FactSink out) {
        this.out = out;
    }

    @Override
    public boolean read(Line line) {
        String text = line.text();
        Matcher heading = HEADING.matcher(text);
        if (address == null && heading.lookingAt()) {
            address = new Address(Numbers.guid(heading.group(2)), 0, Numbers.small(heading.group(1)));
            return true;
        }
        int colon = text.indexOf(": ");
        if (address != null && colon > 0) {
            fields.put(text.substring(0, colon), line);
        }
        return address != null && !text.isBlank() && !heading.lookingAt();
    }

    private String value(String name) {
        Line line = fields.get(name);
        return line == null ? "" : line.text().substring(name.length() + 1).strip();
    }

    /** Some versions print a negative level as its 16-bit pattern. */
    private static double signed(String number) {
        double value = Double.parseDouble(number);
        return value > Short.MAX_VALUE ? value - 65_536 : value;
    }

    @Override
    public void close() {
        Matcher degrees = DEGREES.matcher(value("Temperature"));
        Matcher hottest = DEGREES.matcher(value("AlarmTemperatureHighThresh"));
        if (degrees.matches() && hottest.matches() && signed(hottest.group(1)) > 0) {
            add(
                    "Temperature",
                    degrees.group() + ", limit " + hottest.group(),
                    signed(degrees.group(1)) - signed(hottest.group(1)));
        }
        String limit = value("RXPowerLowThresh");
        double least = limit.matches("-?\\d{1,5}(?:\\.\\d{1,6})?") ? signed(limit) : 0;
        for (int lane = 1; lane <= 4 && least < 0; lane++) {
            Matcher light = LIGHT.matcher(value("RX" + lane + " Power"));
            if (light.matches() && signed(light.group(1)) > DARK_DBM) {
                double level = signed(light.group(1));
                add("RX" + lane + " Power", level + " dBm, limit " + least, least - level);
            }
        }
    }

    private void add(String name, String words, double excess) {
        out.add(
                new SignalReading(
                        address, "", SignalReading.Measure.MODULE_LEVEL, name + " " + words, Math.max(0, excess)),
                Objects.requireNonNull(fields.get(name)));
    }
}

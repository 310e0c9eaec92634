package org.railscope.internal.model.cabling;

import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.fabric.Rate;
import org.railscope.internal.model.fabric.Speed;

/** A rate as written, and its nominal Gb/s, by which the spellings of different tools and people compare. */
public record LineRate(String text, double gbps) {
    private static final Pattern GENERATION = Pattern.compile(
            "(?i)(?:ib[- ]?)?(?:(\\d{1,2}) ?x ?)?(FDR10|[SDQFEHNX]DR)[- ]?(?:(\\d{1,2}) ?x|x ?(\\d{1,2})|(\\d{2,3}) ?(?:g\\S*)?)?");
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(\\d{1,7}(?:[.,]\\d{1,2})?) ?(?:([gmt])(?:e|b|be|bps|b/s|b/sec|bit/s|bit|ig|ige)?)?(?: \\(.*\\)| [SDQFEHNX]DR)?");
    private static final int USUAL_LANES = 4;

    /** A bare number this large is in Mb/s, as ethtool and SONiC write it. */
    private static final int LEAST_MBPS = 10_000;

    public static LineRate of(Rate rate) {
        return new LineRate(rate.toString(), rate.lanes() * nominal(rate.speed()));
    }

    public static LineRate ofGbps(double gbps) {
        return new LineRate((gbps == Math.rint(gbps) ? Long.toString((long) gbps) : Double.toString(gbps)) + "G", gbps);
    }

    /** Reads {@code 4xHDR}, {@code NDR}, {@code HDR100}, {@code 400G} and {@code 400 Gb/s}. */
    public static @Nullable LineRate tryParse(String text) {
        Matcher named = GENERATION.matcher(text);
        if (named.matches()) {
            int lanes = Stream.of(named.group(1), named.group(3), named.group(4))
                    .filter(Objects::nonNull)
                    .mapToInt(Integer::parseInt)
                    .findFirst()
                    .orElse(USUAL_LANES);
            return new LineRate(
                    text,
                    named.group(5) != null
                            ? Integer.parseInt(named.group(5))
                            : lanes * nominal(Objects.requireNonNull(Speed.named(named.group(2)))));
        }
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return null;
        }
        double value = Double.parseDouble(number.group(1).replace(',', '.'));
        String unit =
                number.group(2) != null ? number.group(2).toLowerCase(Locale.ROOT) : value >= LEAST_MBPS ? "m" : "g";
        return new LineRate(text, unit.equals("m") ? value / 1000 : unit.equals("t") ? value * 1000 : value);
    }

    private static double nominal(Speed speed) {
        return switch (speed) {
            case SDR -> 2.5;
            case DDR -> 5;
            case QDR -> 10;
            case FDR -> 14;
            default -> speed.dataGbps();
        };
    }

    @Override
    public String toString() {
        return text;
    }
}

package org.railscope.internal.model.fabric;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The generation of a lane, slowest first. */
public enum Speed {
    SDR(2),
    DDR(4),
    QDR(8),
    FDR10(10),
    FDR(13.64),
    EDR(25),
    HDR(50),
    NDR(100),
    XDR(200);

    private static final List<Speed> ALL = List.of(values());

    private final double dataGbps;

    Speed(double dataGbps) {
        this.dataGbps = dataGbps;
    }

    /** What one lane carries after encoding. */
    public double dataGbps() {
        return dataGbps;
    }

    public static @Nullable Speed named(String name) {
        for (Speed speed : ALL) {
            if (speed.name().equalsIgnoreCase(name)) {
                return speed;
            }
        }
        return null;
    }

    /** From a lane's signalling rate (53.125) or its nominal one (50), as different tools print it. */
    public static @Nullable Speed ofLane(String gbps) {
        return switch (gbps) {
            case "2.5" -> SDR;
            case "5", "5.0" -> DDR;
            case "10", "10.0" -> QDR;
            case "14", "14.0625" -> FDR;
            case "25", "25.78125" -> EDR;
            case "50", "53.125" -> HDR;
            case "100", "106.25" -> NDR;
            case "200", "212.5" -> XDR;
            default -> named(gbps);
        };
    }
}

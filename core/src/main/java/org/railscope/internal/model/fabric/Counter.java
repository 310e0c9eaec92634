package org.railscope.internal.model.fabric;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A port counter of the performance agent. */
@SuppressWarnings("EnumOrdinal") // Ordinals are used only in memory.
public enum Counter {
    SYMBOL_ERRORS("SymbolErrorCounter", 16),
    LINK_RECOVERIES("LinkErrorRecoveryCounter", 8),
    LINK_DOWNED("LinkDownedCounter", 8),
    RCV_ERRORS("PortRcvErrors", 16),
    INTEGRITY_ERRORS("LocalLinkIntegrityErrors", 4),
    BUFFER_OVERRUNS("ExcessiveBufferOverrunErrors", 4),
    REMOTE_PHYSICAL_ERRORS("PortRcvRemotePhysicalErrors", 16),
    RELAY_ERRORS("PortRcvSwitchRelayErrors", 16),
    XMIT_DISCARDS("PortXmitDiscards", 16),
    XMIT_CONSTRAINT_ERRORS("PortXmitConstraintErrors", 8),
    RCV_CONSTRAINT_ERRORS("PortRcvConstraintErrors", 8),
    VL15_DROPPED("VL15Dropped", 16),
    XMIT_WAIT("PortXmitWait", 32),
    /** In words of four bytes. */
    XMIT_DATA("PortXmitData", 32),
    RCV_DATA("PortRcvData", 32);

    public static final List<Counter> ALL = List.of(values());

    /** Those that blame the link at whose end they count. */
    public static final List<Counter> PHYSICAL = ALL.subList(0, REMOTE_PHYSICAL_ERRORS.ordinal());

    private static final Map<String, Counter> BY_NAME = byName();

    private final String title;
    private final int bits;

    Counter(String title, int bits) {
        this.title = title;
        this.bits = bits;
    }

    private static Map<String, Counter> byName() {
        // The names before infiniband-diags 1.5.
        Map<String, Counter> names = new HashMap<>(Map.of(
                "symbolerrors",
                SYMBOL_ERRORS,
                "linkrecovers",
                LINK_RECOVERIES,
                "linkdowned",
                LINK_DOWNED,
                "rcverrors",
                RCV_ERRORS,
                "xmtdiscards",
                XMIT_DISCARDS,
                "xmtwait",
                XMIT_WAIT,
                "linkintegrityerrors",
                INTEGRITY_ERRORS,
                "excbufoverrunerrors",
                BUFFER_OVERRUNS));
        for (Counter counter : ALL) {
            String name = counter.title.toLowerCase(Locale.ROOT);
            for (String suffix : List.of("", "ext", "extended")) {
                names.put(name + suffix, counter);
            }
        }
        return names;
    }

    /** Also by the name of its 64-bit twin, in any case and with or without underscores. */
    public static @Nullable Counter named(String name) {
        return BY_NAME.get(name.replace("_", "").toLowerCase(Locale.ROOT));
    }

    /** Where the short form of the counter stops. */
    public long ceiling() {
        return (1L << bits) - 1;
    }

    @Override
    public String toString() {
        return title;
    }
}

package org.railscope.internal.checks.env;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Fact;
import org.railscope.internal.model.NcclRelease;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Setting;
import org.railscope.internal.model.SettingGap;
import org.railscope.internal.model.Words;
import org.railscope.result.Evidence;

/**
 * The settings in force on one host.
 *
 * @param unknown the variables that are set to a value that the input does not tell, with the reason
 * @param ignored the lines of nccl.conf that have no effect
 * @param stated the release that the input or the user states
 */
record HostSettings(
        Map<String, Observed<Setting>> values,
        Map<String, String> unknown,
        List<Observed<SettingGap>> ignored,
        @Nullable NcclRelease stated) {
    static final String HCA = "NCCL_IB_HCA";
    static final String IFNAME = "NCCL_SOCKET_IFNAME";
    static final String GID_INDEX = "NCCL_IB_GID_INDEX";
    static final String ADDR_FAMILY = "NCCL_IB_ADDR_FAMILY";
    static final String COMM_ID = "NCCL_COMM_ID";

    /** After a test, or in an arm of {@code case}. */
    private static final String CONDITIONAL =
            "(?:.*(?:] ?&&|\\|\\||then |else ).*|[^(]*\\) *|\\s*(?:test|grep) .*&&.*)export .*";

    /** Applies the precedence of sources to the {@link Setting} and {@link SettingGap} facts that reach a host. */
    static HostSettings resolve(List<Observed<?>> lines, @Nullable NcclRelease stated) {
        HostSettings settings = new HostSettings(new TreeMap<>(), new TreeMap<>(), new ArrayList<>(), stated);
        Map<String, List<Claim>> byName = new TreeMap<>();
        for (Observed<?> seen : lines) {
            if (seen.fact() instanceof Setting set) {
                byName.computeIfAbsent(set.name(), name -> new ArrayList<>())
                        .add(new Claim(set.source(), set.value(), seen));
            } else if (seen.fact() instanceof SettingGap gap) {
                if (gap.kind() == SettingGap.Kind.IGNORED) {
                    settings.ignored.add(as(gap, seen));
                } else {
                    byName.computeIfAbsent(gap.name(), name -> new ArrayList<>())
                            .add(new Claim(gap.source(), null, seen));
                }
            }
        }
        byName.forEach(settings::settle);
        return settings;
    }

    private record Claim(Setting.Source source, @Nullable String value, Observed<?> seen) {}

    private void settle(String name, List<Claim> claims) {
        Setting.Source source =
                Collections.min(claims.stream().map(Claim::source).toList());
        List<Claim> rivals =
                claims.stream().filter(claim -> claim.source() == source).toList();
        // In nccl.conf the first line wins; in a script, the last.
        Claim winner = source.isConf()
                ? rivals.get(0)
                : Collections.max(
                        rivals,
                        Comparator.comparingLong(claim -> claim.seen().last().order()));
        Evidence line = winner.seen().evidence();
        if (rivals.stream().anyMatch(rival -> contests(rival, winner))) {
            unknown.put(
                    name,
                    "it has several values, by rank, branch or file (see " + line.file() + ":" + line.line() + ")");
        } else if (source == Setting.Source.SCRIPT
                && rivals.size() == 1
                && line.text().matches(CONDITIONAL)) {
            unknown.put(name, line.file() + ":" + line.line() + " sets it only on a condition");
        } else if (winner.seen().fact() instanceof Setting setting) {
            values.put(name, as(setting, winner.seen()));
        } else if (winner.seen().fact() instanceof SettingGap gap && gap.kind() == SettingGap.Kind.COMPUTED) {
            unknown.put(name, line.file() + ":" + line.line() + " sets it in a branch, or to no plain value");
        } else {
            List<Claim> files =
                    claims.stream().filter(claim -> claim.source().isConf()).toList();
            if (!files.isEmpty()) {
                settle(name, files);
            }
        }
    }

    /** An indented line of a script may stand in a branch that is not taken. */
    private static boolean contests(Claim rival, Claim winner) {
        if (Objects.equals(rival.value(), winner.value()) || winner.source() == Setting.Source.OPTION) {
            return false;
        }
        return !rival.seen().first().inSameFile(winner.seen().first())
                || winner.source() == Setting.Source.LOG
                || winner.source() == Setting.Source.POD
                || (winner.source() == Setting.Source.SCRIPT
                        && winner.seen().evidence().text().matches("\\s.*|" + CONDITIONAL));
    }

    private static <F extends Fact> Observed<F> as(F fact, Observed<?> seen) {
        return new Observed<>(fact, seen.printer(), seen.hostInferred(), seen.first(), seen.last(), seen.count());
    }

    HostSettings defaults() {
        return new HostSettings(Map.of(), Map.of(), List.of(), stated);
    }

    NcclRelease release() {
        return stated == null ? NcclRelease.NEWEST : stated;
    }

    /** Empty when unset. */
    String text(String name) {
        Observed<Setting> set = values.get(name);
        return set == null ? "" : set.fact().value();
    }

    long number(String name, long whenUnset) {
        return text(name).isEmpty() ? whenUnset : CNumbers.parse(text(name), 0);
    }

    String assignment(String name) {
        return name + "=" + Words.shorten(text(name), 200);
    }

    boolean disablesRdma() {
        return number("NCCL_IB_DISABLE", 0) != 0 || text("NCCL_NET").equalsIgnoreCase("Socket");
    }
}

package org.railscope.internal.checks.env;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.NcclRelease;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Setting;
import org.railscope.internal.model.SettingGap;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.wiring.HostWiring;

/** A host with the settings that reach it. */
record EnvHost(HostWiring wiring, HostSettings settings) {
    /** The name of a host of which only settings are known. */
    static final String ANY = "(any host)";

    /** The hosts that are described, and those that only print settings. {@code options} outrank the input. */
    static List<EnvHost> all(
            Facts facts, List<HostWiring> described, List<Observed<Setting>> options, @Nullable NcclRelease asked) {
        Map<String, List<Observed<?>>> named = new LinkedHashMap<>();
        List<Observed<?>> unplaced = new ArrayList<>(options);
        Stream.<List<? extends Observed<?>>>of(
                        facts.all(Setting.class),
                        facts.all(SettingGap.class),
                        facts.all(
                                Version.class,
                                version -> version.software() == Version.Software.NCCL
                                        || version.software() == Version.Software.NCCL_WHEEL))
                .flatMap(List::stream)
                .forEach(seen -> (seen.host() == null
                                ? unplaced
                                : named.computeIfAbsent(seen.host(), name -> new ArrayList<>()))
                        .add(seen));

        List<HostWiring> hosts =
                new ArrayList<>(described.stream().map(PortStates::filledIn).toList());
        boolean isLoneUnnamed = hosts.size() == 1 && hosts.get(0).name() == null && named.size() <= 1;
        if (isLoneUnnamed) {
            named.values().forEach(unplaced::addAll);
        } else {
            Set<String> others = new LinkedHashSet<>(named.keySet());
            hosts.forEach(host -> others.remove(host.name()));
            others.forEach(name -> hosts.add(undescribed(name)));
        }
        if (hosts.isEmpty()) {
            hosts.add(undescribed(null));
        }
        Set<String> ownFiles = new HashSet<>();
        hosts.stream().filter(host -> host.name() == null).forEach(host -> ownFiles.addAll(host.files()));
        // One job loads one NCCL, so what one host prints holds for those that print nothing.
        NcclRelease shared =
                release(Stream.concat(unplaced.stream(), named.values().stream().flatMap(List::stream))
                        .toList());
        List<EnvHost> all = new ArrayList<>();
        for (HostWiring host : hosts) {
            List<Observed<?>> lines = new ArrayList<>(named.getOrDefault(host.name(), List.of()));
            unplaced.stream()
                    .filter(seen -> !ownFiles.contains(seen.evidence().file())
                            || host.files().contains(seen.evidence().file()))
                    .forEach(lines::add);
            NcclRelease own = release(lines);
            all.add(new EnvHost(host, HostSettings.resolve(lines, asked != null ? asked : own != null ? own : shared)));
        }
        return all;
    }

    private static HostWiring undescribed(@Nullable String name) {
        return new HostWiring(name, List.of(ANY), List.of(), List.of(), false, List.of(), false, List.of());
    }

    /** The one that was loaded, or else the one that is installed. */
    private static @Nullable NcclRelease release(List<Observed<?>> lines) {
        NcclRelease installed = null;
        for (Observed<?> seen : lines) {
            if (seen.fact() instanceof Version version) {
                if (version.software() == Version.Software.NCCL) {
                    return NcclRelease.tryParse(version.number());
                }
                installed = NcclRelease.tryParse(version.number());
            }
        }
        return installed;
    }

    String name() {
        return wiring.label();
    }
}

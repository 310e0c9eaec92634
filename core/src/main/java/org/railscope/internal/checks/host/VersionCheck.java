package org.railscope.internal.checks.host;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.Version;
import org.railscope.internal.model.Version.Software;
import org.railscope.result.Confidence;

/** Compares the versions that must agree. */
public final class VersionCheck {
    private static final String FM_MISMATCH = "nvlink.fm-version-mismatch";

    /** The first driver branch for each major CUDA release. */
    private static final Map<String, Integer> OLDEST_DRIVER = Map.of("11", 450, "12", 525, "13", 580);

    private final Facts facts;
    private final List<Candidate> found = new ArrayList<>();

    private VersionCheck(Facts facts) {
        this.facts = facts;
    }

    public static List<Candidate> run(Facts facts) {
        VersionCheck check = new VersionCheck(facts);
        if (facts.has(Version.class)) {
            check.compareFabricManager();
            check.compareDriverParts();
            check.compareNccl();
        }
        return check.found;
    }

    private List<Observed<Version>> all(Software software) {
        return facts.all(Version.class, version -> version.software() == software);
    }

    /** A log can span upgrades, so only the last version in each file counts. */
    private List<Observed<Version>> latest(Software software) {
        Map<String, Observed<Version>> latest = new LinkedHashMap<>();
        for (Observed<Version> version : all(software)) {
            latest.merge(
                    version.place() + version.evidence().file(),
                    version,
                    (one, other) -> one.last().order() > other.last().order() ? one : other);
        }
        return List.copyOf(latest.values());
    }

    private static List<Observed<Version>> beside(Observed<Version> version, List<Observed<Version>> others) {
        return others.stream().filter(version::mayShareHost).toList();
    }

    private static Optional<Observed<Version>> equalTo(Observed<Version> version, List<Observed<Version>> others) {
        return others.stream()
                .filter(other -> other.fact().number().equals(version.fact().number()))
                .findFirst();
    }

    private void compareFabricManager() {
        List<Observed<Version>> drivers = Stream.of(
                        Software.LOADED_DRIVER, Software.INSTALLED_DRIVER, Software.DRIVER_LIBRARIES)
                .map(this::latest)
                .filter(versions -> !versions.isEmpty())
                .findFirst()
                .orElse(List.of());
        List<Observed<Version>> managers = latest(Software.FABRIC_MANAGER);
        for (Observed<Version> manager : managers) {
            List<Observed<Version>> own = beside(manager, drivers);
            Optional<Observed<Version>> equal = equalTo(manager, own);
            boolean anotherFits = beside(manager, managers).stream()
                    .anyMatch(other -> equalTo(other, own).isPresent());
            if (equal.isPresent()) {
                found.add(Candidate.ruledOut(
                                FM_MISMATCH,
                                "a driver / Fabric Manager mismatch: both are "
                                        + manager.fact().number(),
                                manager)
                        .cite(equal.get().evidence()));
            } else if (!own.isEmpty() && !anotherFits) {
                String summary = "Fabric Manager is " + manager.fact().number() + " and the driver "
                        + own.get(0).fact().number();
                found.add(Candidate.cause(FM_MISMATCH, Confidence.LIKELY, summary, manager)
                        .cite(own.get(0).evidence()));
            }
        }
    }

    private void compareDriverParts() {
        List<Observed<Version>> loadedDrivers = latest(Software.LOADED_DRIVER);
        List<Observed<Version>> allLibraries = all(Software.DRIVER_LIBRARIES);
        List<Observed<Version>> allInstalled = all(Software.INSTALLED_DRIVER);
        List<Observed<Version>> torchBuilds = all(Software.TORCH_CUDA);
        for (Observed<Version> loaded : loadedDrivers) {
            String running = "The loaded driver is " + loaded.fact().number();
            List<Observed<Version>> libraries = beside(loaded, allLibraries);
            if (differs(loaded, libraries, loadedDrivers)) {
                found.add(Candidate.cause(
                                "driver.version-mismatch",
                                Confidence.LIKELY,
                                running + ", but its packages are "
                                        + libraries.get(0).fact().number(),
                                libraries.get(0))
                        .cite(loaded.evidence()));
            }
            List<Observed<Version>> installed = beside(loaded, allInstalled);
            if (differs(loaded, installed, loadedDrivers)) {
                found.add(Candidate.cause(
                                "driver.version-mismatch",
                                Confidence.LIKELY,
                                running + ", but the module on disk is "
                                        + installed.get(0).fact().number(),
                                installed.get(0))
                        .cite(loaded.evidence())
                        .when(Condition.needs("driver.version-mismatch|driver.error|cuda.no-device", Role.WARNING)));
            }
            for (Observed<Version> torch : beside(loaded, torchBuilds)) {
                int needed = OLDEST_DRIVER.getOrDefault(torch.fact().number().split("\\.", -1)[0], 0);
                if (Integer.parseInt(loaded.fact().number(), 0, 3, 10) < needed) {
                    String summary = running + ", but PyTorch's CUDA "
                            + torch.fact().number() + " needs " + needed + " or later";
                    found.add(Candidate.cause("driver.too-old", Confidence.LIKELY, summary, torch)
                            .cite(loaded.evidence())
                            .when(Condition.needs("driver.too-old|cuda.no-device|cuda.error", Role.WARNING)));
                }
            }
        }
    }

    private static boolean differs(
            Observed<Version> loaded, List<Observed<Version>> parts, List<Observed<Version>> loadedDrivers) {
        return !parts.isEmpty()
                && beside(loaded, loadedDrivers).stream()
                        .noneMatch(driver -> equalTo(driver, parts).isPresent());
    }

    private void compareNccl() {
        twoOf(all(Software.NCCL_WHEEL))
                .ifPresent(pair ->
                        found.add(ncclMismatch("Two NCCL wheels are installed: ", pair, "nccl.version-mismatch")));
        twoOf(all(Software.NCCL))
                .ifPresent(pair ->
                        found.add(ncclMismatch("The processes load different NCCL releases: ", pair, "nccl.error")
                                .weak(true)));
    }

    private static Optional<List<Observed<Version>>> twoOf(List<Observed<Version>> versions) {
        return versions.stream()
                .filter(version ->
                        !version.fact().number().equals(versions.get(0).fact().number()))
                .findFirst()
                .map(other -> List.of(versions.get(0), other));
    }

    private static Candidate ncclMismatch(String what, List<Observed<Version>> pair, String neededTag) {
        return Candidate.cause(
                        "nccl.version-mismatch",
                        Confidence.POSSIBLE,
                        what + pair.get(0).fact().number() + " and "
                                + pair.get(1).fact().number(),
                        pair.get(0))
                .cite(pair)
                .when(Condition.needs(neededTag, Role.WARNING));
    }
}

package org.railscope.internal.checks.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.knowledge.Tags;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.ProcessLimit;
import org.railscope.internal.model.Setting;
import org.railscope.internal.model.rdma.NcclPorts;
import org.railscope.internal.model.rdma.RdmaPort;
import org.railscope.result.Action;
import org.railscope.result.Confidence;
import org.railscope.result.Owner;

/** Judges environment variables and resource limits. They are causes only beside a failure that they would explain. */
public final class SettingCheck {
    private static final String MEMLOCK = "host.memlock-limit";
    private static final String OPEN_FILES = "host.open-files-limit";

    /** RDMA pins every buffer; the usual defaults are 64 KiB, 8 MiB and 64 MiB. */
    private static final long SMALL_MEMLOCK_BYTES = 64L << 20;

    private static final long FEW_FILES = 4096;

    private SettingCheck() {}

    public static List<Candidate> run(Facts facts) {
        List<Candidate> found = new ArrayList<>();
        facts.all(Setting.class).forEach(setting -> judge(setting, facts).ifPresent(found::add));
        for (Observed<ProcessLimit> seen : facts.all(ProcessLimit.class)) {
            long value = seen.fact().value();
            if (seen.fact().resource() == ProcessLimit.Resource.LOCKED_BYTES && value <= SMALL_MEMLOCK_BYTES) {
                found.add(Candidate.cause(
                                MEMLOCK,
                                Confidence.LIKELY,
                                "The locked-memory limit is only " + value / 1024 + " KiB",
                                seen)
                        .weak(true)
                        .when(Condition.needs(MEMLOCK + "|nic.rdma-error|driver.peermem-missing", Role.WARNING)));
            } else if (seen.fact().resource() == ProcessLimit.Resource.OPEN_FILES && value <= FEW_FILES) {
                found.add(
                        Candidate.cause(OPEN_FILES, Confidence.LIKELY, "The limit on open files is only " + value, seen)
                                .when(Condition.needs(OPEN_FILES, Role.NOTHING)));
            }
        }
        return found;
    }

    private static Optional<Candidate> judge(Observed<Setting> seen, Facts facts) {
        String name = seen.fact().name();
        String value = seen.fact().value();
        if (name.equals("CUDA_VISIBLE_DEVICES") && (value.isEmpty() || value.equals("-1"))) {
            return Optional.of(
                    Candidate.cause("cuda.no-device", Confidence.LIKELY, "CUDA_VISIBLE_DEVICES hides every GPU", seen)
                            .when(Condition.needs("cuda.no-device", Role.WARNING)));
        }
        if (name.equals("NCCL_IB_HCA")
                && everyEntry(value, "(?:eth|ib|bond)\\d.*|en[opsP]\\d.*|ibP?[ps]\\d.*np\\d")
                && !namesAnHca(value, facts)) {
            return Optional.of(Candidate.cause(
                            "nic.wrong-hca",
                            Confidence.LIKELY,
                            "NCCL_IB_HCA=" + value + " names IP interfaces, but it takes RDMA devices such as mlx5_0",
                            seen)
                    .remedy(Owner.USER, Action.FIX_CONFIG)
                    .when(Condition.unless(Tags.IB_DISABLED, Role.WARNING))
                    .weak(true));
        }
        if (name.equals("NCCL_SOCKET_IFNAME") && everyEntry(value, "(?:mlx[45]|bnxt_re|irdma|rocep).*")) {
            return Optional.of(Candidate.cause(
                    "bootstrap.wrong-interface",
                    Confidence.LIKELY,
                    "NCCL_SOCKET_IFNAME=" + value + " names RDMA devices, but it takes IP interfaces such as eth0",
                    seen));
        }
        return Optional.empty();
    }

    /** udev rules can give RDMA devices any name, ib0 among them. */
    private static boolean namesAnHca(String list, Facts facts) {
        List<String> entries = List.of(list.replace("=", "").split(",", -1));
        return Stream.concat(
                        facts.all(RdmaPort.class).stream()
                                .map(port -> port.fact().name()),
                        facts.all(NcclPorts.class).stream()
                                .flatMap(used -> used.fact().ports().stream())
                                .map(NcclPorts.Port::name))
                .anyMatch(port -> entries.stream().anyMatch(port::startsWith));
    }

    private static boolean everyEntry(String list, String shape) {
        return !list.startsWith("^")
                && Stream.of(list.replace("=", "").split(",", -1)).allMatch(entry -> entry.matches(shape));
    }
}

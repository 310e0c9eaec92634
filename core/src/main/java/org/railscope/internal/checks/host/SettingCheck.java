package org.railscope.internal.checks.host;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.railscope.internal.checks.Candidate;
import org.railscope.internal.knowledge.Condition;
import org.railscope.internal.knowledge.Role;
import org.railscope.internal.model.Facts;
import org.railscope.internal.model.Observed;
import org.railscope.internal.model.ProcessLimit;
import org.railscope.internal.model.Setting;
import org.railscope.result.Confidence;

/** Judges CUDA_VISIBLE_DEVICES and resource limits. They are causes only beside a failure that they would explain. */
public final class SettingCheck {
    private static final String MEMLOCK = "host.memlock-limit";
    private static final String OPEN_FILES = "host.open-files-limit";

    /** RDMA pins every buffer; the usual defaults are 64 KiB, 8 MiB and 64 MiB. */
    private static final long SMALL_MEMLOCK_BYTES = 64L << 20;

    private static final long FEW_FILES = 4096;

    private SettingCheck() {}

    public static List<Candidate> run(Facts facts) {
        List<Candidate> found = new ArrayList<>();
        facts.all(Setting.class).forEach(setting -> judge(setting).ifPresent(found::add));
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

    private static Optional<Candidate> judge(Observed<Setting> seen) {
        String name = seen.fact().name();
        String value = seen.fact().value();
        if (name.equals("CUDA_VISIBLE_DEVICES") && (value.isEmpty() || value.equals("-1"))) {
            return Optional.of(
                    Candidate.cause("cuda.no-device", Confidence.LIKELY, "CUDA_VISIBLE_DEVICES hides every GPU", seen)
                            .when(Condition.needs("cuda.no-device", Role.WARNING)));
        }
        return Optional.empty();
    }
}

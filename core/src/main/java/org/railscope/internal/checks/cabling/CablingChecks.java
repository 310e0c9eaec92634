package org.railscope.internal.checks.cabling;

import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.checks.fabric.Findings;
import org.railscope.internal.fabric.cabling.Plant;
import org.railscope.internal.model.cabling.Socket;

/** The plan judges the ports that it names, and symmetry the others. */
public final class CablingChecks {
    static final String MISCABLED = "fabric.miscabled";
    static final String MISSING = "fabric.link-missing";
    static final String DEGRADED = "fabric.link-degraded";

    private CablingChecks() {}

    /** {@code plan} is null when none was given. */
    public static void run(Plant plant, @Nullable PlanMatch plan, Findings findings) {
        if (plan != null) {
            PlanCheck.run(plant, plan, findings);
        } else if (!plant.cables().isEmpty()) {
            findings.notChecked("The cables against a plan, which --plan FILE gives", null);
        }
        Predicate<Socket> planned = socket -> plan != null && plan.at(socket) != null;
        RailCheck.run(plant, planned, findings);
        UplinkCheck.run(plant, planned, findings);
    }

    static Findings.Draft at(Findings.Draft draft, Socket... sockets) {
        Stream.of(sockets)
                .forEach(socket -> draft.at(socket.ref()).host(socket.box().host()));
        return draft;
    }
}

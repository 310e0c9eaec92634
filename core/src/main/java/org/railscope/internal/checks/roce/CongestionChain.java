package org.railscope.internal.checks.roce;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.roce.Knob;
import org.railscope.internal.model.roce.Knobs;
import org.railscope.internal.model.roce.Stated;

/** Follows a flow's congestion signals: the switches' ECN marks, and the CNPs that answer them. */
final class CongestionChain {
    static final String ID = "fabric.ecn-mismatch";

    private CongestionChain() {}

    static void follow(Flow flow, Knobs knobs, Verdicts out) {
        List<Hop> hops = List.copyOf(flow.hops().values());
        boolean anyLossless = hops.stream().anyMatch(Hop::isLossless);
        boolean marked = hops.stream().anyMatch(hop -> hop.end().onSwitch() && isOn(hop.ecn()));
        // Where the class goes astray, that is the finding, and the wrong queue's settings are beside the point.
        boolean astray =
                !anyLossless && hops.stream().anyMatch(hop -> !hop.paused().isEmpty());
        for (Hop hop : hops) {
            Stated<Boolean> ecn = hop.ecn();
            if (astray || (anyLossless && hop.isLossy())) {
                continue;
            }
            if (ecn == null) {
                out.notChecked(
                        hop.end(),
                        hop.end().onSwitch() ? "ECN marking" : "whether the NIC sends and obeys CNPs; add a snapshot");
            } else if (ecn.value()) {
                out.inOrder(hop.end(), "ECN is on for DSCP " + flow.dscp());
            } else if (marked) {
                String what = hop.end().onSwitch()
                        ? "the queue of DSCP " + flow.dscp() + " does not mark ECN, though other ports on the way do"
                        : "the NIC does not send or does not obey CNPs in priority " + hop.priority()
                                + ", though the switches mark ECN";
                out.add(ID, flow.source() == Flow.Source.STATED, hop.end(), what)
                        .cite(ecn.evidence());
            } else if (hop.end().onSwitch()) {
                String what = hop.isLossy()
                        ? "neither PFC nor ECN protects DSCP " + flow.dscp() + ", so congestion shows only as loss"
                        : "no switch marks ECN for DSCP " + flow.dscp() + ", so congestion is left to PFC";
                out.add(ID, false, hop.end(), what).cite(ecn.evidence());
            }
        }
        if (marked && !astray) {
            followCnps(flow, knobs, out);
        }
    }

    private static boolean isOn(@Nullable Stated<Boolean> ecn) {
        return ecn != null && ecn.value();
    }

    private static void followCnps(Flow flow, Knobs knobs, Verdicts out) {
        Map<Integer, Stated<Integer>> marks = new TreeMap<>();
        flow.senders().keySet().stream()
                .map(end -> knobs.own(end, Knob.CNP_DSCP))
                .filter(Objects::nonNull)
                .forEach(mark -> marks.putIfAbsent(mark.value(), mark));
        for (Stated<Integer> mark : marks.values()) {
            for (Hop hop : flow.hops().values()) {
                Stated<Knob.Trust> trust = knobs.get(hop.end(), Knob.TRUST);
                if (!hop.end().onSwitch() || trust == null || trust.value() != Knob.Trust.DSCP) {
                    continue;
                }
                Hop cnp = Hop.of(hop.end(), mark.value(), null, knobs);
                if (cnp.queue() != null
                        && Objects.equals(cnp.queue(), hop.queue())
                        && !(hop.isLossy() && !hop.paused().isEmpty())) {
                    out.add(
                                    ID,
                                    false,
                                    hop.end(),
                                    "CNPs (DSCP " + mark.value() + ") wait in queue " + cnp.queue()
                                            + ", behind the data that they should slow")
                            .cite(mark.evidence())
                            .cite(cnp.basis());
                }
            }
        }
    }
}

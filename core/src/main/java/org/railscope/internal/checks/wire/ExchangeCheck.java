package org.railscope.internal.checks.wire;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.railscope.internal.model.Words;
import org.railscope.internal.model.wire.Directory;
import org.railscope.internal.model.wire.Exchange;
import org.railscope.internal.model.wire.Frames;
import org.railscope.internal.model.wire.Quantities;
import org.railscope.result.Confidence;
import org.railscope.result.Flow.Event;

/** Says what happened to one end's requests. */
final class ExchangeCheck {
    /** Larger packets do not fit a path whose Ethernet MTU is the usual 1500. */
    private static final int STANDARD_PAYLOAD = 1024;

    private final Exchange exchange;
    private final String flow;
    private final List<WireFinding> found = new ArrayList<>();

    private ExchangeCheck(Exchange exchange, Directory names) {
        this.exchange = exchange;
        this.flow = Directory.label(names.name(exchange.from())) + " to " + Directory.label(names.name(exchange.to()))
                + ": ";
    }

    static List<WireFinding> run(Exchange exchange, Directory names, boolean anyCnp) {
        ExchangeCheck check = new ExchangeCheck(exchange, names);
        check.refusedRequests();
        Exchange.Stall stall = exchange.stall();
        if (stall != null) {
            check.stall(stall);
        }
        if (exchange.count(Event.RNR_NAK) > 0 && (stall == null || !stall.notReady())) {
            check.waits();
        }
        check.losses();
        check.doubts();
        check.congestion(anyCnp);
        return check.found;
    }

    private long count(Event event) {
        return exchange.count(event);
    }

    private WireFinding fault(String id, Confidence confidence, String summary, Event... evidence) {
        return WireFinding.fault(
                id,
                confidence,
                flow + summary,
                Stream.of(evidence).map(exchange::of).toArray(Frames[]::new));
    }

    private WireFinding warning(String id, String summary, Event... evidence) {
        return WireFinding.warning(
                id, flow + summary, Stream.of(evidence).map(exchange::of).toArray(Frames[]::new));
    }

    private void refusedRequests() {
        refused(
                Event.REMOTE_ACCESS_NAK,
                "a remote access error (NAK 0x62): a wrong R_Key, address range or permission",
                10);
        refused(
                Event.INVALID_REQUEST_NAK,
                "an invalid request (NAK 0x61): too long for its buffer, or an operation that is not enabled",
                9);
        refused(
                Event.REMOTE_OPERATION_NAK,
                "a remote operation error (NAK 0x63): the responder could not carry it out",
                11);
        if (count(Event.OTHER_NAK) > 0) {
            found.add(fault(
                    "wire.request-refused",
                    Confidence.CONFIRMED,
                    Words.count(count(Event.OTHER_NAK), "NAK") + " with an unusual code",
                    Event.OTHER_NAK));
        }
    }

    private void refused(Event nak, String why, int status) {
        if (count(nak) > 0) {
            found.add(fault(
                            "wire.request-refused",
                            Confidence.CONFIRMED,
                            "the responder refused " + Words.count(count(nak), "request") + " with " + why,
                            nak)
                    .note("It is not retried: the sender's work request fails with completion status " + status));
        }
    }

    private void stall(Exchange.Stall stall) {
        long rounds = stall.rounds().count();
        String psn = "PSN 0x" + Integer.toHexString(stall.psn());
        Integer allowed = stall.retriesAllowed();
        if (stall.notReady()) {
            found.add(
                    WireFinding.fault(
                                    "wire.rnr-exhausted",
                                    allowed != null ? Confidence.CONFIRMED : Confidence.LIKELY,
                                    flow + psn + " drew " + Words.count(rounds, "RNR NAK") + " and was never accepted ("
                                            + resent() + "): the receiver posted no buffer",
                                    stall.rounds())
                            .note(
                                    allowed != null
                                            ? "The connection allows " + allowed
                                                    + " RNR retries, so the sender fails with completion status 13"
                                            : "If the sender's rnr_retry was spent, it failed with completion status 13; the capture does not show that limit"));
            return;
        }
        found.add(WireFinding.fault(
                        "wire.unanswered",
                        Confidence.LIKELY,
                        flow + psn + " was resent " + rounds + " times, about "
                                + Quantities.seconds(stall.secondsApart())
                                + " apart, with no reply: the peer is gone, or the path drops the packet or its ACK",
                        stall.rounds())
                .note(
                        allowed != null && rounds >= allowed
                                ? "The connection allows " + allowed
                                        + " retries, so the sender fails with completion status 12"
                                : "When its retries run out, the sender fails with completion status 12")
                .noteIf(
                        !exchange.answered(),
                        "No reply to this flow is in the capture at all: check that both directions were captured")
                .noteIf(
                        stall.payloadBytes() > STANDARD_PAYLOAD
                                && exchange.traffic().marking().vl() == null
                                && !exchange.answered(),
                        "The packet carries " + stall.payloadBytes()
                                + " bytes, which needs jumbo frames on every hop"));
    }

    private void waits() {
        found.add(fault(
                        "wire.receiver-not-ready",
                        Confidence.CONFIRMED,
                        Words.count(count(Event.RNR_NAK), "RNR NAK") + " asking for a wait of "
                                + exchange.rnrWaitMillis() + " ms, " + resent()
                                + ": the receiving application posts its buffers late",
                        Event.RNR_NAK)
                .note("An RNR NAK is no fault of the network"));
    }

    private String resent() {
        return (count(Event.RETRANSMITTED) + count(Event.RESENT_INTO_GAP)) + " resent";
    }

    private void losses() {
        long naks = count(Event.SEQUENCE_NAK);
        long further = count(Event.NAK_WITHOUT_GAP);
        String cost = Words.count(naks, "sequence NAK") + ", " + resent();
        int before = found.size();
        if (count(Event.LOST) > 0) {
            found.add(fault(
                            "wire.loss",
                            Confidence.CONFIRMED,
                            Words.count(count(Event.LOST), "packet") + " lost before the capture point; " + cost,
                            Event.LOST,
                            Event.SEQUENCE_NAK)
                    .noteIf(
                            count(Event.RESENT_INTO_GAP) > 0,
                            "Resent: " + Words.count(count(Event.RETRANSMITTED), "visible repeat") + ", and "
                                    + count(Event.RESENT_INTO_GAP) + " in place of the lost")
                    .noteIf(
                            further > 0,
                            "No gap matches " + further
                                    + " of the NAKs: a resent packet was lost too, or one after the capture point"));
        } else if (further > 0) {
            found.add(fault(
                            "wire.loss",
                            Confidence.LIKELY,
                            "packets that passed the capture point in order were lost or reordered after it; " + cost,
                            Event.NAK_WITHOUT_GAP)
                    .note("A NAK names only the first packet missing, so more than " + further + " may be lost"));
        }
        if (count(Event.LATE) > 0) {
            reordering(
                    cost,
                    naks + count(Event.RETRANSMITTED) > 0 && found.size() == before && count(Event.RESPONSE_LOST) == 0);
        }
        if (naks > 0 && found.size() == before) {
            found.add(
                    fault("wire.loss", Confidence.LIKELY, "the responder missed packets; " + cost, Event.SEQUENCE_NAK)
                            .note(
                                    "The requests that it missed are not in the capture or cannot be told from another flow's, so the place of the loss is not known"));
        }
        if (count(Event.RESPONSE_LOST) + count(Event.READ_RESTARTED) > 0) {
            lostResponses();
        }
        boolean explained = exchange.stall() != null
                || count(Event.RNR_NAK) > 0
                || found.stream().skip(before).anyMatch(one -> one.confidence() != null);
        if (count(Event.RETRANSMITTED) > 0 && !explained) {
            repeats();
        }
    }

    private void reordering(String cost, boolean costly) {
        String late = Words.count(count(Event.LATE), "packet") + " came out of order";
        found.add(
                costly
                        ? fault(
                                "wire.reordering",
                                Confidence.LIKELY,
                                late + " and none is seen to be lost, yet " + cost,
                                Event.LATE,
                                Event.SEQUENCE_NAK)
                        : warning("wire.out-of-order", late, Event.LATE)
                                .note(
                                        "Adaptive routing, selective repeat and a capture from several queues all look like this"));
    }

    private void lostResponses() {
        long lost = count(Event.RESPONSE_LOST);
        long again = count(Event.RETRANSMITTED) + count(Event.READ_RESTARTED);
        found.add(fault(
                        "wire.loss",
                        lost > 0 ? Confidence.CONFIRMED : Confidence.LIKELY,
                        (lost > 0
                                        ? Words.count(lost, "read response") + " lost before the capture point"
                                        : "read responses did not reach the requester")
                                + "; " + Words.count(again, "request") + " made again (" + count(Event.READ_RESTARTED)
                                + " from inside a message), "
                                + Words.count(count(Event.RESPONSE_REPEATED), "response") + " repeated",
                        lost > 0 ? Event.RESPONSE_LOST : Event.READ_RESTARTED,
                        Event.READ_RESTARTED)
                .note("No NAK exists for a lost response: the requester asks again"));
    }

    private void repeats() {
        long timeouts = count(Event.TIMEOUT);
        if (exchange.doubled() || timeouts == 0) {
            found.add(
                    warning(
                                    "wire.duplicates",
                                    Words.count(count(Event.RETRANSMITTED), "request")
                                            + " came twice, too soon for a timeout",
                                    Event.RETRANSMITTED)
                            .note(
                                    "A mirror of both ingress and egress, or a capture on several interfaces, records a packet twice"));
        } else {
            found.add(fault(
                            "wire.timeout",
                            exchange.answered() ? Confidence.LIKELY : Confidence.POSSIBLE,
                            "the sender went back " + Words.count(timeouts, "time") + " with no NAK in sight, "
                                    + resent() + ": a last packet or its ACK was lost or slow",
                            Event.TIMEOUT)
                    .noteIf(!exchange.answered(), "No reply is tied to this flow, so a NAK may have gone unseen"));
        }
    }

    private void doubts() {
        if (count(Event.MISSED_BY_CAPTURE) > 0) {
            found.add(warning(
                    "wire.capture-missed",
                    "the capture lacks " + Words.count(count(Event.MISSED_BY_CAPTURE), "packet")
                            + " that the responder acknowledged; the network did not drop them",
                    Event.MISSED_BY_CAPTURE));
        }
        if (count(Event.UNEXPLAINED) > 0) {
            found.add(warning(
                    "wire.gap",
                    Words.count(count(Event.UNEXPLAINED), "PSN")
                            + " skipped, and nothing tells whether the network or the capture dropped them",
                    Event.UNEXPLAINED));
        }
        if (count(Event.PSN_JUMP) > 0) {
            found.add(warning(
                    "wire.psn-jump",
                    "the PSN jumps " + Words.count(count(Event.PSN_JUMP), "time")
                            + ": the QP number was used again, or the capture missed a long stretch",
                    Event.PSN_JUMP));
        }
    }

    private void congestion(boolean anyCnp) {
        if (count(Event.ECN_MARK) > 0 && !anyCnp) {
            found.add(fault(
                            "wire.congestion-ignored",
                            Confidence.POSSIBLE,
                            Words.count(count(Event.ECN_MARK), "packet")
                                    + " met congestion (ECN CE), and the capture holds no CNP that would slow the sender",
                            Event.ECN_MARK)
                    .note("Soft-RoCE sends no CNP, and a capture on a host or of one direction may not see them"));
            return;
        }
        List<String> signals = new ArrayList<>();
        for (Event signal : List.of(Event.ECN_MARK, Event.CNP, Event.FECN, Event.BECN)) {
            if (count(signal) > 0) {
                signals.add(Words.count(count(signal), signal == Event.ECN_MARK ? "ECN mark" : signal.name()));
            }
        }
        if (!signals.isEmpty()) {
            found.add(warning(
                    "wire.congestion",
                    "congestion control is at work: " + Words.join(signals),
                    Event.CNP,
                    Event.ECN_MARK,
                    Event.FECN,
                    Event.BECN));
        }
    }
}

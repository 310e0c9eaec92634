package org.railscope.internal.packet;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Flow;

/** The acknowledgements, read responses and CNPs that travel in one direction. They echo the PSNs of the other. */
final class Responses {
    final Volume volume = new Volume();
    final Sequence sequence = new Sequence(volume.events, Flow.Event.RESPONSE_LOST);
    double rnrWaitMillis;
    private boolean insideMessage;

    /** {@code requests} is null while the other direction has not been found. */
    void add(Packet packet, Opcode opcode, int mtu, @Nullable Requests requests) {
        volume.add(packet);
        int syndrome = packet.syndrome();
        if (Syndrome.isNak(syndrome)) {
            volume.events.add(Syndrome.event(syndrome), packet);
            rnrWaitMillis = Syndrome.isNotReady(syndrome) ? Syndrome.waitMillis(syndrome) : rnrWaitMillis;
        } else if (opcode.role() == Opcode.Role.READ_RESPONSE && opcode.reliable()) {
            addData(packet, opcode, mtu, requests);
        }
        // An acknowledgement whose syndrome was snapped off may be a NAK.
        if (requests != null && (syndrome != Packet.ABSENT || opcode.role() == Opcode.Role.READ_RESPONSE)) {
            requests.answered(packet, syndrome);
        }
    }

    private void addData(Packet packet, Opcode opcode, int mtu, @Nullable Requests requests) {
        volume.noteEcn(packet);

        long psn = sequence.admit(packet);
        if (psn >= sequence.next()) {
            if (psn > sequence.next()) {
                findGaps(packet, psn, opcode, mtu, requests);
            }
            sequence.advanceTo(psn + 1);
            insideMessage = !opcode.endsMessage();
            volume.bytes += packet.payloadBytes;
        } else if (sequence.fills(psn, packet.number)) {
            volume.bytes += packet.payloadBytes;
        } else {
            volume.events.add(Flow.Event.RESPONSE_REPEATED, packet);
        }
    }

    private void findGaps(Packet packet, long psn, Opcode opcode, int mtu, @Nullable Requests requests) {
        if (requests != null && requests.reads != null) {
            long shift = requests.sequence.unwrap(packet.psn) - psn;
            requests.reads.within(
                    sequence.next() + shift,
                    psn + shift,
                    mtu == 0 ? Reads.MOST_MTU : mtu,
                    (from, to) -> sequence.skipped(from - shift, to - shift, psn, packet.number));
        } else if (insideMessage || !opcode.startsMessage()) {
            sequence.skipped(sequence.next(), psn, psn, packet.number);
        }
    }

    /** No NAK exists for a lost response: the requester asks again instead. True when that response is missing. */
    boolean askedAgain(int psn) {
        boolean missing = sequence.lacks(sequence.unwrap(psn));
        sequence.askFor(sequence.unwrap(psn));
        return missing;
    }
}

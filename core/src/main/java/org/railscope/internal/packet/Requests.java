package org.railscope.internal.packet;

import org.jspecify.annotations.Nullable;
import org.railscope.result.Flow;

/** The requests that travel in one direction. */
final class Requests {
    /** No ACK timer is this short, so a repeat within it was not the sender's doing. */
    private static final long AT_ONCE_NANOS = 50_000;

    private static final long NONE = Long.MIN_VALUE;

    final Volume volume = new Volume();
    final Sequence sequence = new Sequence(volume.events, Flow.Event.LOST);
    final Stalls stalls = new Stalls();

    @Nullable
    Reads reads;

    long messages;
    long retransmitted;
    long doubled;

    private long lastPsn = NONE;
    private long lastNanos;
    private long highest;
    private long openRead = NONE;
    private long openReadBytes;
    private long timedPsn = NONE;
    private long timedNanos;
    private long samples;
    private double totalNanos;
    private long leastNanos = Long.MAX_VALUE;
    private long mostNanos;

    /** {@code mtu} is 0 while it is unknown. {@code responses} are the answers, where they have been found. */
    void add(Packet packet, Opcode opcode, int mtu, @Nullable Responses responses) {
        volume.add(packet);
        volume.noteEcn(packet);
        if (!opcode.sequenced()) {
            countFirstCopy(packet, opcode);
            return;
        }
        closeRead(sequence.unwrap(packet.psn), mtu);
        if (packet.icrc == Packet.Crc.BAD && sequence.isOutside(packet.psn)) {
            // The damage may be in the PSN itself, which would pass for a gap.
            return;
        }
        long psn = sequence.admit(packet);
        boolean isRead = opcode.role() == Opcode.Role.READ_REQUEST;
        if (psn >= sequence.next()) {
            advance(packet, psn, isRead);
            countFirstCopy(packet, opcode);
        } else if (sequence.fills(psn, packet.number)) {
            timedPsn = NONE;
            countFirstCopy(packet, opcode);
            if (isRead) {
                long bytes = rememberRead(packet, psn);
                sequence.cover(psn + 1, psn + Reads.span(bytes, mtu == 0 ? Reads.LEAST_MTU : mtu));
            }
        } else if (opcode.reliable()) {
            if (isRead && responses != null && responses.askedAgain(packet.psn)) {
                stalls.prompted(packet.psn);
            }
            repeat(packet, psn, isRead && reads != null && reads.restartsAt(psn, mtu == 0 ? Reads.LEAST_MTU : mtu));
        }
        lastPsn = psn;
        lastNanos = packet.nanos;
    }

    private void countFirstCopy(Packet packet, Opcode opcode) {
        volume.bytes += packet.payloadBytes;
        messages += opcode.endsMessage() ? 1 : 0;
    }

    /** Steps over the PSNs of the latest read. Until the MTU is known, any MTU that explains the next PSN will do. */
    private void closeRead(long psn, int mtu) {
        if (openRead == NONE) {
            return;
        }
        int fitting = mtu == 0 ? Reads.LEAST_MTU : mtu;
        while (mtu == 0
                && psn > openRead
                && fitting < Reads.MOST_MTU
                && openRead + Reads.span(openReadBytes, fitting) > psn) {
            fitting *= 2;
        }
        if (mtu != 0 || psn > openRead) {
            // A read whose length was snapped off may span anything.
            sequence.advanceTo(openReadBytes < 0 ? psn : openRead + Reads.span(openReadBytes, fitting));
            openRead = NONE;
        }
    }

    private void advance(Packet packet, long psn, boolean isRead) {
        if (psn > sequence.next()) {
            sequence.skipped(sequence.next(), psn, psn, packet.number);
        }
        if (lastPsn != NONE && psn > sequence.first() && psn >> 24 != highest >> 24) {
            volume.events.add(Flow.Event.PSN_WRAP, packet);
        }
        highest = psn;
        sequence.advanceTo(psn + 1);
        stalls.advanced();
        if (isRead) {
            openRead = psn;
            openReadBytes = rememberRead(packet, psn);
        }
        boolean wantsAnswer = isRead || packet.u8(packet.at(Header.BTH) + 8) >= 0x80;
        if (wantsAnswer && (timedPsn == NONE || psn == sequence.first())) {
            timedPsn = psn;
            timedNanos = packet.nanos;
        }
    }

    private long rememberRead(Packet packet, long psn) {
        long bytes = packet.hasWhole(Header.RETH) ? packet.u32(packet.at(Header.RETH) + 12) : -1;
        reads = reads == null ? new Reads() : reads;
        reads.add(psn, Math.max(0, bytes));
        return bytes;
    }

    private void repeat(Packet packet, long psn, boolean insideRead) {
        timedPsn = NONE;
        retransmitted += insideRead ? 0 : 1;
        volume.events.add(insideRead ? Flow.Event.READ_RESTARTED : Flow.Event.RETRANSMITTED, packet);
        if (psn == lastPsn && Math.abs(packet.nanos - lastNanos) < AT_ONCE_NANOS) {
            doubled++;
        } else if (psn <= lastPsn && stalls.wentBack(packet)) {
            volume.events.add(Flow.Event.TIMEOUT, packet);
        }
    }

    /** Whether a response with this PSN can belong to these requests. A NAK may ask for one just outside those seen. */
    boolean mayBeAnsweredBy(int responsePsn, boolean isNak) {
        long psn = sequence.unwrap(responsePsn);
        int slack = isNak ? Long.SIZE : 0;
        long end = openRead == NONE ? sequence.next() : openRead + Reads.span(openReadBytes, Reads.LEAST_MTU);
        return sequence.isStarted() && psn >= sequence.first() - slack && psn < end + slack;
    }

    void answered(Packet response, int syndrome) {
        long psn = sequence.unwrap(response.psn);
        boolean isNak = Syndrome.isNak(syndrome);
        sequence.acknowledge(isNak ? psn - 1 : psn);
        stalls.answered(response, syndrome);
        if (isNak) {
            timedPsn = NONE;
            if ((syndrome & 0x7f) == Syndrome.SEQUENCE_ERROR && sequence.askFor(psn)) {
                volume.events.add(Flow.Event.NAK_WITHOUT_GAP, response);
            }
        } else if (timedPsn != NONE && psn >= timedPsn) {
            time(response.nanos - timedNanos);
        }
    }

    private void time(long nanos) {
        timedPsn = NONE;
        if (nanos > 0) {
            samples++;
            totalNanos += (double) nanos;
            leastNanos = Math.min(leastNanos, nanos);
            mostNanos = Math.max(mostNanos, nanos);
        }
    }

    Flow.@Nullable Latency latency() {
        return samples == 0
                ? null
                : new Flow.Latency(samples, leastNanos / 1e3, totalNanos / 1e3 / samples, mostNanos / 1e3);
    }
}

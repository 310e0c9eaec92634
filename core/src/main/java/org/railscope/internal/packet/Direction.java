package org.railscope.internal.packet;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** All that goes from one address to one queue pair: its own requests, and the responses to those that come the other way. */
final class Direction {
    private static final int RECENT = 32;
    private static final long COPY_WITHIN_NANOS = 1_000_000;

    final Route route;
    final Requests requests = new Requests();
    final Responses responses = new Responses();

    @Nullable
    Direction peer;

    @Nullable
    String transport;

    /** The UDP source port, or {@link Packet#ABSENT}. */
    int sourcePort = Packet.ABSENT;

    /** The source QP that datagrams name; null when they name none or several. */
    @Nullable
    Integer datagramQp;

    int mtu;

    @Nullable
    Integer retries;

    @Nullable
    Integer rnrRetries;

    long firstRequestFrame = Long.MAX_VALUE;

    /** The NAKs that have tried to find the requests that they answer. */
    int pairingNaks;

    private long seen;
    private int firstVantage;
    private long lastIdentity = -1;
    private long lastNanos;

    /** Identity, vantage and time of the latest packets; kept only once the direction has been seen from two places. */
    private long @Nullable [] recent;

    Direction(Route route) {
        this.route = route;
    }

    /** Whether this packet has just been seen elsewhere: on a bond and its member, or before and after a router. */
    boolean isCopy(Packet packet, Opcode opcode) {
        int vantage = (packet.capturePort * 257 + packet.hopLimit) * 8191
                + (packet.has(Header.VLAN) ? 2 * (packet.u16(packet.at(Header.VLAN)) & 0xfff) + 2 : 0)
                + (packet.outgoing ? 1 : 0);
        long identity = (long) opcode.code() << 24 | packet.psn;
        if (seen == 0) {
            firstVantage = vantage;
        } else if (recent == null && vantage != firstVantage) {
            recent = new long[3 * RECENT];
            Arrays.fill(recent, -1);
            remember(recent, lastIdentity, firstVantage, lastNanos);
        }
        lastIdentity = identity;
        lastNanos = packet.nanos;
        if (recent == null) {
            seen++;
            return false;
        }
        for (int at = 0; at < recent.length; at += 3) {
            if (recent[at] == identity
                    && recent[at + 1] != vantage
                    && Math.abs(packet.nanos - recent[at + 2]) < COPY_WITHIN_NANOS) {
                return true;
            }
        }
        remember(recent, identity, vantage, packet.nanos);
        return false;
    }

    private void remember(long[] ring, long identity, int vantage, long nanos) {
        int at = (int) (seen++ % RECENT) * 3;
        ring[at] = identity;
        ring[at + 1] = vantage;
        ring[at + 2] = nanos;
    }

    boolean isUsed() {
        return seen > 0;
    }

    void learn(Packet packet, Opcode opcode) {
        if (transport == null && opcode.transport() != null) {
            transport = opcode.transport();
            sourcePort = packet.has(Header.UDP) ? packet.u16(packet.at(Header.UDP)) : Packet.ABSENT;
            datagramQp = packet.hasWhole(Header.DETH) ? packet.u24(packet.at(Header.DETH) + 5) : null;
        } else if (datagramQp != null
                && packet.hasWhole(Header.DETH)
                && datagramQp != packet.u24(packet.at(Header.DETH) + 5)) {
            datagramQp = null;
        }
        int payload = packet.payloadBytes;
        if (opcode.fullMtu()
                && Integer.bitCount(payload) == 1
                && payload >= Reads.LEAST_MTU
                && payload <= Reads.MOST_MTU) {
            mtu = payload;
        }
    }

    /** 0 while it is unknown. */
    int pathMtu() {
        return mtu != 0 || peer == null ? mtu : peer.mtu;
    }

    void pairWith(Direction other) {
        peer = other;
        other.peer = this;
    }
}

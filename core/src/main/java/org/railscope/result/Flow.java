package org.railscope.result;

import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The packets between two queue pairs.
 *
 * @param transport {@code RC}, {@code UC}, {@code UD}, {@code XRC} or {@code RD}; null when no opcode tells
 * @param from the end that sent the first request
 * @param to the other end
 * @param forward the requests of {@code from}, with their answers
 * @param reverse the requests of {@code to}, with their answers; null when there are none
 */
public record Flow(
        @Nullable String transport,
        End from,
        End to,
        Traffic forward,
        @Nullable Traffic reverse) {
    /**
     * One end. The names are null unless a snapshot gives them.
     *
     * @param address an IP address, a GID, or {@code LID 7}
     * @param qp null when no packet to this end could be tied to the flow, since a packet names only its destination
     * @param host the host's name
     * @param port its RDMA port, as {@code mlx5_0:1}
     * @param netdev the interface that has the address
     * @param switchPort the far end of its cable, as the switch's name and its port
     */
    public record End(
            String address,
            @Nullable Integer qp,
            @Nullable String host,
            @Nullable String port,
            @Nullable String netdev,
            @Nullable String switchPort) {}

    /**
     * One end's requests and the answers to them.
     *
     * @param requests the request packets, repeats included
     * @param responses the acknowledgements and read responses
     * @param messages the sends, writes, reads and atomics, each counted once
     * @param payloadBytes the data sent or read, each byte counted once
     * @param goodputGbps that data over the time from the first packet to the last; null when no time passed
     * @param ackLatency null when no request could be timed
     * @param mtu the path MTU; null unless a message of several packets or the connection's set-up shows it
     * @param marking how the first packet was marked
     * @param events how often each thing happened; what did not is left out
     */
    public record Traffic(
            long requests,
            long responses,
            long messages,
            long payloadBytes,
            @Nullable Double goodputGbps,
            @Nullable Latency ackLatency,
            @Nullable Integer mtu,
            Marking marking,
            Map<Event, Long> events) {
        public Traffic {
            events = Collections.unmodifiableMap(new TreeMap<>(events));
        }

        public long count(Event event) {
            return events.getOrDefault(event, 0L);
        }
    }

    /**
     * From a request to its answer, at the capture point. One request is timed at once, and none that was repeated.
     *
     * @param samples the requests timed
     * @param minMicros the shortest
     * @param meanMicros the mean
     * @param maxMicros the longest
     */
    public record Latency(long samples, double minMicros, double meanMicros, double maxMicros) {}

    /**
     * The class of service. What the packet has no header for is null.
     *
     * @param dscp from the IP header or the GRH
     * @param vlan the VLAN's id
     * @param priority the VLAN tag's priority
     * @param sl the service level
     * @param vl the virtual lane
     */
    public record Marking(
            @Nullable Integer dscp,
            @Nullable Integer vlan,
            @Nullable Integer priority,
            @Nullable Integer sl,
            @Nullable Integer vl) {}

    /** Something that happens to a flow, counted in packets unless it says otherwise. Later releases may add constants. */
    public enum Event {
        /** A place where PSNs were skipped. The next five say what became of them. */
        GAP,
        /** A request that was lost before the capture point. */
        LOST,
        /** A read response that was lost before the capture point. */
        RESPONSE_LOST,
        /** It was overtaken, and came all the same. */
        LATE,
        /** It was acknowledged, so only the capture lacks it. */
        MISSED_BY_CAPTURE,
        /** Nothing tells whether the network or the capture dropped it. */
        UNEXPLAINED,
        /** A request whose PSN had appeared as a request before. */
        RETRANSMITTED,
        /** A packet that was sent again, and whose first copy is not in the capture. */
        RESENT_INTO_GAP,
        /** A read that was asked for again from the middle of its message. */
        READ_RESTARTED,
        RESPONSE_REPEATED,
        /** The sender went back with no NAK in sight. */
        TIMEOUT,
        SEQUENCE_NAK,
        /** A sequence NAK for a packet that had passed the capture point in order. */
        NAK_WITHOUT_GAP,
        RNR_NAK,
        INVALID_REQUEST_NAK,
        REMOTE_ACCESS_NAK,
        REMOTE_OPERATION_NAK,
        OTHER_NAK,
        /** A packet with data or a request that a switch marked as congested. */
        ECN_MARK,
        CNP,
        FECN,
        BECN,
        PSN_WRAP,
        /** The PSN moved too far to be the same sequence. */
        PSN_JUMP
    }
}

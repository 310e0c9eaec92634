package org.railscope.internal.packet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.model.wire.Trace;
import org.railscope.result.Flow;

/** Sorts transport packets into directions, and finds the two that make a connection. A packet does not name its source QP. */
final class Flows {
    /** Each direction of a connection counts. */
    static final int MOST_DIRECTIONS = 16_384;

    /** How many responses try to find their requests before the tries thin out. */
    private static final int EAGER_TRIES = 64;

    private final Map<Route, Direction> current = new HashMap<>();
    private final Map<Route, List<Direction>> unpaired = new HashMap<>();
    private final List<Direction> all = new ArrayList<>();
    private final Route probe = new Route();

    /** Whether some connection has one source port in both directions, as NICs that hash the two QPNs give it. */
    private boolean portsAreSymmetric;

    /** Null when the packet was used; otherwise why it was not. */
    Trace.@Nullable Sign add(Packet packet, Opcode opcode) {
        Direction direction = current.get(probe.set(packet));
        if (direction == null) {
            direction = open(probe.to(packet.qp));
        }
        if (direction == null) {
            return Trace.Sign.UNTRACKED;
        }
        if (direction.isCopy(packet, opcode)) {
            return Trace.Sign.COPY;
        }
        direction.learn(packet, opcode);
        switch (opcode.role()) {
            case CNP -> direction.responses.volume.events.add(Flow.Event.CNP, packet);
            case ACKNOWLEDGE, READ_RESPONSE -> addResponse(direction, packet, opcode);
            case REQUEST, READ_REQUEST, UNKNOWN -> addRequest(direction, packet, opcode);
        }
        return null;
    }

    private @Nullable Direction open(Route route) {
        if (all.size() >= MOST_DIRECTIONS) {
            return null;
        }
        Direction direction = new Direction(route);
        current.put(route, direction);
        all.add(direction);
        return direction;
    }

    private void addRequest(Direction direction, Packet packet, Opcode opcode) {
        Direction peer = direction.peer;
        if (direction.requests.volume.packets == 0) {
            direction.firstRequestFrame = packet.number;
            if (peer == null && opcode.reliable()) {
                unpaired.computeIfAbsent(direction.route.to(Route.ANY_QP), unused -> new ArrayList<>())
                        .add(direction);
            }
        }
        direction.requests.add(packet, opcode, direction.pathMtu(), peer == null ? null : peer.responses);
    }

    private void addResponse(Direction direction, Packet packet, Opcode opcode) {
        long earlier = direction.responses.volume.packets;
        if (direction.peer == null
                && (earlier < EAGER_TRIES
                        || earlier % 1024 == 0
                        || (Syndrome.isNak(packet.syndrome()) && direction.pairingNaks++ < EAGER_TRIES))) {
            findRequests(direction, packet);
        }
        Direction peer = direction.peer;
        direction.responses.add(packet, opcode, direction.pathMtu(), peer == null ? null : peer.requests);
    }

    /** Pairs only when one direction fits: NCCL starts every queue pair at PSN 0, so several often do. */
    private void findRequests(Direction answering, Packet response) {
        List<Direction> waiting = unpaired.get(answering.route.back(Route.ANY_QP));
        if (waiting == null) {
            return;
        }
        waiting.removeIf(direction -> direction.peer != null);
        boolean isNak = Syndrome.isNak(response.syndrome());
        Direction fitting = null;
        Direction onSamePort = null;
        int fits = 0;
        int samePorts = 0;
        for (Direction asking : waiting) {
            if (asking.requests.mayBeAnsweredBy(response.psn, isNak)) {
                fits++;
                fitting = asking;
                if (asking.sourcePort == answering.sourcePort && asking.sourcePort > 0) {
                    samePorts++;
                    onSamePort = asking;
                }
            }
        }
        if (onSamePort != null && samePorts == 1) {
            portsAreSymmetric = true;
            answering.pairWith(onSamePort);
        } else if (fitting != null && fits == 1 && (!portsAreSymmetric || answering.responses.volume.packets >= 2)) {
            answering.pairWith(fitting);
        } else if (isNak) {
            List<Direction> lacking = waiting.stream()
                    .filter(asking -> asking.requests.sequence.lacks(asking.requests.sequence.unwrap(response.psn)))
                    .toList();
            if (lacking.size() == 1) {
                answering.pairWith(lacking.get(0));
            }
        }
    }

    /** The connection manager has joined two queue pairs. Whatever used their numbers before was another connection. */
    void connect(Route toServer, Route toClient, int mtu, int retries, int clientRnrRetries, int serverRnrRetries) {
        Direction request = reopen(toServer);
        Direction reply = reopen(toClient);
        if (request != null && reply != null) {
            request.pairWith(reply);
            request.mtu = mtu;
            request.retries = retries;
            reply.retries = retries;
            request.rnrRetries = clientRnrRetries;
            reply.rnrRetries = serverRnrRetries;
        }
    }

    private @Nullable Direction reopen(Route route) {
        Direction old = current.remove(route);
        List<Direction> waiting = unpaired.get(route.to(Route.ANY_QP));
        if (old != null && waiting != null) {
            waiting.remove(old);
        }
        return open(route);
    }

    List<Direction> directions() {
        return all;
    }
}

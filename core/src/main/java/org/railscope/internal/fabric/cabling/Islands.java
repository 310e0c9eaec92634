package org.railscope.internal.fabric.cabling;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.railscope.internal.model.cabling.Box;
import org.railscope.internal.model.cabling.Cable;
import org.railscope.internal.model.cabling.Socket;

/** Which cabled ports can reach each other. Only switches pass packets on. */
final class Islands {
    private final Map<Socket, Integer> islands = new HashMap<>();

    Islands(Plant plant, Set<Cable> without) {
        Set<Box> entered = new HashSet<>();
        Deque<Socket> waiting = new ArrayDeque<>();
        for (Cable start : plant.cables()) {
            int number = islands.size();
            for (waiting.add(start.a()); !waiting.isEmpty(); ) {
                Socket socket = waiting.remove();
                Cable cable = plant.cable(socket);
                if (cable != null && !without.contains(cable) && islands.putIfAbsent(socket, number) == null) {
                    waiting.add(cable.other(socket));
                    waiting.addAll(
                            socket.box().isSwitch() && entered.add(socket.box())
                                    ? plant.cabled(socket.box())
                                    : List.of());
                }
            }
        }
    }

    /** -1 for a port without a cable. */
    int of(Socket socket) {
        return islands.getOrDefault(socket, -1);
    }
}

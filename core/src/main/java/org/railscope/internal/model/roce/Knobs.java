package org.railscope.internal.model.roce;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The settings of all ports. Of two values for one setting, the one that is entered later stands. */
public final class Knobs {
    private final Map<End, Map<Knob<?>, Stated<?>>> byPort = new LinkedHashMap<>();
    private final Map<String, Set<End>> byNode = new HashMap<>();

    public <T> void put(End end, Knob<T> knob, Stated<T> stated) {
        Map<Knob<?>, Stated<?>> own = byPort.computeIfAbsent(end, key -> new HashMap<>());
        byNode.computeIfAbsent(end.node(), node -> new LinkedHashSet<>()).add(end);
        Stated<?> before = own.get(knob);
        if (before == null || before.assumed() || !stated.assumed()) {
            own.put(knob, stated);
        }
    }

    /** The port's own value, or else its node's default. */
    public <T> @Nullable Stated<T> get(End end, Knob<T> knob) {
        Stated<T> own = own(end, knob);
        return own != null ? own : inherited(end, knob);
    }

    /** What the node's default gives the port. */
    public <T> @Nullable Stated<T> inherited(End end, Knob<T> knob) {
        boolean exempt = !knob.equals(Knob.MTU) && own(end, Knob.OWN_PROFILE) != null;
        return exempt ? null : own(new End(end.node(), NodeListing.ALL, end.onSwitch()), knob);
    }

    @SuppressWarnings("unchecked") // put ties each value to its knob's type.
    public <T> @Nullable Stated<T> own(End end, Knob<T> knob) {
        return (Stated<T>) byPort.getOrDefault(end, Map.of()).get(knob);
    }

    public @Nullable Stated<Set<Integer>> pfc(End end) {
        Stated<Set<Integer>> active = get(end, Knob.ACTIVE_PFC);
        return active != null ? active : get(end, Knob.PFC);
    }

    public Set<End> portsOf(String node) {
        return byNode.getOrDefault(node, Set.of());
    }

    public Set<End> ends() {
        return Collections.unmodifiableSet(byPort.keySet());
    }
}

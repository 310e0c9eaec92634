package org.railscope.internal.checks.cabling;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.railscope.internal.fabric.cabling.Plant;
import org.railscope.internal.fabric.cabling.PortFinder;
import org.railscope.internal.model.cabling.Plan;
import org.railscope.internal.model.cabling.Socket;

/** A plan's rows, with their ends looked up in the fabric. */
public final class PlanMatch {
    private final List<Wanted> wanted = new ArrayList<>();
    private final Map<Socket, Wanted> bySocket = new HashMap<>();
    private final List<Plan.Row> unknown = new ArrayList<>();
    private final List<List<Wanted>> clashes = new ArrayList<>();
    private final Set<Wanted> disputed = new HashSet<>();

    /** {@code b} is null when the fabric has nothing by the name {@code far}. */
    record Wanted(Socket a, @Nullable Socket b, Plan.End far, Plan.Row row) {
        @Nullable
        Socket other(Socket end) {
            return end.equals(a) ? b : a;
        }

        List<Socket> ends() {
            return b == null ? List.of(a) : List.of(a, b);
        }
    }

    public PlanMatch(Plant plant, List<Plan.Row> rows) {
        PortFinder finder = new PortFinder(plant);
        for (Plan.Row row : rows) {
            Socket a = finder.find(row.a());
            Socket b = finder.find(row.b());
            if (a != null) {
                add(new Wanted(a, b, row.b(), row));
            } else if (b != null) {
                add(new Wanted(b, null, row.a(), row));
            } else {
                unknown.add(row);
            }
        }
    }

    /** A plan may list each cable from both ends. */
    private void add(Wanted cable) {
        Wanted rival = cable.ends().stream()
                .flatMap(end -> Stream.ofNullable(bySocket.get(end)))
                .findFirst()
                .orElse(null);
        if (rival != null
                && Set.copyOf(rival.ends()).equals(Set.copyOf(cable.ends()))
                && (cable.b() != null || cable.far().equals(rival.far()))) {
            return;
        }
        if (rival != null || cable.a().equals(cable.b())) {
            clashes.add(rival == null ? List.of(cable) : List.of(rival, cable));
            disputed.addAll(clashes.get(clashes.size() - 1));
        }
        wanted.add(cable);
        cable.ends().forEach(end -> bySocket.putIfAbsent(end, cable));
    }

    /** Whether no row has both its ends in the fabric, so that the plan is of another one or names things otherwise. */
    public boolean isForeign() {
        return wanted.stream().allMatch(cable -> cable.b() == null);
    }

    /** Without the rows that claim one port. */
    List<Wanted> wanted() {
        return disputed.isEmpty()
                ? wanted
                : wanted.stream().filter(cable -> !disputed.contains(cable)).toList();
    }

    @Nullable
    Wanted at(Socket socket) {
        return bySocket.get(socket);
    }

    /** The rows of which neither end was found. */
    List<Plan.Row> unknown() {
        return unknown;
    }

    List<List<Wanted>> clashes() {
        return clashes;
    }
}

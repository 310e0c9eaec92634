package org.railscope.internal.fabric;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.railscope.internal.model.fabric.Node;
import org.railscope.internal.model.fabric.Port;
import org.railscope.internal.model.fabric.Topology;

class RouteSurveyTest {
    /** The survey shares work between pairs, so it is held against a walk of each pair, on tables that are spoiled at random. */
    @Test
    void agreesWithWalkingEveryPair() {
        Set<Boolean> verdicts = new HashSet<>();
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            TestFabric fabric = seed % 2 == 0 ? TestFabric.fatTree(4, 2, 2) : TestFabric.ring(3 + seed % 5);
            Topology topology = fabric.topology;
            List<Port> hcas = topology.hcaPorts();
            for (int i = random.nextInt(12); i > 0; i--) {
                Node spoiled = topology.switches()
                        .get(random.nextInt(topology.switches().size()));
                fabric.route(
                        spoiled.description(),
                        hcas.get(random.nextInt(hcas.size())).node().description(),
                        random.nextInt(7) - 1);
            }
            Map<Route.Outcome, Long> walked = new HashMap<>();
            Map<Port, Set<Port>> waits = new HashMap<>();
            hcas.forEach(from ->
                    hcas.forEach(to -> note(Route.between(topology, fabric.routes(), from, to), walked, waits)));

            RouteSurvey survey = new RouteSurvey(topology, fabric.routes());
            List<Dependencies.Wait> cycle = survey.dependencies().cycle();

            assertThat(survey.breaks().stream()
                            .collect(Collectors.toMap(RouteSurvey.Break::outcome, RouteSurvey.Break::paths, Long::sum)))
                    .as("seed %d", seed)
                    .isEqualTo(walked);
            for (int i = 0; i < cycle.size(); i++) {
                assertThat(waits.get(cycle.get(i).out()))
                        .contains(cycle.get((i + 1) % cycle.size()).out());
            }
            assertThat(cycle.isEmpty()).as("seed %d", seed).isEqualTo(drains(waits));
            verdicts.add(cycle.isEmpty());
        }
        assertThat(verdicts).hasSize(2);
    }

    private static void note(Route route, Map<Route.Outcome, Long> broken, Map<Port, Set<Port>> waits) {
        if (!route.isDelivered()) {
            broken.merge(route.outcome(), 1L, Long::sum);
        }
        for (int i = 1;
                route.outcome() != Route.Outcome.LOOP && i < route.hops().size();
                i++) {
            waits.computeIfAbsent(route.hops().get(i - 1).out(), port -> new HashSet<>())
                    .add(route.hops().get(i).out());
        }
    }

    private static boolean drains(Map<Port, Set<Port>> waits) {
        Set<Port> blocked = new HashSet<>(waits.keySet());
        boolean freed = true;
        while (freed) {
            freed = blocked.removeIf(port -> waits.get(port).stream().noneMatch(blocked::contains));
        }
        return blocked.isEmpty();
    }
}

package org.railscope.internal.verify.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.railscope.result.PunchList;

/**
 * Finds few parts that explain the slow runs. A run goes at the pace of its slowest part, so a slow part slows every run
 * through it. Parts are added greedily by how much squared error they remove, and dropped when others make them needless.
 */
final class Solver {
    /** About 9%: anything less is within what healthy parts differ by. */
    static final double LEAST_LOSS = 0.09;

    /** In squared deviations. Chance reaches it less than once in ten million parts. */
    static final double LEAST_GAIN = 30;

    /** A part whose gain is this close to the best one's is not ruled out. */
    private static final double RIVAL_MARGIN = 8;

    private static final double FAST_DEVIATIONS = 4;
    private static final int MOST_FAULTS = 500;

    private final Losses data;
    private final Map<PunchList.Part, int[]> trialsOf = new LinkedHashMap<>();
    private final Map<PunchList.Part, Double> chosen = new LinkedHashMap<>();

    /** The first of {@code suspects} fits best. */
    record Fault(List<PunchList.Part> suspects, double loss, List<Trial> trials) {}

    private record Fit(PunchList.Part part, double loss, double gain) {}

    Solver(Losses data) {
        this.data = data;
        Map<PunchList.Part, List<Integer>> indexes = new LinkedHashMap<>();
        for (int at = 0; at < data.trials().size(); at++) {
            for (PunchList.Part part : data.trials().get(at).parts()) {
                indexes.computeIfAbsent(part, unseen -> new ArrayList<>()).add(at);
            }
        }
        indexes.forEach((part, own) ->
                trialsOf.put(part, own.stream().mapToInt(Integer::intValue).toArray()));
    }

    List<Fault> solve() {
        for (int step = 0; step < MOST_FAULTS; step++) {
            List<Fit> fits = fits(trialsOf.keySet(), predicted(null));
            if (fits.isEmpty() || fits.get(0).gain() < LEAST_GAIN) {
                break;
            }
            chosen.put(fits.get(0).part(), fits.get(0).loss());
        }
        List<Fault> faults = new ArrayList<>();
        for (PunchList.Part part : List.copyOf(chosen.keySet())) {
            double[] withoutIt = predicted(part);
            chosen.remove(part);
            Set<PunchList.Part> neighbours = new LinkedHashSet<>();
            trials(part).forEach(trial -> neighbours.addAll(trial.parts()));
            List<Fit> fits = fits(neighbours, withoutIt);
            if (!fits.isEmpty() && fits.get(0).gain() >= LEAST_GAIN) {
                Fit best = fits.get(0);
                chosen.put(best.part(), best.loss());
                faults.add(new Fault(
                        fits.stream()
                                .filter(fit -> fit.gain() >= best.gain() - RIVAL_MARGIN)
                                .map(Fit::part)
                                .toList(),
                        best.loss(),
                        trials(best.part())));
            }
        }
        faults.sort(Comparator.comparingDouble(fault -> -fault.loss()));
        return faults;
    }

    private List<Trial> trials(PunchList.Part part) {
        return Arrays.stream(trialsOf.get(part)).mapToObj(data.trials()::get).toList();
    }

    /** Each run's loss by the chosen parts, but for one. */
    double[] predicted(PunchList.@Nullable Part except) {
        double[] predicted = new double[data.losses().size()];
        chosen.forEach((part, loss) -> {
            for (int trial : part.equals(except) ? new int[0] : Objects.requireNonNull(trialsOf.get(part))) {
                predicted[trial] = Math.max(predicted[trial], loss);
            }
        });
        return predicted;
    }

    /** The best first. Among equals, the smallest part. */
    private List<Fit> fits(Set<PunchList.Part> parts, double[] predicted) {
        return parts.stream()
                .filter(part -> !chosen.containsKey(part))
                .map(part -> fit(part, predicted))
                .filter(fit -> fit.gain() > 0)
                .sorted(Comparator.comparingDouble((Fit fit) -> -fit.gain())
                        .thenComparing(fit -> fit.part().kind()))
                .toList();
    }

    private Fit fit(PunchList.Part part, double[] predicted) {
        int[] trials = Objects.requireNonNull(trialsOf.get(part));
        // A run that a chosen part slows as much says nothing more about this one.
        double[] open = Arrays.stream(trials)
                .filter(trial -> predicted[trial] == 0 || data.losses().get(trial) > predicted[trial] + LEAST_LOSS)
                .mapToDouble(trial -> data.losses().get(trial))
                .toArray();
        double loss = open.length == 0 ? 0 : Losses.median(open);
        if (loss < LEAST_LOSS) {
            return new Fit(part, 0, 0);
        }
        double gain = 0;
        int fast = 0;
        for (int trial : trials) {
            double seen = data.losses().get(trial);
            gain += Math.pow(seen - predicted[trial], 2) - Math.pow(seen - Math.max(loss, predicted[trial]), 2);
            fast += seen < loss - Math.max(FAST_DEVIATIONS * data.noise(), loss / 2) ? 1 : 0;
        }
        // One run at full speed clears a part, unless it is one in very many.
        return new Fit(part, loss, fast > trials.length / 20 ? 0 : gain / Math.pow(data.noise(), 2));
    }
}

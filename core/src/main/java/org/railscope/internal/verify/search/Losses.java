package org.railscope.internal.verify.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * How far each run falls below the healthy ones of its kind, as the logarithm of their ratio.
 *
 * @param noise the standard deviation among healthy runs
 */
record Losses(List<Trial> trials, List<Double> losses, double noise) {
    private static final int LEAST_OF_A_KIND = 3;

    /** Very even runs must not make a trifle significant. */
    private static final double LEAST_NOISE = 0.015;

    private static final double HEALTHY_BAND = 0.1;

    /** Half of a normal distribution lies within this many deviations. */
    private static final double QUARTILE = 0.6745;

    /** A result of zero is a total loss, but must stay finite. */
    private static final double LEAST_VALUE = 1e-3;

    static Losses of(List<Trial> all) {
        List<Trial> trials = new ArrayList<>();
        List<Double> losses = new ArrayList<>();
        Map<String, List<Trial>> kinds = all.stream()
                .filter(trial -> trial.value() != null)
                .collect(Collectors.groupingBy(Trial::kind, LinkedHashMap::new, Collectors.toList()));
        for (List<Trial> like : kinds.values()) {
            if (like.size() >= LEAST_OF_A_KIND) {
                double[] logs = like.stream()
                        .mapToDouble(trial -> Math.log(Math.max(LEAST_VALUE, Objects.requireNonNull(trial.value()))))
                        .toArray();
                double healthy = healthyLevel(logs);
                trials.addAll(like);
                Arrays.stream(logs).forEach(log -> losses.add(healthy - log));
            }
        }
        // No fault makes a run faster, so the faster half shows the noise alone.
        double[] gains = losses.stream()
                .mapToDouble(loss -> -loss)
                .filter(gain -> gain >= 0)
                .toArray();
        return new Losses(trials, losses, Math.max(LEAST_NOISE, gains.length == 0 ? 0 : median(gains) / QUARTILE));
    }

    /** The middle of the fastest crowd. In a small cluster one slow node is in most runs, so the median will not do. */
    private static double healthyLevel(double[] logs) {
        double level = Arrays.stream(logs).sorted().toArray()[(int) (logs.length * 0.8)];
        for (int step = 0; step < 10; step++) {
            double floor = level - HEALTHY_BAND;
            level = median(Arrays.stream(logs).filter(log -> log >= floor).toArray());
        }
        return level;
    }

    static double median(double[] values) {
        double[] sorted = values.clone();
        Arrays.sort(sorted);
        return (sorted[sorted.length / 2] + sorted[(sorted.length - 1) / 2]) / 2;
    }

    static int percent(double loss) {
        return (int) Math.round(100 * (1 - Math.exp(-loss)));
    }
}

package org.railscope.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;

/** Prints each figure beside its target, and remembers whether all were met. */
final class Scoreboard {
    private static final int ROUNDS = 7;
    private static final int SLOW_ROUNDS = 3;
    private static final double SLOW_SECONDS = 10;

    private boolean allMet = true;

    boolean allMet() {
        return allMet;
    }

    /** The two take turns, so that both see the same machine; the first round only warms the page cache. */
    void time(String name, Command ours, Command peer, double mostRatio) throws IOException, InterruptedException {
        double first = peer.seconds();
        double firstOurs = ours.seconds();
        int rounds = first + firstOurs > SLOW_SECONDS ? SLOW_ROUNDS : ROUNDS;
        double[] ourSeconds = new double[rounds];
        double[] peerSeconds = new double[rounds];
        for (int round = 0; round < rounds; round++) {
            peerSeconds[round] = peer.seconds();
            ourSeconds[round] = ours.seconds();
        }
        report(
                name,
                median(ourSeconds) / median(peerSeconds),
                mostRatio,
                String.format(Locale.ROOT, "x (%.2f s against %.2f s)", median(ourSeconds), median(peerSeconds)));
    }

    void report(String name, double figure, double most, String unit) {
        allMet &= figure <= most;
        System.out.printf(
                Locale.ROOT,
                "%-6s %-50s %7.3f %s; target %.2f%n",
                figure <= most ? "met" : "MISSED",
                name,
                figure,
                unit,
                most);
    }

    private static double median(double[] values) {
        return Arrays.stream(values).sorted().toArray()[values.length / 2];
    }
}

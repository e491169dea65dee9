package dev.tare.core.stats;

import dev.tare.core.model.Metric;
import java.util.Arrays;

/** The samples that a baseline and a candidate gave in the same rounds. */
final class Pairs {
    final double[] baseline;
    final double[] candidate;
    final int[] rounds;

    /** False when a sample is zero or negative, so that only differences mean anything. */
    final boolean hasRatios;

    /** Each round's log ratio, or else its difference. */
    final double[] changes;

    Pairs(Metric before, Metric after) {
        Metric first = before.meansOfRounds();
        Metric second = after.meansOfRounds();
        int most = Math.min(first.size(), second.size());
        double[] left = new double[most];
        double[] right = new double[most];
        int[] shared = new int[most];
        int count = 0;
        boolean positive = true;
        for (int i = 0, j = 0; i < first.size() && j < second.size(); ) {
            if (first.round(i) < second.round(j)) {
                i++;
            } else if (first.round(i) > second.round(j)) {
                j++;
            } else {
                shared[count] = first.round(i);
                left[count] = first.sample(i++);
                right[count] = second.sample(j++);
                positive &= left[count] == right[count] || (left[count] > 0 && right[count] > 0);
                count++;
            }
        }
        baseline = Arrays.copyOf(left, count);
        candidate = Arrays.copyOf(right, count);
        rounds = Arrays.copyOf(shared, count);
        hasRatios = positive;
        changes = new double[count];
        for (int i = 0; i < count; i++) {
            changes[i] = hasRatios ? logRatio(left[i], right[i]) : right[i] - left[i];
        }
    }

    int size() {
        return rounds.length;
    }

    /** Zero against zero is a tie. */
    static double logRatio(double baseline, double candidate) {
        return baseline == candidate ? 0 : Math.log(candidate / baseline);
    }
}

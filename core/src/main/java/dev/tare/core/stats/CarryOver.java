package dev.tare.core.stats;

import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * Interleaving has a bias of its own: most runs follow a rival, which may have evicted their cache or daemon. This
 * looks for it in the rounds where chance let a subject follow itself.
 */
final class CarryOver {
    /** Standard errors. Noise has heavy tails, and a false finding costs a verdict. */
    private static final double SIGNIFICANT = 3;

    /** Turns a median absolute deviation into a standard deviation (1.48), and that into a median's (1.25). */
    private static final double MEDIAN_ERROR_PER_DEVIATION = 1.48 * 1.25;

    // A gap this wide, between groups that overlap this little, may show in a run of ten rounds.
    private static final double GLARING = Math.log(1.15);
    private static final double MOSTLY = 0.8;

    private static final int FEWEST_AFTER_RIVAL = 2;

    private CarryOver() {}

    /** How much of the typical log ratio is owed to switching; zero when none is seen. */
    static double bias(Pairs pairs, int baseline, int candidate, List<Round> rounds, Rule rule) {
        DoubleStream.Builder bothSwitched = DoubleStream.builder();
        DoubleStream.Builder baselineStayed = DoubleStream.builder();
        DoubleStream.Builder candidateStayed = DoubleStream.builder();
        for (int i = 0; i < pairs.size(); i++) {
            int round = pairs.rounds[i];
            if (rounds.get(round).settled()) {
                continue;
            }
            if (followedItself(baseline, round, rounds)) {
                baselineStayed.add(pairs.changes[i]);
            } else if (followedItself(candidate, round, rounds)) {
                candidateStayed.add(pairs.changes[i]);
            } else {
                bothSwitched.add(pairs.changes[i]);
            }
        }
        double[] switched = bothSwitched.build().toArray();
        if (switched.length < FEWEST_AFTER_RIVAL) {
            return 0;
        }
        double[] baselineWarm = baselineStayed.build().toArray();
        double[] candidateWarm = candidateStayed.build().toArray();
        double deviation = deviationWithin(switched, baselineWarm, candidateWarm);
        double bias = excess(switched, candidateWarm, deviation) - excess(baselineWarm, switched, deviation);
        return Math.abs(bias) > rule.logThreshold() ? bias : 0;
    }

    private static boolean followedItself(int benchmark, int round, List<Round> rounds) {
        if (round == 0 || rounds.get(round).order().get(0) != benchmark) {
            return false;
        }
        List<Integer> before = rounds.get(round - 1).order();
        return !before.isEmpty() && before.get(before.size() - 1) == benchmark;
    }

    /** By how much the first group's median exceeds the second's, if by more than noise explains; else zero. */
    private static double excess(double[] higher, double[] lower, double deviation) {
        if (higher.length == 0 || lower.length == 0) {
            return 0;
        }
        double gap = Sorted.of(higher).median() - Sorted.of(lower).median();
        double error = MEDIAN_ERROR_PER_DEVIATION * deviation * Math.sqrt(1.0 / higher.length + 1.0 / lower.length);
        double wins = shareOfWins(higher, lower);
        // The Mann–Whitney statistic in standard deviations. Heavy tails cannot fool it, but it needs many rounds.
        double rankScore =
                (wins - 0.5) * Math.sqrt(12.0 * higher.length * lower.length / (higher.length + lower.length + 1));
        return gap > SIGNIFICANT * error && (rankScore > SIGNIFICANT || (gap > GLARING && wins >= MOSTLY)) ? gap : 0;
    }

    /** How often a value of the first group exceeds one of the second. */
    private static double shareOfWins(double[] higher, double[] lower) {
        Sorted above = Sorted.of(higher);
        Sorted below = Sorted.of(lower);
        double wins = 0;
        int beaten = 0;
        for (int rank = 0; rank < above.size(); rank++) {
            while (beaten < below.size() && below.get(beaten) < above.get(rank)) {
                beaten++;
            }
            wins += beaten;
        }
        return wins / higher.length / lower.length;
    }

    /** The typical distance of a value from the median of its own group. */
    private static double deviationWithin(double[]... groups) {
        DoubleStream.Builder distances = DoubleStream.builder();
        for (double[] group : groups) {
            if (group.length > 1) {
                Sorted sorted = Sorted.of(group);
                for (int rank = 0; rank < group.length; rank++) {
                    if (2 * rank + 1 != group.length) { // the median's distance from itself says nothing
                        distances.add(Math.abs(sorted.get(rank) - sorted.median()));
                    }
                }
            }
        }
        return Sorted.of(distances.build().toArray()).median();
    }
}

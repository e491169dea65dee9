package dev.tare.core.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How samples become verdicts.
 *
 * @param alpha the chance of a false alarm anywhere in the result
 * @param threshold the largest change that still counts as the same, as a fraction
 * @param sharedBy the number of comparisons that share alpha
 * @param fixedCount whether the number of rounds was set beforehand, which allows a tighter interval
 * @param limit of a gate on slowdowns, as a fraction; null for none
 * @param metrics those that the user chose to have judged and gated; empty for the usual ones of each kind of benchmark
 */
public record Rule(
        double alpha,
        double threshold,
        int sharedBy,
        boolean fixedCount,
        Statistic statistic,
        @Nullable Double limit,
        List<String> metrics) {
    public static final double DEFAULT_ALPHA = 0.05;
    public static final double DEFAULT_THRESHOLD = 0.02;
    public static final Rule DEFAULT = new Rule(DEFAULT_ALPHA, DEFAULT_THRESHOLD, 1, false, Statistic.MEDIAN, null);

    public Rule(
            double alpha,
            double threshold,
            int sharedBy,
            boolean fixedCount,
            Statistic statistic,
            @Nullable Double limit) {
        this(alpha, threshold, sharedBy, fixedCount, statistic, limit, List.of());
    }

    public Rule shared(int comparisons, boolean fixed) {
        return new Rule(alpha, threshold, comparisons, fixed, statistic, limit, metrics);
    }

    public Rule limitedTo(@Nullable Double other) {
        return new Rule(alpha, threshold, sharedBy, fixedCount, statistic, other, metrics);
    }

    public double alphaEach() {
        return alpha / Math.max(1, sharedBy);
    }

    /** On the log scale, so that swapping the sides cannot change a verdict of {@code same}. */
    public double logThreshold() {
        return Math.log1p(threshold);
    }
}

package dev.tare.core.model;

import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A distribution in a few figures. Percentiles are interpolated, unless said otherwise.
 *
 * @param p95 null below {@link #MIN_SAMPLES_FOR_P95} samples, where it would only restate the maximum
 * @param sd the sample standard deviation; null for a single sample
 */
public record Summary(
        int count,
        double min,
        double p25,
        double median,
        double p75,
        @Nullable Double p95,
        double max,
        double mean,
        @Nullable Double sd) {
    public static final int MIN_SAMPLES_FOR_P95 = 21;

    public static Summary of(Sorted sorted) {
        return of(sorted, sorted::quantile);
    }

    /** As matrices give it: every percentile is a sample. */
    public static Summary byNearestRank(Sorted sorted) {
        return of(sorted, sorted::nearestRank);
    }

    private static Summary of(Sorted sorted, DoubleUnaryOperator percentile) {
        int count = sorted.size();
        return new Summary(
                count,
                sorted.min(),
                percentile.applyAsDouble(0.25),
                sorted.median(),
                percentile.applyAsDouble(0.75),
                count < MIN_SAMPLES_FOR_P95 ? null : percentile.applyAsDouble(0.95),
                sorted.max(),
                sorted.mean(),
                count < 2 ? null : Math.sqrt(sorted.variance()));
    }
}

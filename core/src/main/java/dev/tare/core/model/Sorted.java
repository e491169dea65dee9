package dev.tare.core.model;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Values in ascending order, for order statistics. There must be at least one. */
public final class Sorted {
    private final double[] values;

    /** For each value, how many there are up to and including its repeats; null when none repeats. */
    private final int @Nullable [] ends;

    private Sorted(double[] values, int @Nullable [] ends) {
        this.values = values;
        this.ends = ends;
    }

    public static Sorted of(double[] values) {
        return inPlace(values.clone());
    }

    /** Takes the array over. */
    static Sorted inPlace(double[] values) {
        Arrays.sort(values);
        return new Sorted(values, null);
    }

    /** Each value stands for its number of repeats, which is at least one. */
    static Sorted of(double[] values, int[] repeats) {
        double[] distinct = Arrays.stream(values).sorted().distinct().toArray();
        int[] ends = new int[distinct.length];
        for (int i = 0; i < values.length; i++) {
            ends[Arrays.binarySearch(distinct, values[i])] += repeats[i];
        }
        for (int i = 1; i < ends.length; i++) {
            ends[i] += ends[i - 1];
        }
        return new Sorted(distinct, ends);
    }

    public int size() {
        return ends == null ? values.length : ends[ends.length - 1];
    }

    /** The value with {@code rank} others below it. */
    public double get(int rank) {
        if (ends == null) {
            return values[rank];
        }
        int found = Arrays.binarySearch(ends, rank + 1);
        return values[found >= 0 ? found : -found - 1];
    }

    public double min() {
        return values[0];
    }

    public double max() {
        return values[values.length - 1];
    }

    public double median() {
        return quantile(0.5);
    }

    /** Interpolates at (n − 1)p. */
    public double quantile(double p) {
        double position = (size() - 1) * p;
        int below = (int) position;
        double fraction = position - below;
        return fraction == 0 ? get(below) : get(below) + fraction * (get(below + 1) - get(below));
    }

    /** The smallest value that at least this share of the values do not exceed. */
    public double nearestRank(double p) {
        // Without the allowance, a product such as 0.07 × 100 would come out just above its whole number.
        return get(Math.max(0, (int) Math.ceil(size() * p - 1e-9) - 1));
    }

    public double sum() {
        return sum(value -> value);
    }

    public double mean() {
        return sum() / size();
    }

    /** The sample variance, which needs two values. */
    public double variance() {
        double mean = mean();
        return sum(value -> (value - mean) * (value - mean)) / (size() - 1);
    }

    /** The median distance from the median. */
    public double medianDeviation() {
        double median = median();
        double[] distances = new double[size()];
        Arrays.setAll(distances, rank -> Math.abs(get(rank) - median));
        return of(distances).median();
    }

    private double sum(DoubleUnaryOperator term) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += term.applyAsDouble(values[i]) * (ends == null ? 1 : ends[i] - (i == 0 ? 0 : ends[i - 1]));
        }
        return sum;
    }
}

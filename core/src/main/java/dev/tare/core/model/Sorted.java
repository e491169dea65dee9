package dev.tare.core.model;

import java.util.Arrays;

/** Values in ascending order, for order statistics. There must be at least one. */
public final class Sorted {
    private final double[] values;

    private Sorted(double[] values) {
        this.values = values;
    }

    public static Sorted of(double[] values) {
        double[] copy = values.clone();
        Arrays.sort(copy);
        return new Sorted(copy);
    }

    public int size() {
        return values.length;
    }

    /** The value with {@code rank} others below it. */
    public double get(int rank) {
        return values[rank];
    }

    public double median() {
        return quantile(0.5);
    }

    /** Interpolates at (n − 1)p. */
    public double quantile(double p) {
        double position = (values.length - 1) * p;
        int below = (int) position;
        double fraction = position - below;
        return fraction == 0 ? values[below] : values[below] + fraction * (values[below + 1] - values[below]);
    }

    public double sum() {
        double sum = 0;
        for (double value : values) {
            sum += value;
        }
        return sum;
    }

    /** The median distance from the median. */
    public double medianDeviation() {
        double median = median();
        double[] distances = new double[values.length];
        Arrays.setAll(distances, i -> Math.abs(values[i] - median));
        return of(distances).median();
    }
}

package dev.tare.core.model;

import java.util.List;

/** Counts of samples in equal bins. */
public final class Histogram {
    private Histogram() {}

    /**
     * A range that shows these distributions side by side. It leaves out the far tail, which would squeeze
     * everything else into one bin.
     */
    public static Interval commonRange(List<Summary> summaries) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (Summary summary : summaries) {
            low = Math.min(low, summary.min());
            high = Math.max(high, Math.min(summary.max(), summary.p75() + 3 * (summary.p75() - summary.p25())));
        }
        return new Interval(low, high);
    }

    /** Samples beyond the range count in its last bin. */
    public static int[] counts(Metric metric, Interval range, int bins) {
        int[] counts = new int[bins];
        double width = range.high() - range.low();
        for (int i = 0; i < metric.size(); i++) {
            int bin = width == 0 ? bins / 2 : (int) ((metric.sample(i) - range.low()) / width * bins);
            counts[Math.max(0, Math.min(bins - 1, bin))] += metric.repeats(i);
        }
        return counts;
    }
}

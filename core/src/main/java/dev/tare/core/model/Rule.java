package dev.tare.core.model;

/**
 * How samples become verdicts.
 *
 * @param alpha the chance of a false alarm anywhere in the result
 * @param threshold the largest change that still counts as the same, as a fraction
 * @param sharedBy the number of comparisons that share alpha
 * @param fixedCount whether the number of rounds was set beforehand, which allows a tighter interval
 */
public record Rule(double alpha, double threshold, int sharedBy, boolean fixedCount) {
    public static final double DEFAULT_ALPHA = 0.05;
    public static final double DEFAULT_THRESHOLD = 0.02;

    public double alphaEach() {
        return alpha / Math.max(1, sharedBy);
    }

    /** On the log scale, so that swapping the sides cannot change a verdict of {@code same}. */
    public double logThreshold() {
        return Math.log1p(threshold);
    }
}

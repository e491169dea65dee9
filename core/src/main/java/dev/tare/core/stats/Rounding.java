package dev.tare.core.stats;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import org.jspecify.annotations.Nullable;

/**
 * How far the true values of two sides can lie from the figures that a harness printed. Repeating a measurement does
 * not shrink this distance, since equal values round alike.
 */
record Rounding(double before, double after) {
    /** Slightly over a half, so that neighbouring figures, whose true values can meet, always overlap. */
    private static final double HALF = 0.5 + 1e-9;

    static Rounding of(Metric baseline, Metric candidate) {
        return baseline.unit().exact()
                ? new Rounding(0, 0)
                : new Rounding(HALF * baseline.resolution(), HALF * candidate.resolution());
    }

    boolean isNone() {
        return before == 0 && after == 0;
    }

    /** Whether rounding alone could make equal values print as these two. */
    boolean explains(double from, double to) {
        return !isNone() && Math.abs(to - from) <= before + after;
    }

    /** The log ratios or differences that two printed figures allow. Null where a ratio has no bound. */
    @Nullable
    Interval allows(double from, double to, boolean isRatio) {
        return between(new Interval(from, from), new Interval(to, to), isRatio);
    }

    /** The widest change that two printed ranges allow. */
    @Nullable
    Interval between(@Nullable Interval from, @Nullable Interval to, boolean isRatio) {
        return from == null || to == null
                ? null
                : UnpairedStatistics.between(
                        new Interval(from.low() - before, from.high() + before),
                        new Interval(to.low() - after, to.high() + after),
                        isRatio);
    }

    /** The interval of a change, widened where need be to hold all that rounding allows around its estimate. */
    @Nullable
    Interval widen(@Nullable Interval interval, double change, double from, double to, boolean isRatio) {
        if (isNone() || interval == null) {
            return interval;
        }
        Interval allowed = allows(from, to, isRatio);
        double shift = change - (isRatio ? Pairs.logRatio(from, to) : to - from);
        return allowed == null
                ? null
                : new Interval(
                        Math.min(interval.low(), allowed.low() + shift),
                        Math.max(interval.high(), allowed.high() + shift));
    }
}

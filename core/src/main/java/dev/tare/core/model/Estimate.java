package dev.tare.core.model;

import org.jspecify.annotations.Nullable;

/**
 * A typical value and the range around it.
 *
 * @param centre NaN where the figure asked for does not exist
 * @param range null where none is known
 */
public record Estimate(double centre, @Nullable Interval range) {
    /** A plus-or-minus that is missing or NaN gives no range. */
    public static Estimate around(double centre, double plusOrMinus) {
        return new Estimate(
                centre, Double.isFinite(plusOrMinus) ? new Interval(centre - plusOrMinus, centre + plusOrMinus) : null);
    }
}

package dev.tare.core.model;

/**
 * What a metric's numbers count, and which way is good.
 *
 * @param symbol such as {@code s} or {@code B}; values are always in this unit, never in a scaled one
 * @param exact whether repeating the measurement cannot change it, so that it needs no interval
 */
public record Unit(String symbol, boolean higherIsBetter, boolean exact) {
    public static final Unit SECONDS = new Unit("s", false, false);
    public static final Unit BYTES = new Unit("B", false, false);
}

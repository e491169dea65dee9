package dev.tare.core.model;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/**
 * What a metric's numbers count, and which way is good.
 *
 * @param symbol such as {@code s} or {@code B}; values are always in this unit, never in a scaled one
 * @param exact whether repeating the measurement cannot change it, so that it needs no interval
 */
public record Unit(String symbol, Better better, boolean exact) {
    public static final Unit SECONDS = new Unit("s", Better.LOWER, false);
    public static final Unit BYTES = new Unit("B", Better.LOWER, false);

    private static final Pattern COST = Pattern.compile(".*/op|(.*[-_])?(s|sec|B|bytes|allocs)(/.*)?");

    /** With {@code UNKNOWN}, a change is shown but is never called better or worse. */
    public enum Better {
        LOWER,
        HIGHER,
        UNKNOWN
    }

    /** Rates are better higher, and time, memory and costs per operation lower. Of anything else, tare cannot know. */
    public static Unit inferred(String symbol) {
        boolean rate = symbol.endsWith("/s") || symbol.endsWith("/sec");
        return new Unit(
                symbol, rate ? Better.HIGHER : COST.matcher(symbol).matches() ? Better.LOWER : Better.UNKNOWN, false);
    }

    /**
     * Why values in the other unit cannot be held against values in this one, as words to follow a metric's name.
     * Readers have converted all that can be converted. A direction that only the other knows is no obstacle.
     */
    public Optional<String> mismatch(Unit other) {
        if (!symbol.equals(other.symbol)) {
            return Optional.of("changed its unit from '" + symbol + "' to '" + other.symbol + "'");
        }
        return better == other.better || better == Better.UNKNOWN
                ? Optional.empty()
                : Optional.of(
                        "changed which way is better from " + better.name().toLowerCase(Locale.ROOT) + " to "
                                + other.better.name().toLowerCase(Locale.ROOT));
    }

    /** How tables and Go's format name a metric in this unit, such as {@code sec/op} or {@code peak_rss-B}. */
    public String label(String metric) {
        if (metric.equals(Metric.THROUGHPUT)) {
            return symbol;
        }
        MetricSpec spec = MetricSpec.of(metric).orElse(null);
        if (spec != null && spec.goUnit != null) {
            return spec.goUnit;
        }
        return metric.equals(symbol) || symbol.isEmpty()
                ? metric
                : metric + "-" + (symbol.equals("s") ? "sec" : symbol);
    }
}

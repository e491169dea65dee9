package dev.tare.html.forest;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Change;
import dev.tare.core.model.Interval;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Places ratios on a log scale, as percentages of a plot's width, so that a forest plot fits any screen and needs no
 * script. Its fields are logarithms.
 */
record RatioAxis(double low, double high, double threshold) {
    private static final double MARGIN = 0.1;
    private static final double LEAST_TICK_DISTANCE = 0.19;
    private static final double[] PERCENTS = {0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 30, 50};
    private static final double[] FACTORS = {2, 5, 10, 20, 100, 1e3, 1e4, 1e6, 1e9};

    record Tick(String at, String label) {}

    /** Takes in every interval, and the band that counts as the same. */
    static RatioAxis around(List<Change> changes, double threshold) {
        double high = Math.max(1.5 * threshold, 0.001);
        double low = -high;
        for (Change change : changes) {
            if (change.isRatio()) {
                Interval range = requireNonNullElse(change.interval(), new Interval(1, 1));
                for (double ratio : new double[] {range.low(), change.estimate(), range.high()}) {
                    double log = StrictMath.log(ratio);
                    low = Double.isFinite(log) ? Math.min(low, log) : low;
                    high = Double.isFinite(log) ? Math.max(high, log) : high;
                }
            }
        }
        return new RatioAxis(low - MARGIN * (high - low), high + MARGIN * (high - low), threshold);
    }

    String at(double ratio) {
        return percent(Math.clamp(share(ratio), 0, 1));
    }

    String bandStart() {
        return at(StrictMath.exp(-threshold));
    }

    String bandWidth() {
        return percent(2 * threshold / (high - low));
    }

    /** Round figures outward from no change, far enough apart for a phone. */
    List<Tick> ticks() {
        List<Tick> ticks = new ArrayList<>(List.of(new Tick(at(1), high - low > 2 ? "1×" : "0")));
        for (int sign : new int[] {-1, 1}) {
            Map<Double, String> round = new LinkedHashMap<>();
            for (double percent : PERCENTS) {
                round.put(1 + sign * percent / 100, (sign < 0 ? "−" : "+") + Numbers.plain(percent) + "%");
            }
            for (double factor : FACTORS) {
                double ratio = sign < 0 ? 1 / factor : factor;
                round.put(ratio, Numbers.shortest(ratio) + "×");
            }
            double last = share(1);
            for (Map.Entry<Double, String> tick : round.entrySet()) {
                double share = share(tick.getKey());
                if (share > MARGIN / 2 && share < 1 - MARGIN / 2 && Math.abs(share - last) >= LEAST_TICK_DISTANCE) {
                    ticks.add(new Tick(percent(share), tick.getValue()));
                    last = share;
                }
            }
        }
        return ticks;
    }

    private double share(double ratio) {
        return (StrictMath.log(ratio) - low) / (high - low);
    }

    private static String percent(double share) {
        return Numbers.fixed(100 * share, 1) + "%";
    }
}

package dev.tare.core.stats;

import dev.tare.core.model.Interval;

/** The m × n differences between two samples, whose order statistics give the Hodges–Lehmann interval. Never listed. */
final class Differences {
    private final double[] baseline;
    private final double[] candidate;

    /** Both ascending. */
    Differences(double[] baseline, double[] candidate) {
        this.baseline = baseline;
        this.candidate = candidate;
    }

    Interval trimmed(long trim) {
        return new Interval(get(trim), get((long) baseline.length * candidate.length - 1 - trim));
    }

    /** The difference with {@code rank} others below it. Each pass counts in linear time and narrows the search. */
    double get(long rank) {
        double low = candidate[0] - baseline[baseline.length - 1];
        double high = candidate[candidate.length - 1] - baseline[0];
        long belowLow = 0;
        long upToHigh = (long) baseline.length * candidate.length;
        double guess = candidate[candidate.length / 2] - baseline[baseline.length / 2];
        for (int pass = 1; low < high; pass++) {
            double pivot = guess >= low && guess < high ? guess : low;
            long count = 0;
            double nearestBelow = low;
            double nearestAbove = high;
            int upTo = 0;
            for (double base : baseline) {
                while (upTo < candidate.length && candidate[upTo] - base <= pivot) {
                    upTo++;
                }
                count += upTo;
                if (upTo > 0 && candidate[upTo - 1] - base > nearestBelow) {
                    nearestBelow = candidate[upTo - 1] - base;
                }
                if (upTo < candidate.length && candidate[upTo] - base < nearestAbove) {
                    nearestAbove = candidate[upTo] - base;
                }
            }
            if (count == rank || count == rank + 1) {
                return count == rank ? nearestAbove : nearestBelow;
            }
            if (count > rank) {
                high = nearestBelow;
                upToHigh = count;
            } else {
                low = nearestAbove;
                belowLow = count;
            }
            // Interpolation is quick where differences are dense; halving now and then bounds the worst case.
            guess = low + (high - low) * (pass % 4 == 0 ? 0.5 : (rank + 0.5 - belowLow) / (upToHigh - belowLow));
        }
        return low;
    }
}

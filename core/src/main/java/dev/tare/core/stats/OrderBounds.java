package dev.tare.core.stats;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Sorted;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.numbers.gamma.Erfc;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.jspecify.annotations.Nullable;

/**
 * Which order statistics bound a quantile of one sample.
 *
 * @param low a rank from 0; below 0 when there are too few values for a lower bound
 * @param high likewise; the count or more when there are too few for an upper bound
 */
record OrderBounds(int low, int high) {
    /** Above this benchstat approximates the binomial distribution, and its figures are to be matched. */
    private static final int EXACT_UP_TO = 30;

    /** The narrowest range that holds the median with this confidence, leaning low. */
    static OrderBounds ofMedian(int count, double confidence) {
        IntToDoubleFunction atMost = count <= EXACT_UP_TO
                ? below -> atMost(below, count, 0.5)
                : below -> Erfc.value((count / 2.0 - below - 0.5) / Math.sqrt(count / 2.0)) / 2;
        int low = (count - 1) / 2;
        while (low >= 0 && 1 - 2 * atMost.applyAsDouble(low) < confidence) {
            low--;
        }
        int high = count - 1 - low;
        boolean narrower = atMost.applyAsDouble(high - 1) - atMost.applyAsDouble(low) >= confidence;
        return new OrderBounds(low, narrower ? high - 1 : high);
    }

    /** Each bound is wrong with at most the tail's chance. */
    static OrderBounds of(double quantile, int count, double tail) {
        int low = (int) (count * quantile);
        int high = low;
        while (low >= 0 && atMost(low, count, quantile) > tail) {
            low--;
        }
        while (high < count && 1 - atMost(high, count, quantile) > tail) {
            high++;
        }
        return new OrderBounds(low, high);
    }

    boolean exist(int count) {
        return low >= 0 && high < count;
    }

    @Nullable
    Interval in(Sorted values) {
        return exist(values.size()) ? new Interval(values.get(low), values.get(high)) : null;
    }

    /** The binomial distribution function. */
    static double atMost(int successes, int trials, double chance) {
        return successes < 0
                ? 0
                : successes >= trials ? 1 : RegularizedBeta.value(1 - chance, trials - successes, successes + 1);
    }
}

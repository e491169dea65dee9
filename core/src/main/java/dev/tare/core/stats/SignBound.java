package dev.tare.core.stats;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import org.apache.commons.numbers.gamma.LogBeta;
import org.jspecify.annotations.Nullable;

/**
 * How lopsided a run of coin tosses must be to show that the coin is not fair. Shuffling makes the sign of a round's
 * difference such a coin, and so this bounds the median without assuming a distribution.
 */
public enum SignBound {
    /**
     * Holds however often one looks and whenever one stops: a beta-binomial confidence sequence (Howard and Ramdas,
     * "Sequential estimation of quantiles with applications to A/B-testing and best-arm identification").
     */
    ANYTIME {
        @Override
        public boolean rejects(int rarer, int tosses, double alpha) {
            double logEvidence =
                    tosses * Math.log(2) + LogBeta.value(rarer + 0.5, tosses - rarer + 0.5) - Math.log(Math.PI);
            return logEvidence >= -Math.log(alpha);
        }
    },

    /** The two-sided sign test, for a number of tosses that was set beforehand. */
    FIXED {
        @Override
        public boolean rejects(int rarer, int tosses, double alpha) {
            return 2 * OrderBounds.atMost(rarer, tosses, 0.5) <= alpha;
        }
    };

    public static SignBound of(Rule rule) {
        return rule.fixedCount() ? FIXED : ANYTIME;
    }

    /** Whether a side that came up {@code rarer} times, at most half of the tosses, is too rare for a fair coin. */
    public abstract boolean rejects(int rarer, int tosses, double alpha);

    /** How many values to drop at each end so that the rest span the median's interval; −1 when none exists. */
    public int trim(int count, double alpha) {
        int rejected = -1;
        int accepted = count / 2 + 1;
        while (accepted - rejected > 1) {
            int middle = (rejected + accepted) / 2;
            if (rejects(middle, count, alpha)) {
                rejected = middle;
            } else {
                accepted = middle;
            }
        }
        return rejected;
    }

    /** The interval of the median, or null when there are too few values. */
    public @Nullable Interval interval(Sorted values, double alpha) {
        int trim = trim(values.size(), alpha);
        return trim < 0 ? null : new Interval(values.get(trim), values.get(values.size() - 1 - trim));
    }

    /** The fewest values that give any interval. */
    public int minimumCount(double alpha) {
        int count = 1;
        while (!rejects(0, count, alpha)) {
            count++;
        }
        return count;
    }
}

package dev.tare.core.stats;

import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;

/** A median hides rare slow runs. This finds out whether the totals tell another story, and whether stalls tell it. */
final class Stalls {
    private static final double FAR_IN_DEVIATIONS = 5;
    private static final double NEAREST_FAR = Math.log(1.1);
    private static final double FARTHEST_FAR = Math.log(2);

    private Stalls() {}

    /** Whether the totals point the other way than the typical change or, against "same", exceed the threshold. */
    static boolean contradict(Direction typical, double logTotalRatio, Rule rule) {
        return switch (typical) {
            case LOWER -> logTotalRatio > 0;
            case HIGHER -> logTotalRatio < 0;
            case LEVEL -> Math.abs(logTotalRatio) > rule.logThreshold();
            case UNKNOWN -> false;
        };
    }

    /** Whether rounds far from the typical one fall on the side of the totals more often than chance allows. */
    static boolean areOneSided(Sorted logRatios, double logTotalRatio, Rule rule) {
        double median = logRatios.median();
        double far = Math.max(NEAREST_FAR, Math.min(FARTHEST_FAR, FAR_IN_DEVIATIONS * logRatios.medianDeviation()));
        int withTotals = 0;
        int against = 0;
        for (int i = 0; i < logRatios.size(); i++) {
            double distance = (logRatios.get(i) - median) * Math.signum(logTotalRatio);
            if (distance > far) {
                withTotals++;
            } else if (distance < -far) {
                against++;
            }
        }
        return withTotals > against && SignBound.ANYTIME.rejects(against, withTotals + against, rule.alphaEach());
    }

    /** A stall that hits one run in this many, or fewer, had more than an alpha chance of never showing. */
    static int rarestSeen(int rounds, Rule rule) {
        return (int) Math.round(-1 / Math.expm1(Math.log(rule.alpha()) / rounds));
    }
}

package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.stats.SignBound;

/** When an answer is known well enough to stop asking. */
final class Stopping {
    /** A default budget is stretched to this many rounds. */
    static final int FEWEST_ROUNDS = 10;

    /** Enough to meet a stall that hits one run in five, which could reverse a difference. */
    private static final int ROUNDS_FOR_DIFFERENCE = 20;

    /** Enough to meet a stall that hits one run in twenty. */
    private static final int ROUNDS_FOR_SAME = 60;

    private Stopping() {}

    /** Under a gate, the question is which side of its limit the change is on. */
    static boolean isSettled(Comparison comparison, Rule rule, Plan plan) {
        int rounds = comparison.paired().rounds();
        Gate.Standing standing = comparison.paired().standing();
        if (comparison.evidence().doubt() == Comparison.Doubt.NO_DIRECTION) {
            return rounds >= FEWEST_ROUNDS;
        }
        if (standing != null) {
            return standing != Gate.Standing.UNDECIDED
                    && rounds
                            >= least(standing == Gate.Standing.PASSED ? ROUNDS_FOR_SAME : ROUNDS_FOR_DIFFERENCE, plan);
        }
        return switch (comparison.verdict()) {
            case MIXED -> true;
            case INCONCLUSIVE -> false;
            case SAME -> rounds >= least(ROUNDS_FOR_SAME, plan);
            case BETTER, WORSE -> rounds >= least(ROUNDS_FOR_DIFFERENCE, plan) && isPrecise(comparison.change(), rule);
        };
    }

    /** With nothing to compare, the answer is the distribution: stop once its median is within the threshold. */
    static boolean isDescribed(Metric time, Rule rule, Plan plan) {
        if (time.size() < least(ROUNDS_FOR_SAME, plan)) {
            return false;
        }
        Sorted sorted = Sorted.of(time.samples());
        Interval median = SignBound.ANYTIME.interval(sorted, rule.alpha());
        return median != null && median.halfWidth() <= rule.threshold() * sorted.median();
    }

    /** Looking costs time in proportion to the rounds so far, so later looks are further apart. */
    static int nextLook(int rounds) {
        return rounds + 1 + rounds / 64;
    }

    private static int least(int toMeetStalls, Plan plan) {
        return plan.traits().contains(Plan.Trait.STOPS_EARLY) ? FEWEST_ROUNDS : toMeetStalls;
    }

    private static boolean isPrecise(Change change, Rule rule) {
        Interval interval = requireNonNull(change.interval());
        if (!change.isRatio()) {
            return interval.halfWidth() <= Math.abs(change.estimate()) / 4;
        }
        Interval logs = interval.map(Math::log);
        // A low threshold asks for small changes to be found, not for every change to be measured that finely. But an
        // interval that only just clears "no change" is how false alarms begin, so that one has to narrow first.
        boolean clear = Math.min(Math.abs(logs.low()), Math.abs(logs.high())) >= rule.logThreshold() / 4;
        double enough = clear ? Math.max(rule.logThreshold(), Rule.DEFAULT.logThreshold()) : rule.logThreshold();
        return logs.halfWidth() <= Math.max(enough, Math.abs(Math.log(change.estimate())) / 4);
    }
}

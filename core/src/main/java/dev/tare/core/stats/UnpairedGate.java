package dev.tare.core.stats;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.apache.commons.numbers.gamma.RegularizedBeta;
import org.jspecify.annotations.Nullable;

/**
 * Holds two files against a limit. Consecutive samples share the machine's mood, so hundreds of them are worth only a
 * few blocks; and the machine may have drifted between the files as far as it is seen to drift within them.
 */
public final class UnpairedGate {
    public static final int FEWEST_VALUES = 3;

    private static final int BLOCKS = 5;

    private final double limit;
    private final Rule rule;

    /** The limit is a fraction. Failures share the rule's alpha; a pass needs every check, so it needs no sharing. */
    public UnpairedGate(double limit, Rule rule) {
        this.limit = Math.log1p(limit);
        this.rule = rule;
    }

    public Standing judge(Replicates before, Replicates after, Comparison comparison) {
        double worse = before.unit().better() == Unit.Better.HIGHER ? -1 : 1;
        Standing standing = judge(before, after, comparison.change(), worse);
        Rounding rounding = Rounding.of(before.metric, after.metric);
        if (rounding.isNone() || !comparison.change().isRatio() || before.count() == 0 || after.count() == 0) {
            return standing; // the change's own interval decided, which allows for rounding
        }
        Interval typical = rounding.allows(before.centre(), after.centre(), true);
        Interval total = rounding.allows(before.sorted().mean(), after.sorted().mean(), true);
        boolean survivesRounding = (typical != null && Standing.of(typical, worse, limit) == standing)
                || (standing == Standing.FAILED && total != null && Standing.of(total, worse, limit) == standing);
        return survivesRounding ? standing : Standing.UNDECIDED;
    }

    private Standing judge(Replicates before, Replicates after, Change change, double worse) {
        if (before.unit().exact() && before.centre() > 0 && after.centre() >= 0) {
            return worse * Math.log(after.centre() / before.centre()) > limit ? Standing.FAILED : Standing.PASSED;
        }
        if (!change.isRatio() || before.centre() == 0) {
            Interval difference =
                    change.isRatio() && change.interval() != null ? new Interval(0, 0) : change.interval();
            double allowed = Math.expm1(limit) * Math.abs(before.centre());
            return difference == null ? Standing.UNDECIDED : Standing.of(difference, worse, allowed);
        }
        if (before.count() == 0 || after.count() == 0) {
            Interval spread =
                    change.interval() == null ? null : change.interval().map(Math::log);
            return fromBounds(spread, spread, worse, new Drift(0, 0));
        }
        if (Math.min(before.count(), after.count()) < FEWEST_VALUES) {
            return Standing.UNDECIDED;
        }
        Drift drift = Drift.in(before.values()).plus(Drift.in(after.values()));
        if (before.tail || after.tail) {
            return fromBounds(tails(before, after, rule.alphaEach()), tails(before, after, rule.alpha()), worse, drift);
        }
        Welch typical =
                new Welch(blocks(before.values(), Sorted::median), blocks(after.values(), Sorted::median), worse);
        Welch total = new Welch(blocks(before.values(), Sorted::mean), blocks(after.values(), Sorted::mean), worse);
        if (Math.min(typical.chanceOfAtMost(limit + drift.seen), total.chanceOfAtMost(limit + drift.seen))
                <= rule.alphaEach() / 2) {
            return Standing.FAILED;
        }
        boolean passed = 1 - typical.chanceOfAtMost(limit - drift.beyondNoise / 2) <= rule.alpha()
                && worse * Math.log(after.sorted().mean() / before.sorted().mean()) <= limit;
        return passed ? Standing.PASSED : Standing.UNDECIDED;
    }

    private Standing fromBounds(@Nullable Interval toFail, @Nullable Interval toPass, double worse, Drift drift) {
        if (toFail != null && Standing.of(toFail, worse, limit + drift.seen) == Standing.FAILED) {
            return Standing.FAILED;
        }
        return toPass != null && Standing.of(toPass, worse, limit - drift.beyondNoise / 2) == Standing.PASSED
                ? Standing.PASSED
                : Standing.UNDECIDED;
    }

    private static @Nullable Interval tails(Replicates before, Replicates after, double alpha) {
        Function<Replicates, @Nullable Interval> range =
                side -> OrderBounds.of(side.tail ? side.tailQuantile : 0.5, side.count(), alpha)
                        .in(side.sorted());
        return UnpairedStatistics.between(range.apply(before), range.apply(after), true);
    }

    /**
     * The distance between a file's slowest and fastest stretch, and the part of it that mere scatter would not give.
     */
    private record Drift(double seen, double beyondNoise) {
        /**
         * The expected range of five medians, in median steps from one value to the next, for stretches of one value.
         */
        private static final double RANGE_OF_NOISE = 3;

        static Drift in(double[] values) {
            int parts = Math.max(1, Math.min(BLOCKS, values.length / FEWEST_VALUES));
            Sorted stretches = split(values, parts, Sorted::median);
            double[] steps = new double[values.length - 1];
            Arrays.setAll(steps, i -> Math.abs(Math.log(values[i + 1] / values[i])));
            double seen = stretches.max() - stretches.min();
            return new Drift(
                    seen,
                    Math.max(
                            0,
                            seen
                                    - RANGE_OF_NOISE
                                            * Sorted.of(steps).median()
                                            / Math.sqrt((double) values.length / parts)));
        }

        Drift plus(Drift other) {
            return new Drift(seen + other.seen, beyondNoise + other.beyondNoise);
        }
    }

    private static Sorted blocks(double[] values, ToDoubleFunction<Sorted> figure) {
        return split(values, values.length < BLOCKS * FEWEST_VALUES ? values.length : BLOCKS, figure);
    }

    /** The log of a figure of each of so many consecutive parts. */
    private static Sorted split(double[] values, int parts, ToDoubleFunction<Sorted> figure) {
        double[] figures = new double[parts];
        Arrays.setAll(
                figures,
                part -> Math.log(figure.applyAsDouble(
                        Sorted.of(Arrays.copyOfRange(values, (int) ((long) values.length * part / parts), (int)
                                ((long) values.length * (part + 1) / parts))))));
        return Sorted.of(figures);
    }

    /** Welch's t test. Unlike a rank test, it can convict one benchmark among many on a handful of blocks. */
    private record Welch(Sorted before, Sorted after, double worse) {
        /** The one-sided p of the hypothesis that the slowdown is at most this. */
        double chanceOfAtMost(double slowdown) {
            double excess = worse * (after.mean() - before.mean()) - slowdown;
            double a = before.variance() / before.size();
            double b = after.variance() / after.size();
            double freedom = (a + b) * (a + b) / (a * a / (before.size() - 1) + b * b / (after.size() - 1));
            if (Double.isNaN(freedom)) { // no variation at all
                return excess > 0 ? 0 : 1;
            }
            double tail = RegularizedBeta.value(freedom / (freedom + excess * excess / (a + b)), freedom / 2, 0.5) / 2;
            return excess > 0 ? tail : 1 - tail;
        }
    }
}

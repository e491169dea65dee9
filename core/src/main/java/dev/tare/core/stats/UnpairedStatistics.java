package dev.tare.core.stats;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Comparison.Doubt;
import dev.tare.core.model.Estimate;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Verdict;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Judges samples that were taken at different times, as benchstat does, with an interval on the change added. That can
 * show that two files differ, but not that the code made them differ. Thread-safe.
 */
public final class UnpairedStatistics {
    /** Where the search for enough samples gives up. */
    private static final int MOST_NEEDED = 1000;

    /** The p of samples that are all equal. */
    private static final Double CERTAIN = 1.0;

    private final Rule rule;
    private final double confidence;
    private final Map<Integer, OrderBounds> medianBounds = new ConcurrentHashMap<>();
    private final Map<Long, Long> trims = new ConcurrentHashMap<>();
    private final int neededForMedian;
    private final int neededForTest;

    /** The rule's alpha is for the test; the confidence is for the intervals. */
    public UnpairedStatistics(Rule rule, double confidence) {
        this.rule = rule;
        this.confidence = confidence;
        neededForMedian =
                fewest(count -> OrderBounds.ofMedian(count, confidence).exist(count));
        neededForTest = fewest(count -> RankSum.smallestP(count, count) <= rule.alpha());
    }

    public Estimate estimate(Replicates side) {
        if (side.count() == 0) {
            return requireNonNullElse(side.reported(), new Estimate(Double.NaN, null));
        }
        Sorted sorted = side.sorted();
        if (side.unit().exact()) {
            return new Estimate(side.centre(), new Interval(sorted.min(), sorted.max()));
        }
        OrderBounds bounds = side.tail
                ? OrderBounds.of(side.tailQuantile, side.count(), (1 - confidence) / 2)
                : medianBounds.computeIfAbsent(side.count(), count -> OrderBounds.ofMedian(count, confidence));
        return new Estimate(side.centre(), bounds.in(sorted));
    }

    /** How many independent values this side would need for its estimate to have a range. */
    public int neededForRange(Replicates side) {
        return side.tail ? (int) Math.ceil(Math.log((1 - confidence) / 2) / Math.log(Replicates.P95)) : neededForMedian;
    }

    /** How many independent values each side needs before the test can find anything. */
    public int neededForTest() {
        return neededForTest;
    }

    /** The ratio is that of the centres. */
    public Comparison compare(String metric, int baseline, Replicates before, int candidate, Replicates after) {
        double from = before.centre();
        double to = after.centre();
        boolean tested =
                before.count() > 0 && after.count() > 0 && !before.unit().exact() && !before.tail && !after.tail;
        boolean allEqual = tested
                && before.sorted().min() == after.sorted().max()
                && before.sorted().max() == after.sorted().min();
        Double p = allEqual ? CERTAIN : tested ? Double.valueOf(RankSum.p(before.sorted(), after.sorted())) : null;
        boolean isRatio = tested
                ? allEqual || (before.sorted().min() > 0 && after.sorted().min() > 0)
                : from == to || !(from <= 0 || to <= 0);

        // On a scale where zero is no change: the log ratio, or else the difference.
        double change = isRatio ? Pairs.logRatio(from, to) : to - from;
        Rounding rounding = Rounding.of(before.metric, after.metric);
        Interval interval = before.unit().exact() && Double.isFinite(change)
                ? new Interval(change, change)
                : tested
                        ? rounding.widen(
                                shift(before.sorted(), after.sorted(), isRatio, allEqual), change, from, to, isRatio)
                        : rounding.between(
                                estimate(before).range(), estimate(after).range(), isRatio);
        if (interval != null) { // the two estimators can part on lopsided data
            interval = new Interval(Math.min(interval.low(), change), Math.max(interval.high(), change));
        }
        Direction direction = Direction.of(interval, isRatio ? rule.logThreshold() : rule.threshold() * Math.abs(from));
        if (p != null && direction != Direction.LEVEL) {
            direction = p > rule.alpha() || change == 0 || rounding.explains(from, to)
                    ? Direction.UNKNOWN
                    : change > 0 ? Direction.HIGHER : Direction.LOWER;
        }
        Verdict verdict = direction.verdict(before.unit());
        Doubt doubt = null;
        if (verdict == Verdict.INCONCLUSIVE) {
            boolean tooFew =
                    tested ? RankSum.smallestP(before.count(), after.count()) > rule.alpha() : interval == null;
            doubt = direction != Direction.UNKNOWN
                    ? Doubt.NO_DIRECTION
                    : tooFew ? Doubt.TOO_FEW_ROUNDS : Doubt.WIDE_INTERVAL;
        }
        return new Comparison(
                baseline,
                candidate,
                metric,
                isRatio
                        ? new Change(
                                true, from == to ? 1 : to / from, interval == null ? null : interval.map(Math::exp))
                        : new Change(false, change, interval),
                verdict,
                new Comparison.Unpaired(p, before.count(), after.count(), allEqual, doubt));
    }

    /** The widest change that two ranges allow. */
    static @Nullable Interval between(@Nullable Interval before, @Nullable Interval after, boolean isRatio) {
        if (before == null || after == null || (isRatio && (before.low() <= 0 || after.low() <= 0))) {
            return null;
        }
        return isRatio
                ? new Interval(Math.log(after.low() / before.high()), Math.log(after.high() / before.low()))
                : new Interval(after.low() - before.high(), after.high() - before.low());
    }

    /** The Hodges–Lehmann interval. */
    private @Nullable Interval shift(Sorted before, Sorted after, boolean isRatio, boolean allEqual) {
        long trim = trims.computeIfAbsent(
                ((long) before.size() << 32) + 31L * after.size(),
                sizes -> RankSum.trim(before.size(), after.size(), 1 - confidence));
        if (trim < 0) {
            return null;
        }
        return allEqual
                ? new Interval(0, 0)
                : new Differences(scaled(before, isRatio), scaled(after, isRatio)).trimmed(trim);
    }

    private static double[] scaled(Sorted values, boolean toLogs) {
        double[] scaled = new double[values.size()];
        for (int i = 0; i < scaled.length; i++) {
            boolean repeated = i > 0 && values.get(i) == values.get(i - 1);
            scaled[i] = repeated ? scaled[i - 1] : toLogs ? Math.log(values.get(i)) : values.get(i);
        }
        return scaled;
    }

    private static int fewest(IntPredicate enough) {
        int count = 1;
        while (count < MOST_NEEDED && !enough.test(count)) {
            count++;
        }
        return count;
    }
}

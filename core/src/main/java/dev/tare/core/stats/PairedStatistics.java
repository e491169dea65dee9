package dev.tare.core.stats;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Comparison.Doubt;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Judges samples that were taken in the same shuffled rounds. The estimate is the median of the rounds' changes. */
public final class PairedStatistics {
    /** Two equal readings are luck on a coarse scale. */
    private static final int FEWEST_TO_AGREE = 3;

    private static final int MOST_ROUNDS_FORECAST = 1_000_000;

    private final Rule rule;
    private final List<Round> rounds;

    /** The rounds are those that the metrics' round numbers refer to. */
    public PairedStatistics(Rule rule, List<Round> rounds) {
        this.rule = rule;
        this.rounds = rounds;
    }

    /**
     * One side of a comparison: the indexes of a benchmark and of its subject, and its samples. Those of one round
     * count as their mean.
     */
    public record Side(int benchmark, int subject, Metric samples) {}

    /** The ratio of the medians alone, where there were too few rounds to seek a verdict. */
    public Optional<Comparison> describe(String metric, Side baseline, Side candidate) {
        Pairs pairs = new Pairs(baseline.samples(), candidate.samples());
        if (pairs.size() == 0 || !pairs.hasRatios) {
            return Optional.empty();
        }
        return Optional.of(new Comparison(
                baseline.benchmark(),
                candidate.benchmark(),
                metric,
                new Change(
                        true, candidate.samples().median() / baseline.samples().median(), null),
                Verdict.INCONCLUSIVE,
                new Comparison.Paired(
                        pairs.size(),
                        null,
                        null,
                        Stalls.rarestSeen(pairs.size(), rule),
                        null,
                        Doubt.DESCRIPTIVE,
                        null,
                        null)));
    }

    /** Empty when the two sides share no round. */
    public Optional<Comparison> compare(String metric, Side baseline, Side candidate) {
        Pairs pairs = new Pairs(baseline.samples(), candidate.samples());
        if (pairs.size() == 0) {
            return Optional.empty();
        }
        Unit unit = baseline.samples().unit();
        Sorted before = Sorted.of(pairs.baseline);
        Sorted after = Sorted.of(pairs.candidate);
        if (rule.statistic() == Statistic.P95 && pairs.hasRatios && !unit.exact()) {
            return Optional.of(compareTails(metric, baseline, candidate, pairs));
        }
        Sorted changes = Sorted.of(pairs.changes);
        Interval interval = unit.exact() || (agree(before) && agree(after))
                ? new Interval(changes.get(0), changes.get(changes.size() - 1))
                : SignBound.of(rule).interval(changes, rule.alphaEach());
        Rounding rounding = Rounding.of(baseline.samples(), candidate.samples());
        interval = rounding.widen(interval, changes.median(), before.median(), after.median(), pairs.hasRatios);
        double tolerance = pairs.hasRatios ? rule.logThreshold() : rule.threshold() * Math.abs(before.median());
        Direction typical = Direction.of(interval, tolerance);

        Verdict verdict = typical.verdict(unit);
        Doubt doubt =
                interval == null ? Doubt.TOO_FEW_ROUNDS : typical == Direction.UNKNOWN ? Doubt.WIDE_INTERVAL : null;
        double total = pairs.hasRatios ? Pairs.logRatio(before.sum(), after.sum()) : 0;
        double bias = pairs.hasRatios && interval != null
                ? CarryOver.bias(pairs, baseline.subject(), candidate.subject(), rounds, rule)
                : 0;
        if (interval != null && bias != 0 && Direction.of(interval.map(end -> end - bias), tolerance) != typical) {
            verdict = Verdict.INCONCLUSIVE;
            doubt = Doubt.CARRY_OVER;
        } else if (Stalls.contradict(typical, total, rule)) {
            boolean mixed = Stalls.areOneSided(changes, total, rule);
            verdict = mixed ? Verdict.MIXED : Verdict.INCONCLUSIVE;
            doubt = mixed ? null : Doubt.TOTALS_DISAGREE;
        }

        if (verdict == Verdict.INCONCLUSIVE && doubt == null) {
            doubt = Doubt.NO_DIRECTION;
        }

        Change change = pairs.hasRatios
                ? new Change(true, Math.exp(changes.median()), interval == null ? null : interval.map(Math::exp))
                : new Change(false, changes.median(), interval);
        Comparison.Paired evidence = new Comparison.Paired(
                pairs.size(),
                pairs.hasRatios ? Math.exp(total) : null,
                p95Ratio(before, after),
                Stalls.rarestSeen(pairs.size(), rule),
                bias == 0 ? null : Math.exp(bias),
                doubt,
                interval != null && rounding.explains(before.median(), after.median()) && agree(before) && agree(after)
                        ? null // more of the same digits would settle nothing
                        : moreRounds(doubt, changes, interval, tolerance),
                standing(pairs, doubt == Doubt.CARRY_OVER ? null : interval, unit));
        return Optional.of(
                new Comparison(baseline.benchmark(), candidate.benchmark(), metric, change, verdict, evidence));
    }

    /**
     * Bounds each side's p95 by order statistics, and takes the widest ratio that they allow. That is far more
     * cautious than one look needs, which is what makes up for looking often.
     */
    private Comparison compareTails(String metric, Side baseline, Side candidate, Pairs pairs) {
        Unit unit = baseline.samples().unit();
        Replicates before = new Replicates(Metric.of(unit, pairs.baseline), Statistic.P95);
        Replicates after = new Replicates(Metric.of(unit, pairs.candidate), Statistic.P95);
        double tail = rule.alphaEach() / (rule.fixedCount() ? 2 : 4);
        OrderBounds bounds = OrderBounds.of(before.tailQuantile, pairs.size(), tail);
        Interval interval = before.count() == 0
                ? null
                : Rounding.of(baseline.samples(), candidate.samples())
                        .between(bounds.in(before.sorted()), bounds.in(after.sorted()), true);
        Verdict verdict = Direction.of(interval, rule.logThreshold()).verdict(unit);
        Doubt doubt =
                interval == null ? Doubt.TOO_FEW_ROUNDS : verdict == Verdict.INCONCLUSIVE ? Doubt.WIDE_INTERVAL : null;
        int fewest = (int) Math.ceil(Math.log(tail) / Math.log(Replicates.P95));
        return new Comparison(
                baseline.benchmark(),
                candidate.benchmark(),
                metric,
                new Change(true, after.centre() / before.centre(), interval == null ? null : interval.map(Math::exp)),
                verdict,
                new Comparison.Paired(
                        pairs.size(),
                        Sorted.of(pairs.candidate).sum()
                                / Sorted.of(pairs.baseline).sum(),
                        null,
                        Stalls.rarestSeen(pairs.size(), rule),
                        null,
                        doubt,
                        doubt == null ? null : Math.max(fewest - pairs.size(), interval == null ? 1 : pairs.size()),
                        standing(pairs, interval, unit)));
    }

    private Gate.@Nullable Standing standing(Pairs pairs, @Nullable Interval interval, Unit unit) {
        return rule.limit() == null ? null : PairedGate.judge(pairs, interval, unit, rule, rule.limit());
    }

    private static boolean agree(Sorted samples) {
        return samples.size() >= FEWEST_TO_AGREE && samples.get(0) == samples.get(samples.size() - 1);
    }

    private static @Nullable Double p95Ratio(Sorted before, Sorted after) {
        return before.size() < Summary.MIN_SAMPLES_FOR_P95 || before.quantile(0.95) <= 0
                ? null
                : after.quantile(0.95) / before.quantile(0.95);
    }

    /** Assumes that the estimate stays put while the interval shrinks with the square root of the rounds. */
    private @Nullable Integer moreRounds(
            @Nullable Doubt doubt, Sorted changes, @Nullable Interval interval, double tolerance) {
        int count = changes.size();
        if (doubt == null || doubt == Doubt.CARRY_OVER || doubt == Doubt.NO_DIRECTION) {
            return null;
        }
        if (interval == null) {
            return SignBound.of(rule).minimumCount(rule.alphaEach()) - count;
        }
        if (doubt == Doubt.TOTALS_DISAGREE) {
            return count;
        }
        double effect = Math.abs(changes.median());
        double shrink = interval.halfWidth() / Math.max(effect, tolerance - effect);
        return (int) Math.min(MOST_ROUNDS_FORECAST, Math.ceil(count * Math.max(0.25, shrink * shrink - 1)));
    }
}

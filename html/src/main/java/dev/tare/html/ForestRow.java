package dev.tare.html;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.GridText;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;

/**
 * One comparison in short texts.
 *
 * @param context the baseline, and the metric where it is not time
 * @param medians the baseline's and the candidate's
 * @param evidence the rounds, or the test
 */
record ForestRow(
        String name,
        String context,
        boolean wholeProcess,
        String metric,
        String medians,
        Change change,
        String estimate,
        String interval,
        Tone tone,
        String verdict,
        String evidence) {

    static ForestRow of(Result result, Comparison comparison, boolean oneBenchmark) {
        Benchmark baseline = result.benchmarks().get(comparison.baseline());
        Benchmark candidate = result.benchmarks().get(comparison.candidate());
        Metric before = requireNonNull(baseline.metrics().get(comparison.metric()));
        Metric after = requireNonNull(candidate.metrics().get(comparison.metric()));
        Scale scale = Figures.scale(List.of(before, after));
        Change change = comparison.change();
        DoubleFunction<String> words = change.isRatio()
                ? ratio -> Figures.ratio(ratio, change.estimate())
                : value -> (value > 0 ? "+" : "") + Figures.format(scale, value);
        Interval interval = change.interval();
        Optional<MatrixCell> cell = MatrixCell.of(candidate);
        boolean competitor = cell.isPresent()
                && !cell.get().isOwn()
                && MatrixCell.of(baseline).filter(MatrixCell::isOwn).isPresent();
        Identity id = candidate.id();
        boolean namedByVariant = id.isOwnVariant() || (oneBenchmark && id.command() != null);
        boolean tooFewRuns =
                PhaseMetrics.isPhase(baseline) && comparison.evidence().doubt() == Comparison.Doubt.TOO_FEW_ROUNDS;
        String verdict = tooFewRuns ? "no verdict" : verdict(comparison);
        return new ForestRow(
                namedByVariant ? id.variant() : Figures.name(candidate),
                (comparison.metric().equals(Metric.TIME) ? "" : comparison.metric() + ", ")
                        + (namedByVariant ? "" : id.variant() + " ") + "against "
                        + baseline.id().variant(),
                Figures.isWholeProcess(candidate),
                comparison.metric(),
                scale.number(before.median()) + " → " + Figures.format(scale, after.median()),
                change,
                words.apply(change.estimate()),
                interval == null
                        ? "no interval"
                        : interval.halfWidth() == 0
                                ? ""
                                : words.apply(interval.low()) + " to " + words.apply(interval.high()),
                Tone.of(comparison.verdict(), competitor),
                competitor && (comparison.verdict() == Verdict.BETTER || comparison.verdict() == Verdict.WORSE)
                        ? "rival " + verdict
                        : verdict,
                tooFewRuns ? "too few runs" : evidence(comparison));
    }

    static String verdict(Comparison comparison) {
        return comparison.evidence().doubt() == Comparison.Doubt.NO_DIRECTION
                ? "changed"
                : comparison.verdict() == Verdict.INCONCLUSIVE ? "inconclusive" : GridText.verdict(comparison);
    }

    /** For sorting. A change from or to zero is the largest. */
    double size() {
        return change.isRatio() ? Math.abs(StrictMath.log(change.estimate())) : Double.MAX_VALUE;
    }

    private static String evidence(Comparison comparison) {
        return switch (comparison.evidence()) {
            case Comparison.Paired paired -> Numbers.count(paired.rounds(), "round");
            case Comparison.Unpaired unpaired ->
                unpaired.baselineCount() == 0 || unpaired.candidateCount() == 0
                        ? "from summaries"
                        : (unpaired.p() == null ? "" : "p=" + Numbers.fixed(unpaired.p(), 3) + " ") + "n="
                                + unpaired.baselineCount() + "+" + unpaired.candidateCount();
        };
    }
}

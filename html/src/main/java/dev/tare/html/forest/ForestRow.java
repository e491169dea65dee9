package dev.tare.html.forest;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Verdict;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Highlight;
import dev.tare.report.view.BenchmarkNames;
import dev.tare.report.view.Figures;
import dev.tare.report.view.Matrices;
import dev.tare.report.view.VerdictSentences;
import java.util.List;
import java.util.function.DoubleFunction;
import org.jspecify.annotations.Nullable;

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
        Highlight highlight,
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
                ? ratio -> ratio(ratio, change.estimate())
                : value -> (value > 0 ? "+" : "") + scale.format(value);
        // The page takes the side of a matrix's author, who is the baseline there.
        boolean rivalDiffers = Matrices.isOfCompetitor(result, comparison)
                && (comparison.verdict() == Verdict.BETTER || comparison.verdict() == Verdict.WORSE);
        Identity id = candidate.id();
        boolean namedByVariant = id.isOwnVariant() || (oneBenchmark && id.command() != null);
        boolean tooFewRuns =
                PhaseMetrics.isPhase(baseline) && comparison.evidence().doubt() == Comparison.Doubt.TOO_FEW_ROUNDS;
        String verdict = tooFewRuns ? "no verdict" : VerdictSentences.word(comparison);
        Highlight forAuthor = comparison.verdict() == Verdict.BETTER ? Highlight.BAD : Highlight.GOOD;
        return new ForestRow(
                namedByVariant ? id.variant() : BenchmarkNames.title(candidate),
                (comparison.metric().equals(Metric.TIME) ? "" : comparison.metric() + ", ")
                        + (namedByVariant ? "" : id.variant() + " ") + "against "
                        + baseline.id().variant(),
                BenchmarkNames.isWholeProcess(candidate),
                comparison.metric(),
                scale.number(before.median()) + " → " + scale.format(after.median()),
                change,
                words.apply(change.estimate()),
                range(change.interval(), words),
                rivalDiffers ? forAuthor : Highlight.of(comparison.verdict()),
                rivalDiffers ? "rival " + verdict : verdict,
                tooFewRuns ? "too few runs" : evidence(comparison));
    }

    /** For sorting. A change from or to zero is the largest. */
    double size() {
        return change.isRatio() ? Math.abs(StrictMath.log(change.estimate())) : Double.MAX_VALUE;
    }

    private static String range(@Nullable Interval interval, DoubleFunction<String> words) {
        if (interval == null) {
            return "no interval";
        }
        return interval.halfWidth() == 0 ? "" : words.apply(interval.low()) + " to " + words.apply(interval.high());
    }

    /** The ends of an interval are written like its estimate, as percentages or as factors. */
    private static String ratio(double ratio, double estimate) {
        if (Figures.readsAsFactor(estimate)) {
            return Figures.factor(ratio);
        }
        double change = Math.abs(ratio - 1);
        return change == 0
                ? "0%"
                : Numbers.signedPercent(ratio - 1, change < 0.001 ? 2 : 1).replace('-', '−');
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

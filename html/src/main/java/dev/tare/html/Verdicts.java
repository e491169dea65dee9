package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.text.Numbers;
import dev.tare.report.GateText;
import dev.tare.report.Screen;
import dev.tare.report.Sentences;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * What a result found: gates, claims and failures, then the comparisons.
 *
 * @param sentences empty where there would be too many to read
 * @param remark why there is no plot, or how to read it
 */
record Verdicts(List<Notice> notices, List<String> sentences, List<Forest> forests, String remark) {
    private static final int MOST_SENTENCES = 6;
    private static final Screen PLAIN = new Screen(Screen.UNLIMITED, false, true);

    static Verdicts of(Result result, List<Matrix> matrices) {
        List<Notice> notices = new ArrayList<>();
        for (Gate gate : result.gates()) {
            Tone tone = switch (gate.standing()) {
                case PASSED -> Tone.GOOD;
                case UNDECIDED -> Tone.UNKNOWN;
                case FAILED -> Tone.BAD;
            };
            notices.add(new Notice(tone, GateText.headline(gate), GateText.details(gate)));
        }
        result.claims().forEach(claim -> notices.add(claim(claim)));
        losses(matrices).ifPresent(notices::add);
        failures(result).ifPresent(notices::add);
        List<Comparison> judged = result.comparisons().stream()
                .filter(comparison -> comparison.evidence().doubt() != Comparison.Doubt.DESCRIPTIVE)
                .toList();
        return new Verdicts(notices, sentences(result, judged), Forest.of(result, judged), remark(result, judged));
    }

    private static Notice claim(Claim claim) {
        Claim.Terms terms = claim.terms();
        return new Notice(
                claim.holds() ? Tone.GOOD : Tone.BAD,
                "Claim " + (claim.holds() ? "holds" : "fails") + ": at least " + Numbers.plain(terms.factor())
                        + "× as fast as " + String.join(", ", terms.against()) + " on " + terms.contract() + ", "
                        + terms.workload() + ".",
                List.of(claim.reason()));
    }

    private static Optional<Notice> losses(List<Matrix> matrices) {
        List<String> lost = new ArrayList<>();
        long compared = 0;
        for (Matrix matrix : matrices) {
            for (Matrix.Row row : matrix.rows()) {
                compared += row.hasRatio() ? 1 : 0;
                if (!row.loss().isEmpty()) {
                    lost.add(matrix.contract() + ", " + row.name() + ": " + row.loss());
                }
            }
        }
        return compared == 0
                ? Optional.empty()
                : Optional.of(new Notice(
                        lost.isEmpty() ? Tone.SAME : Tone.MIXED,
                        "A competitor is ahead in " + (lost.isEmpty() ? "none" : lost.size()) + " of "
                                + Numbers.count(compared, "compared row") + ".",
                        Notice.abridged(lost)));
    }

    /** A matrix lists its own exclusions. */
    private static Optional<Notice> failures(Result result) {
        List<Benchmark> failed = result.benchmarks().stream()
                .filter(one -> one.status() == Status.FAILED
                        || (!one.isOk() && MatrixCell.of(one).isEmpty()))
                .toList();
        List<String> lines = failed.stream()
                .flatMap(one -> (one.id().qualifiedName() + " – " + Figures.status(one) + ": " + one.reason()).lines())
                .toList();
        return failed.isEmpty()
                ? Optional.empty()
                : Optional.of(new Notice(
                        Tone.BAD, "No valid figures for " + Numbers.count(failed.size(), "benchmark") + ".", lines));
    }

    private static List<String> sentences(Result result, List<Comparison> judged) {
        Sentences sentences = new Sentences(result, PLAIN);
        List<String> all = judged.stream()
                .filter(comparison -> comparison.evidence() instanceof Comparison.Paired)
                .map(sentences::of)
                .filter(sentence -> !sentence.isEmpty())
                .limit(MOST_SENTENCES + 1)
                .toList();
        return all.size() > MOST_SENTENCES ? List.of() : all;
    }

    private static String remark(Result result, List<Comparison> judged) {
        if (judged.isEmpty()) {
            return result.benchmarks().stream().allMatch(one -> one.metrics().isEmpty())
                    ? "Nothing was timed, so there is no verdict. "
                            + result.benchmarks().stream()
                                    .filter(Benchmark::isOk)
                                    .count() + " of "
                            + Numbers.count(result.benchmarks().size(), "benchmark") + " ran without failing."
                    : result.comparisons().isEmpty()
                            ? "Nothing was compared, so there are figures but no verdict."
                            : "The ratios in the matrices describe the samples. No verdict was sought.";
        }
        Rule rule = result.rule();
        boolean paired = judged.stream().allMatch(comparison -> comparison.evidence() instanceof Comparison.Paired);
        return "Each mark is the candidate's " + (rule.statistic() == Statistic.P95 ? "p95" : "typical figure")
                + " over the baseline's, and its line is the interval. An interval inside the shaded ±"
                + Numbers.percent(rule.threshold())
                + " counts as the same. Inconclusive means that the data cannot tell, not that nothing changed."
                + (paired ? "" : " The samples were not interleaved, so a difference may be the machine's.");
    }
}

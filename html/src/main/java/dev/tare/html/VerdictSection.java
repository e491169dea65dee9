package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.text.Numbers;
import dev.tare.html.forest.ForestPlot;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.view.Matrices;
import dev.tare.report.view.ResultNotices;
import dev.tare.report.view.RunSummary;
import dev.tare.report.view.VerdictSentences;
import java.util.ArrayList;
import java.util.List;

/** What a result found: gates, claims and failures, then the comparisons. */
final class VerdictSection {
    /** More sentences than this would not be read, so the plot then stands alone. */
    private static final int MOST_SENTENCES = 6;

    private VerdictSection() {}

    static Document of(Result result, Matrices matrices) {
        List<Block> blocks = new ArrayList<>();
        result.gates().forEach(gate -> blocks.add(ResultNotices.gate("", gate)));
        result.claims().forEach(claim -> blocks.add(ResultNotices.claimAboveItsReason(claim)));
        matrices.losses().ifPresent(blocks::add);
        blocks.add(ResultNotices.bisection(result));
        for (String change : Invariants.changes(result.benchmarks())) {
            List<String> lines = change.lines().toList();
            List<String> rest = lines.stream().skip(1).map(String::strip).toList();
            blocks.add(new Block.Notice(Highlight.BAD, lines.getFirst(), rest));
        }
        blocks.add(ResultNotices.failures(result));

        List<Comparison> judged = result.comparisons().stream()
                .filter(VerdictSentences::seeksVerdict)
                .toList();
        List<Inline> sentences = judged.stream()
                .filter(comparison -> comparison.evidence() instanceof Comparison.Paired)
                .map(new VerdictSentences(result)::of)
                .filter(sentence -> !sentence.isEmpty())
                .limit(MOST_SENTENCES + 1)
                .toList();
        blocks.add(new Block.Items(Inline.EMPTY, sentences.size() > MOST_SENTENCES ? List.of() : sentences));
        blocks.addAll(ForestPlot.of(result, judged));
        blocks.add(new Block.Remark(judged.isEmpty() ? whyNoVerdict(result) : howToRead(result, judged)));
        return new Document(blocks);
    }

    private static String whyNoVerdict(Result result) {
        if (RunSummary.timedNothing(result)) {
            long ran = result.benchmarks().stream().filter(Benchmark::isOk).count();
            return "Nothing was timed, so there is no verdict. " + Numbers.count(ran, "benchmark")
                    + " ran without a fault.";
        }
        return result.comparisons().isEmpty()
                ? "Nothing was compared, so there are figures but no verdict."
                : "The ratios in the matrices describe the samples. No verdict was sought.";
    }

    private static String howToRead(Result result, List<Comparison> judged) {
        if (judged.stream()
                .allMatch(comparison -> PhaseMetrics.isPhase(result.benchmarks().get(comparison.baseline()))
                        && comparison.evidence().doubt() == Comparison.Doubt.TOO_FEW_ROUNDS)) {
            return "One run is one sample, however many gaps it has, and these runs are too few for a verdict.";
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

package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.text.Numbers;
import dev.tare.report.Screen;
import dev.tare.report.Sentences;
import java.util.List;

/**
 * What a result found: gates, claims and failures, then the comparisons.
 *
 * @param sentences empty where there would be too many to read
 * @param remark why there is no plot, or how to read it
 */
record Verdicts(List<Notice> notices, List<String> sentences, List<Forest> forests, String remark) {
    private static final int MOST_SENTENCES = 6;
    static final Screen PLAIN = new Screen(Screen.UNLIMITED, false, true);

    static Verdicts of(Result result, List<Notice> notices) {
        List<Comparison> judged = result.comparisons().stream()
                .filter(comparison -> comparison.evidence().doubt() != Comparison.Doubt.DESCRIPTIVE)
                .toList();
        return new Verdicts(notices, sentences(result, judged), Forest.of(result, judged), remark(result, judged));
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
                            + Numbers.count(
                                    result.benchmarks().stream()
                                            .filter(Benchmark::isOk)
                                            .count(),
                                    "benchmark") + " ran without a fault."
                    : result.comparisons().isEmpty()
                            ? "Nothing was compared, so there are figures but no verdict."
                            : "The ratios in the matrices describe the samples. No verdict was sought.";
        }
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

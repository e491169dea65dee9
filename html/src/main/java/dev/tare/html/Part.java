package dev.tare.html;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.text.Numbers;
import java.util.List;

/** What one result adds to each section of the page. */
record Part(
        String title,
        Verdicts verdicts,
        List<Card> distributions,
        List<Card> scaling,
        List<Matrix> matrices,
        List<Card> timelines,
        Conditions conditions,
        List<String> caveats,
        boolean hasWholeProcess) {

    static Part of(Result result) {
        Conditions conditions = Conditions.of(result);
        List<List<Benchmark>> rivals = Rivals.of(result);
        List<Matrix> matrices = Matrix.of(result);
        return new Part(
                title(result, matrices),
                Verdicts.of(result, matrices),
                Distributions.of(rivals, result.measurement() != null, conditions.sharedConfig()),
                Scaling.of(result.benchmarks()),
                matrices,
                Timelines.of(rivals),
                conditions,
                result.caveats(),
                result.benchmarks().stream().anyMatch(Figures::isWholeProcess));
    }

    private static String title(Result result, List<Matrix> matrices) {
        List<Benchmark> all = result.benchmarks();
        if (!all.isEmpty() && all.stream().allMatch(one -> MatrixCell.of(one).isPresent())) {
            return matrices.size() == 1 ? matrices.getFirst().contract() : Numbers.count(matrices.size(), "contract");
        }
        List<String> variants =
                all.stream().map(one -> one.id().variant()).distinct().toList();
        if (variants.size() == 2 && !result.comparisons().isEmpty()) {
            String baseline =
                    all.get(result.comparisons().getFirst().baseline()).id().variant();
            return variants.get(1 - variants.indexOf(baseline)) + " against " + baseline;
        }
        if (all.size() == 1) {
            return all.getFirst().id().fullName();
        }
        long count = all.stream().map(one -> one.id().key()).distinct().count();
        return Numbers.count(count, "benchmark")
                + (result.measurement() == null && result.sources().size() == 1
                        ? " in " + result.sources().getFirst().label()
                        : "");
    }
}

package dev.tare.html.forest;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.report.document.Block;
import dev.tare.report.document.Highlight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A forest plot: one row for each comparison.
 *
 * @param shown the rows that matter most, where there are too many to show them all
 * @param folded the others
 */
public record ForestPlot(String title, List<Count> counts, Rows shown, Rows folded) implements Block.Graphic {
    private static final int MOST_SHOWN = 30;

    /** How many rows have this verdict. */
    record Count(Highlight highlight, String text) {}

    /** Rows on one axis. If all are of time, the axis says faster and slower rather than less and more. */
    record Rows(RatioAxis axis, boolean ofTime, List<ForestRow> rows) {
        static Rows of(List<ForestRow> rows, Rule rule) {
            return new Rows(
                    RatioAxis.around(rows.stream().map(ForestRow::change).toList(), rule.logThreshold()),
                    rows.stream().allMatch(row -> row.metric().equals(Metric.TIME)),
                    rows);
        }
    }

    /** A plot of the benchmarks' main metrics, and another of their other metrics. */
    public static List<ForestPlot> of(Result result, List<Comparison> comparisons) {
        Stream<Benchmark> candidates =
                comparisons.stream().map(Comparison::candidate).map(result.benchmarks()::get);
        boolean oneBenchmark =
                candidates.map(candidate -> candidate.id().key()).distinct().count() == 1;
        List<ForestRow> main = new ArrayList<>();
        List<ForestRow> others = new ArrayList<>();
        for (Comparison comparison : comparisons) {
            Benchmark baseline = result.benchmarks().get(comparison.baseline());
            boolean isMain = comparison.metric().equals(baseline.mainMetric());
            (isMain ? main : others).add(ForestRow.of(result, comparison, oneBenchmark));
        }
        List<ForestPlot> forests = new ArrayList<>();
        if (!main.isEmpty()) {
            forests.add(of("", main, row -> true, result.rule()));
        }
        if (!others.isEmpty()) {
            Set<Highlight> unremarkable = Set.of(Highlight.SAME, Highlight.UNKNOWN);
            forests.add(of("Other metrics", others, row -> !unremarkable.contains(row.highlight()), result.rule()));
        }
        return forests;
    }

    private static ForestPlot of(String title, List<ForestRow> rows, Predicate<ForestRow> notable, Rule rule) {
        List<ForestRow> ordered = new ArrayList<>(rows);
        if (rows.size() > MOST_SHOWN) {
            ordered.sort(Comparator.comparing(ForestRow::highlight).thenComparingDouble(row -> -row.size()));
        }
        List<ForestRow> shown = new ArrayList<>();
        List<ForestRow> folded = new ArrayList<>();
        ordered.forEach(row -> (shown.size() < MOST_SHOWN && notable.test(row) ? shown : folded).add(row));
        Map<Count, Integer> tally = new LinkedHashMap<>();
        rows.stream()
                .sorted(Comparator.comparing(ForestRow::highlight))
                .forEach(row -> tally.merge(new Count(row.highlight(), row.verdict()), 1, Integer::sum));
        List<Count> counts = new ArrayList<>();
        tally.forEach((verdict, count) -> counts.add(new Count(verdict.highlight(), count + " " + verdict.text())));
        return new ForestPlot(title, rows.size() > 1 ? counts : List.of(), Rows.of(shown, rule), Rows.of(folded, rule));
    }
}

package dev.tare.html;

import static java.util.stream.Collectors.groupingBy;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * A forest plot: one row for each comparison.
 *
 * @param shown the rows that matter most, where there are too many to show them all
 * @param folded the others
 */
record Forest(String title, List<Count> counts, Plot shown, Plot folded) {
    private static final int MOST_SHOWN = 30;

    /** How many rows have this verdict. */
    record Count(Tone tone, String text) {}

    /** Rows on one axis. They are all of time where it is labelled faster and slower. */
    record Plot(RatioAxis axis, boolean ofTime, List<ForestRow> rows) {
        static Plot of(List<ForestRow> rows, Rule rule) {
            return new Plot(
                    RatioAxis.around(rows.stream().map(ForestRow::change).toList(), rule.logThreshold()),
                    rows.stream().allMatch(row -> row.metric().equals(Metric.TIME)),
                    rows);
        }
    }

    /** One for what each benchmark is mainly about, and one for its other metrics. */
    static List<Forest> of(Result result, List<Comparison> comparisons) {
        boolean oneBenchmark = comparisons.stream()
                        .map(comparison -> result.benchmarks()
                                .get(comparison.candidate())
                                .id()
                                .key())
                        .distinct()
                        .count()
                == 1;
        List<ForestRow> main = new ArrayList<>();
        List<ForestRow> others = new ArrayList<>();
        for (Comparison comparison : comparisons) {
            boolean isMain = comparison
                    .metric()
                    .equals(result.benchmarks().get(comparison.baseline()).mainMetric());
            (isMain ? main : others).add(ForestRow.of(result, comparison, oneBenchmark));
        }
        List<Forest> forests = new ArrayList<>();
        if (!main.isEmpty()) {
            forests.add(of("", main, row -> true, result.rule()));
        }
        if (!others.isEmpty()) {
            forests.add(of(
                    "Other metrics",
                    others,
                    row -> row.tone() != Tone.SAME && row.tone() != Tone.UNKNOWN,
                    result.rule()));
        }
        return forests;
    }

    private static Forest of(String title, List<ForestRow> rows, Predicate<ForestRow> notable, Rule rule) {
        List<ForestRow> ordered = new ArrayList<>(rows);
        if (rows.size() > MOST_SHOWN) {
            ordered.sort(Comparator.comparing(ForestRow::tone).thenComparingDouble(row -> -row.size()));
        }
        List<ForestRow> shown = new ArrayList<>();
        List<ForestRow> folded = new ArrayList<>();
        ordered.forEach(row -> (shown.size() < MOST_SHOWN && notable.test(row) ? shown : folded).add(row));
        List<Count> counts = rows.stream()
                .sorted(Comparator.comparing(ForestRow::tone))
                .collect(groupingBy(
                        row -> new Count(row.tone(), row.verdict()), LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .map(entry -> new Count(
                        entry.getKey().tone(),
                        entry.getValue() + " " + entry.getKey().text()))
                .toList();
        return new Forest(title, rows.size() > 1 ? counts : List.of(), Plot.of(shown, rule), Plot.of(folded, rule));
    }
}

package dev.tare.html;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A card for each set of rivals: their figures, their histograms, and their samples in run order. */
final class Distributions {
    /** More other metrics than this get a table of their own. */
    private static final int MOST_BESIDE = 3;

    /** The points that all of a result's run-order charts may hold, which bounds the page's size. */
    private static final int POINTS = 60_000;

    private static final int FEWEST_POINTS_EACH = 12;
    private static final int MOST_POINTS_EACH = 250;
    private static final Map<String, String> HEADERS = Map.of(
            Metric.USER_TIME, "User",
            Metric.SYSTEM_TIME, "System",
            Metric.PEAK_RSS, "Peak RSS",
            Metric.ALLOC_BYTES, "Allocated",
            Metric.ALLOCS, "Allocations",
            Metric.THROUGHPUT, "Throughput");

    private Distributions() {}

    static List<Card> of(List<List<Benchmark>> rivals, boolean inRounds, Map<String, String> sharedConfig) {
        int series = rivals.stream().mapToInt(List::size).sum();
        int points = Math.clamp(POINTS / Math.max(1, series), FEWEST_POINTS_EACH, MOST_POINTS_EACH);
        return rivals.stream()
                .filter(group -> !Timelines.shows(group))
                .map(group -> card(group, new RunOrder(inRounds, points), sharedConfig))
                .toList();
    }

    /** Matrices give percentiles by nearest rank. Null where the source had no samples. */
    static @Nullable Summary summary(Benchmark benchmark) {
        Metric metric = main(benchmark);
        return MatrixCell.of(benchmark)
                .flatMap(MatrixCell::times)
                .orElseGet(() -> metric.size() == 0 ? null : metric.summary());
    }

    static Metric main(Benchmark benchmark) {
        return requireNonNull(benchmark.metrics().get(benchmark.mainMetric()));
    }

    private static Card card(List<Benchmark> group, RunOrder order, Map<String, String> sharedConfig) {
        Benchmark first = group.getFirst();
        List<Metric> metrics = group.stream().map(Distributions::main).toList();
        List<@Nullable Summary> summaries = new ArrayList<>();
        group.forEach(benchmark -> summaries.add(summary(benchmark)));
        Set<String> others = Sheet.metrics(group);
        others.remove(first.mainMetric());

        List<Sheet> sheets = new ArrayList<>();
        sheets.add(sheet(group, summaries, others.size() > MOST_BESIDE ? Set.of() : others));
        if (others.size() > MOST_BESIDE) {
            sheets.add(Sheet.ofMetrics(others, group));
        }
        List<Chart> charts = new ArrayList<>();
        if (summaries.stream().anyMatch(summary -> summary != null && summary.count() > 1)) {
            charts.add(Histograms.of(metrics, summaries));
            order.of(metrics).ifPresent(charts::add);
        }
        boolean oneName = group.stream().map(Figures::name).distinct().count() == 1;
        return new Card(
                Figures.name(first) + (oneName ? "" : " and " + Numbers.count(group.size() - 1, "other")),
                (first.time() == null ? first.mainMetric() + " " : "")
                        + String.join(" · ", Sheet.medians(first.mainMetric(), group)),
                sheets,
                charts,
                group.stream()
                        .map(benchmark -> facts(benchmark, sharedConfig))
                        .filter(facts -> !facts.values().isEmpty())
                        .toList());
    }

    private static Sheet sheet(List<Benchmark> group, List<@Nullable Summary> summaries, Set<String> others) {
        Scale scale = Figures.scale(group.stream().map(Distributions::main).toList());
        boolean sampled = summaries.stream().anyMatch(Objects::nonNull);
        List<String> headers = new ArrayList<>(List.of(group.getFirst().mainMetric()));
        headers.addAll(
                sampled
                        ? List.of("Median", "p25–p75", "p95", "Min–max", "Samples")
                        : List.of("As reported", "Its range"));
        others.forEach(other -> headers.add(HEADERS.getOrDefault(other, other)));
        List<List<String>> beside =
                others.stream().map(other -> Sheet.medians(other, group)).toList();
        List<Sheet.Row> rows = new ArrayList<>();
        for (int i = 0; i < group.size(); i++) {
            Metric metric = main(group.get(i));
            Summary summary = summaries.get(i);
            List<String> cells = new ArrayList<>(List.of(Figures.format(scale, metric.median())));
            if (summary != null) {
                cells.add(range(scale, summary.p25(), summary.p75()));
                cells.add(summary.p95() == null ? "n/a" : scale.number(summary.p95()));
                cells.add(range(scale, summary.min(), summary.max()));
                cells.add(String.valueOf(summary.count()));
            } else if (sampled) {
                cells.addAll(List.of("", "", "", "summary only"));
            } else {
                Interval range = requireNonNull(metric.reported()).range();
                cells.add(range == null ? "n/a" : range(scale, range.low(), range.high()));
            }
            for (List<String> medians : beside) {
                cells.add(medians.get(i));
            }
            rows.add(Sheet.Row.of(i, group.get(i), cells));
        }
        return new Sheet(headers, rows);
    }

    private static String range(Scale scale, double low, double high) {
        return scale.number(low) + "–" + scale.number(high);
    }

    private static Facts facts(Benchmark benchmark, Map<String, String> sharedConfig) {
        Identity id = benchmark.id();
        Facts facts = new Facts(id.variant()).add("command", id.name().equals(id.command()) ? null : id.command());
        id.config().forEach((key, value) -> facts.add(key, sharedConfig.containsKey(key) ? null : value));
        return facts;
    }
}

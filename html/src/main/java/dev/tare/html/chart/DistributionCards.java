package dev.tare.html.chart;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Summary;
import dev.tare.core.text.Numbers;
import dev.tare.report.document.Block;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup;
import dev.tare.report.view.BenchmarkGroup.Member;
import dev.tare.report.view.BenchmarkNames;
import dev.tare.report.view.FigureColumn;
import dev.tare.report.view.Figures;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.RunConditions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** A card for each group of benchmarks: their figures, their histograms, and their samples in run order. */
public final class DistributionCards {
    /** More columns of other metrics than this get a table of their own. */
    private static final int MOST_BESIDE = 3;

    /** The points that all of a result's run-order charts may hold, which bounds the page's size. */
    private static final int POINTS = 60_000;

    private static final int FEWEST_POINTS_EACH = 12;
    private static final int MOST_POINTS_EACH = 250;

    /** For the columns of medians, which are otherwise headed by the name of their metric. */
    private static final Map<String, String> HEADERS = Map.of(
            Metric.USER_TIME, "User",
            Metric.SYSTEM_TIME, "System",
            Metric.PEAK_RSS, "Peak RSS",
            Metric.ALLOC_BYTES, "Allocated",
            Metric.ALLOCS, "Allocations",
            Metric.THROUGHPUT, "Throughput");

    private DistributionCards() {}

    /** Leaves out the groups that {@link TimelineCards} shows whole. */
    public static Block of(Result result, PageVersion version) {
        List<BenchmarkGroup> groups = Chart.groups(result, version);
        int series = groups.stream().mapToInt(group -> group.benchmarks.size()).sum();
        int points = Math.clamp(POINTS / Math.max(1, series), FEWEST_POINTS_EACH, MOST_POINTS_EACH);
        RunOrderChart runOrder = new RunOrderChart(result.measurement() != null, points);
        Map<String, String> sharedConfig = RunConditions.sharedConfig(result.benchmarks());
        return CardList.of(groups.stream()
                .filter(group -> group.benchmarks.stream().anyMatch(benchmark -> benchmark.timeline() == null))
                .map(group -> card(group, runOrder, sharedConfig, version))
                .toList());
    }

    private static Card card(
            BenchmarkGroup group, RunOrderChart runOrder, Map<String, String> shared, PageVersion version) {
        Benchmark first = group.benchmarks.getFirst();
        List<Summary> summaries = group.summaries();
        Map<String, Function<Member, String>> others = new LinkedHashMap<>();
        for (String metric : group.metrics()) {
            FigureColumn column = first.time() == null ? null : FigureColumn.besideTime(metric, version);
            others.put(
                    column == null ? metric : column.header, column == null ? row -> row.median(metric) : column::of);
        }
        others.remove(first.mainMetric());
        Table table = new Table();
        for (Member row : group.members()) {
            Card.addRow(table, first.mainMetric(), row);
            if (summaries.isEmpty()) {
                Interval range = requireNonNull(row.metric().reported()).range();
                table.put("As reported", FigureColumn.MEDIAN.of(row));
                table.put("Its range", range == null ? "n/a" : Figures.range(row.scale(), range.low(), range.high()));
            } else {
                FigureColumn.put(table, row, FigureColumn.MEDIAN, FigureColumn.QUARTILES, FigureColumn.P95);
                FigureColumn.put(table, row, FigureColumn.EXTREMES, FigureColumn.SAMPLES);
            }
            if (others.size() <= MOST_BESIDE) {
                others.forEach((name, figure) -> table.put(HEADERS.getOrDefault(name, name), figure.apply(row)));
            }
        }
        List<Chart> charts = new ArrayList<>();
        if (summaries.stream().anyMatch(summary -> summary.count() > 1)) {
            charts.add(HistogramChart.of(group));
            runOrder.of(group.members().stream().map(Member::metric).toList()).ifPresent(charts::add);
        }
        List<Benchmark> all = group.benchmarks;
        String title = BenchmarkNames.title(first);
        boolean oneName = all.stream().map(BenchmarkNames::title).allMatch(title::equals);
        return new Card(
                title + (oneName ? "" : " and " + Numbers.count(all.size() - 1, "other")),
                (first.time() == null ? first.mainMetric() + " " : "") + group.medians(first.mainMetric()),
                table,
                charts,
                Card.byMetric(others.size() > MOST_BESIDE ? others : Map.of(), group),
                details(all, shared));
    }

    /** Leaves out the configuration that every benchmark of the result shares. */
    private static List<FactList> details(List<Benchmark> benchmarks, Map<String, String> shared) {
        List<FactList> details = new ArrayList<>();
        for (Benchmark benchmark : benchmarks) {
            Identity id = benchmark.id();
            FactList facts = new FactList(id.variant());
            facts.add("command", id.name().equals(id.command()) ? null : id.command());
            id.config().forEach((key, value) -> facts.add(key, shared.containsKey(key) ? null : value));
            details.addAll(facts.values().isEmpty() ? List.of() : List.of(facts));
        }
        return details;
    }
}

package dev.tare.html.chart;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Timeline;
import dev.tare.core.text.Lists;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Block;
import dev.tare.report.document.FactList;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup;
import dev.tare.report.view.BenchmarkGroup.Member;
import dev.tare.report.view.BenchmarkNames;
import dev.tare.report.view.PageVersion;
import dev.tare.report.view.ResultNotices;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A card for each phase of a UI scenario: its figures, each variant's gaps over time, and the longest of them. */
public final class TimelineCards {
    private static final int COLUMNS = 400;
    private static final int LONGEST_LISTED = 5;

    /** The indexes of the series that charts.js draws over the gaps. */
    private static final int COLLECTION = -1;

    private static final int CONTROL = -2;
    private static final int BUDGET = -3;

    private static final List<Map.Entry<String, String>> HEADERS = List.of(
            Map.entry(PhaseMetrics.P50, "p50"),
            Map.entry(PhaseMetrics.P95, "p95"),
            Map.entry(PhaseMetrics.P99, "p99"),
            Map.entry(PhaseMetrics.MAX, "Max"),
            Map.entry(PhaseMetrics.OVER_25_MS, "Over 25 ms"),
            Map.entry(PhaseMetrics.OVER_50_MS, "Over 50 ms"),
            Map.entry(PhaseMetrics.MISSED, "Missed"),
            Map.entry(PhaseMetrics.FRAMES, "Frames"));

    private TimelineCards() {}

    public static Block of(Result result, PageVersion version) {
        return CardList.of(Chart.groups(result, version).stream()
                .filter(group -> group.benchmarks.stream().anyMatch(benchmark -> benchmark.timeline() != null))
                .map(TimelineCards::card)
                .toList());
    }

    private static Card card(BenchmarkGroup group) {
        double end = 0;
        double top = 0;
        for (Benchmark benchmark : group.benchmarks) {
            Timeline timeline = benchmark.timeline();
            if (timeline != null) {
                end = Math.max(end, timeline.end());
                DoubleStream gaps = IntStream.range(0, timeline.size()).mapToDouble(timeline::gap);
                top = gaps.reduce(Math.max(top, 2 * timeline.budget()), Math::max);
            }
        }
        Chart.Axis x = new Chart.Axis("s", 0, end, false);
        List<Chart> charts = new ArrayList<>();
        List<FactList> facts = new ArrayList<>();
        Table table = new Table();
        for (Member row : group.members()) {
            Timeline timeline = row.benchmark().timeline();
            String variant = row.benchmark().id().variant();
            if (timeline != null && timeline.size() > 0) {
                charts.add(chart(variant, table.rows().size(), timeline, x, top));
                facts.add(longest(variant, timeline));
            }
            Card.addRow(table, "Gaps", row);
            HEADERS.forEach(header -> table.put(header.getValue(), row.median(header.getKey())));
        }
        Map<String, Function<Member, String>> others = new LinkedHashMap<>();
        group.metrics().forEach(metric -> others.put(metric, row -> row.median(metric)));
        HEADERS.forEach(header -> others.remove(header.getKey()));
        others.remove(PhaseMetrics.BUDGET);
        String title = BenchmarkNames.title(group.benchmarks.getFirst());
        String brief = "p95 " + group.medians(PhaseMetrics.P95);
        return new Card(title, brief, table, charts, Card.byMetric(others, group), facts);
    }

    private static Chart chart(String title, int index, Timeline timeline, Chart.Axis x, double top) {
        List<Chart.Series> series = List.of(
                new Chart.Series(index, worst(timeline, IntStream.range(0, timeline.size()), x.high())),
                new Chart.Series(COLLECTION, worst(timeline, marked(timeline, Timeline.Mark::collection), x.high())),
                new Chart.Series(CONTROL, worst(timeline, marked(timeline, Timeline.Mark::control), x.high())),
                new Chart.Series(BUDGET, List.of(new Chart.Point(0, timeline.budget()))));
        return new Chart(
                "timeline",
                title,
                "The dashed line is the budget of " + Scale.MILLISECONDS.format(timeline.budget()) + "."
                        + (series.get(1).points().isEmpty() ? "" : " A ring marks a garbage collection.")
                        + (series.get(2).points().isEmpty() ? "" : " A cross marks a stall of an idle thread too."),
                x,
                new Chart.Axis("s", 0, top, false),
                series.stream().filter(one -> !one.points().isEmpty()).toList());
    }

    private static IntStream marked(Timeline timeline, Predicate<Timeline.Mark> wanted) {
        return timeline.marks().stream().filter(wanted).mapToInt(Timeline.Mark::gap);
    }

    /** The longest gap in each column of the chart, so that no stall is lost however long the phase. */
    private static List<Chart.Point> worst(Timeline timeline, IntStream gaps, double end) {
        Map<Integer, Chart.Point> columns = new TreeMap<>();
        gaps.forEach(gap -> columns.merge(
                (int) (timeline.start(gap) / end * COLUMNS),
                new Chart.Point(timeline.start(gap), timeline.gap(gap)),
                (one, other) -> other.y() > one.y() ? other : one));
        return List.copyOf(columns.values());
    }

    private static FactList longest(String variant, Timeline timeline) {
        Map<Integer, Timeline.Mark> marks = new HashMap<>();
        timeline.marks().forEach(mark -> marks.put(mark.gap(), mark));
        FactList facts = new FactList("Longest gaps: " + variant);
        Stream<Integer> gaps = IntStream.range(0, timeline.size()).boxed();
        for (int gap : gaps.sorted(Comparator.comparingDouble(i -> -timeline.gap(i)))
                .limit(LONGEST_LISTED)
                .toList()) {
            Timeline.Mark mark = marks.getOrDefault(gap, new Timeline.Mark(gap, false, false, List.of()));
            List<String> lines = new ArrayList<>(Lists.abridged(mark.stack(), ResultNotices.MOST_LISTED, ""));
            String causes = (mark.collection() ? ", during a collection" : "")
                    + (mark.control() ? ", as an idle thread stalled" : "");
            lines.addFirst(Scale.MILLISECONDS.format(timeline.gap(gap)) + causes);
            facts.add("at " + Scale.SECONDS.format(timeline.start(gap)), String.join("\n", lines));
        }
        return facts;
    }
}

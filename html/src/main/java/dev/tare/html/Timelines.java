package dev.tare.html;

import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Timeline;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A card for each phase of a UI scenario: its figures, each variant's gaps over time, and the longest of them. */
final class Timelines {
    private static final int COLUMNS = 400;
    private static final int LONGEST_LISTED = 5;

    /** The indexes of the series that charts.js draws over the gaps. */
    private static final int COLLECTION = -1;

    private static final int CONTROL = -2;
    private static final int BUDGET = -3;

    private static final List<String> HEADERS =
            List.of("Gaps", "p50", "p95", "p99", "Max", "Over 25 ms", "Over 50 ms", "Missed", "Frames");
    private static final List<String> METRICS = List.of(
            PhaseMetrics.P50,
            PhaseMetrics.P95,
            PhaseMetrics.P99,
            PhaseMetrics.MAX,
            PhaseMetrics.OVER_25_MS,
            PhaseMetrics.OVER_50_MS,
            PhaseMetrics.MISSED,
            PhaseMetrics.FRAMES);

    private Timelines() {}

    static boolean shows(List<Benchmark> rivals) {
        return rivals.stream().allMatch(benchmark -> benchmark.timeline() != null);
    }

    static List<Card> of(List<List<Benchmark>> rivals) {
        return rivals.stream()
                .filter(group -> group.stream().anyMatch(benchmark -> benchmark.timeline() != null))
                .map(Timelines::card)
                .toList();
    }

    private static Card card(List<Benchmark> group) {
        List<Timeline> timelines = group.stream()
                .flatMap(benchmark -> Stream.ofNullable(benchmark.timeline()))
                .toList();
        Chart.Axis x = new Chart.Axis(
                "s", 0, timelines.stream().mapToDouble(Timeline::end).max().orElseThrow(), false);
        double top = timelines.stream()
                .flatMapToDouble(timeline -> DoubleStream.concat(
                        DoubleStream.of(2 * timeline.budget()),
                        IntStream.range(0, timeline.size()).mapToDouble(timeline::gap)))
                .max()
                .orElseThrow();
        List<List<String>> medians =
                METRICS.stream().map(metric -> Sheet.medians(metric, group)).toList();
        List<Sheet.Row> rows = new ArrayList<>();
        List<Chart> charts = new ArrayList<>();
        List<Facts> facts = new ArrayList<>();
        for (Benchmark benchmark : group) {
            int index = rows.size();
            rows.add(Sheet.Row.of(
                    index,
                    benchmark,
                    medians.stream().map(column -> column.get(index)).toList()));
            Timeline timeline = benchmark.timeline();
            if (timeline != null && timeline.size() > 0) {
                charts.add(chart(benchmark.id().variant(), index, timeline, x, top));
                facts.add(longest(benchmark.id().variant(), timeline));
            }
        }
        Set<String> others = Sheet.metrics(group);
        METRICS.forEach(others::remove);
        others.remove(PhaseMetrics.BUDGET);
        List<Sheet> sheets = new ArrayList<>(List.of(new Sheet(HEADERS, rows)));
        sheets.addAll(others.isEmpty() ? List.of() : List.of(Sheet.ofMetrics(others, group)));
        return new Card(
                Figures.name(group.getFirst()),
                "p95 " + String.join(" · ", Sheet.medians(PhaseMetrics.P95, group)),
                sheets,
                charts,
                facts);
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

    private static IntStream marked(Timeline timeline, Predicate<Timeline.Mark> so) {
        return timeline.marks().stream().filter(so).mapToInt(Timeline.Mark::gap);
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

    private static Facts longest(String variant, Timeline timeline) {
        Map<Integer, Timeline.Mark> marks = new HashMap<>();
        timeline.marks().forEach(mark -> marks.put(mark.gap(), mark));
        Facts facts = new Facts("Longest gaps: " + variant);
        IntStream.range(0, timeline.size())
                .boxed()
                .sorted(Comparator.comparingDouble(gap -> -timeline.gap(gap)))
                .limit(LONGEST_LISTED)
                .forEach(gap -> {
                    Timeline.Mark mark = marks.getOrDefault(gap, new Timeline.Mark(gap, false, false, List.of()));
                    facts.add(
                            "at " + Scale.SECONDS.format(timeline.start(gap)),
                            Scale.MILLISECONDS.format(timeline.gap(gap))
                                    + (mark.collection() ? ", during a collection" : "")
                                    + (mark.control() ? ", as an idle thread stalled" : "")
                                    + Notice.abridged(mark.stack()).stream()
                                            .map(frame -> "\n" + frame)
                                            .collect(joining()));
                });
        return facts;
    }
}

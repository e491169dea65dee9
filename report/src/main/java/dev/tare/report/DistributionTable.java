package dev.tare.report;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Histogram;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** One row per benchmark that has times. Those compared with each other share a scale and a histogram axis. */
final class DistributionTable {
    private static final int BINS = 12;
    private static final List<Table.Column> COLUMNS = List.of(
            new Table.Column("Median", 8),
            new Table.Column("p25–p75", 7),
            new Table.Column("p95", 6),
            new Table.Column("Mean ± sd", 4),
            new Table.Column("User + sys", 1),
            new Table.Column("Peak RSS", 5),
            new Table.Column("B/op", 5),
            new Table.Column("Allocs/op", 5),
            new Table.Column("Runs", 2),
            new Table.Column("Histogram", 3));

    private DistributionTable() {}

    static String render(Result result, Screen screen, TerminalReport.Layout layout) {
        List<Benchmark> benchmarks = result.benchmarks();
        int[] baselines = IntStream.range(0, benchmarks.size()).toArray();
        result.comparisons().forEach(comparison -> baselines[comparison.candidate()] = comparison.baseline());
        Map<Integer, List<Benchmark>> groups = new LinkedHashMap<>();
        for (int i = 0; i < baselines.length; i++) {
            if (benchmarks.get(i).time() != null
                    && MatrixCell.of(benchmarks.get(i)).isEmpty()) {
                groups.computeIfAbsent(baselines[i], baseline -> new ArrayList<>())
                        .add(benchmarks.get(i));
            }
        }
        Table table =
                new Table(screen, benchmarks.getFirst().id().command() == null ? "Benchmark" : "Command", COLUMNS);
        Names names = new Names(result);
        for (List<Benchmark> group : groups.values()) {
            List<Summary> times = group.stream().map(DistributionTable::times).toList();
            double smallest = times.stream().mapToDouble(Summary::median).min().orElseThrow();
            Scale scale = requireNonNullElse(layout.unit(), Scale.of(Unit.SECONDS, smallest))
                    .showing(smallest);
            Interval axis = Histogram.commonRange(times);
            if (layout.sortByMean()) {
                group.sort(
                        Comparator.comparingDouble(benchmark -> times(benchmark).mean()));
            }
            for (Benchmark benchmark : group) {
                String name = names.qualified(benchmark.id()) + (benchmark.isOk() ? "" : " (failed)");
                table.add(screen.paint(Screen.Ink.BOLD, name), cells(benchmark, scale, axis, screen));
            }
        }
        return groups.isEmpty() ? "" : table.render();
    }

    private static List<String> cells(Benchmark benchmark, Scale scale, Interval axis, Screen screen) {
        Summary time = times(benchmark);
        Metric user = benchmark.metrics().get(Metric.USER_TIME);
        Metric system = benchmark.metrics().get(Metric.SYSTEM_TIME);

        return List.of(
                screen.paint(Screen.Ink.BOLD, scale.format(time.median())),
                scale.number(time.p25()) + "–" + scale.number(time.p75()),
                time.p95() == null ? "n/a" : scale.number(time.p95()),
                scale.number(time.mean()) + (time.sd() == null ? "" : " ± " + scale.number(time.sd())),
                user == null || system == null
                        ? ""
                        : scale.number(user.summary().mean()) + " + "
                                + scale.number(system.summary().mean()),
                median(benchmark, Metric.PEAK_RSS),
                median(benchmark, Metric.ALLOC_BYTES),
                median(benchmark, Metric.ALLOCS),
                String.valueOf(time.count()),
                screen.paint(
                        Screen.Ink.CYAN, bars(Histogram.counts(requireNonNull(benchmark.time()), axis, BINS), screen)));
    }

    static String median(Benchmark benchmark, String name) {
        Metric metric = benchmark.metrics().get(name);
        if (metric == null) {
            return "";
        }
        double median = metric.median();
        if (name.equals(Metric.PEAK_RSS)) {
            return Scale.of(Unit.BYTES, median).format(median);
        }
        return median == Math.rint(median)
                ? Numbers.fixed(median, 0)
                : new Scale("", 1, 0).showing(median).number(median);
    }

    /** Any bin that has a sample shows. */
    private static String bars(int[] counts, Screen screen) {
        String levels = screen.unicode() ? " ▁▂▃▄▅▆▇█" : " .:=#";
        int most = Arrays.stream(counts).max().orElseThrow();
        StringBuilder bars = new StringBuilder();
        for (int count : counts) {
            bars.append(levels.charAt((int) Math.ceilDiv((long) count * (levels.length() - 1), most)));
        }
        return bars.toString();
    }

    private static Summary times(Benchmark benchmark) {
        return requireNonNull(benchmark.time()).summary();
    }
}

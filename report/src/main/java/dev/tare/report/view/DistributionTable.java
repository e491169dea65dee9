package dev.tare.report.view;

import static dev.tare.report.document.Inline.code;
import static dev.tare.report.document.Inline.own;
import static dev.tare.report.document.Inline.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Histogram;
import dev.tare.core.model.Interval;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Statistic;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.report.document.Block;
import dev.tare.report.document.Document;
import dev.tare.report.document.Highlight;
import dev.tare.report.document.Inline;
import dev.tare.report.document.Table;
import dev.tare.report.view.BenchmarkGroup.Member;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One row for each benchmark, with the distribution of its times and its other metrics. */
public final class DistributionTable {
    private static final int BINS = 12;
    private static final String BARS = " ▁▂▃▄▅▆▇█";
    private static final String BY_ROUNDS =
            "A ratio by rounds is the median of each round's own ratio, and so need not be the ratio of the two medians.";

    private DistributionTable() {}

    /** For a terminal: the timed benchmarks that are in no matrix. A null unit of time is chosen to suit the figures. */
    public static Table compact(Result result, @Nullable Scale timeUnit, boolean sortByMean) {
        BenchmarkNames names = new BenchmarkNames(result);
        Table table = new Table();
        for (List<Benchmark> related : BenchmarkGroup.partition(result, PageVersion.CURRENT)) {
            BenchmarkGroup group = new BenchmarkGroup(related, metrics -> scale(metrics, timeUnit));
            List<Member> rows = new ArrayList<>(group.members());
            rows.removeIf(row ->
                    !isTimed(row.benchmark()) || MatrixCell.of(row.benchmark()).isPresent());
            rows.sort(Comparator.comparingDouble(
                    row -> sortByMean ? row.metric().summary().mean() : 0));
            Interval axis = Histogram.commonRange(group.summaries());
            for (Member row : rows) {
                Benchmark benchmark = row.benchmark();
                Inline name = text(names.qualified(benchmark.id())).plus(BenchmarkNames.statusTag(benchmark));
                table.row(
                        BenchmarkNames.isWholeProcess(benchmark) ? "Command" : "Benchmark",
                        name.highlighted(Highlight.BOLD));
                FigureColumn.put(table, row, FigureColumn.MEDIAN, FigureColumn.QUARTILES, FigureColumn.P95);
                FigureColumn.put(table, row, FigureColumn.MEAN, FigureColumn.PROCESSOR_TIME, FigureColumn.PEAK_RSS);
                FigureColumn.put(table, row, FigureColumn.ALLOCATED_BYTES, FigureColumn.ALLOCATIONS);
                table.put("Runs", 2, text(FigureColumn.SAMPLES.of(row)));
                table.put("Histogram", 3, bars(Histogram.counts(row.metric(), axis, BINS)));
            }
        }
        return table;
    }

    /** With every metric, and the ratios. Benchmarks that failed, and UI phases, are left to other views. */
    public static Document complete(Result result, List<Benchmark> benchmarks, PageVersion version) {
        IdentityHashMap<Benchmark, Member> members = new IdentityHashMap<>();
        for (List<Benchmark> related : BenchmarkGroup.partition(result, version)) {
            new BenchmarkGroup(related).members().forEach(member -> members.put(member.benchmark(), member));
        }
        boolean atP95 = result.rule().statistic() == Statistic.P95;
        boolean byRounds = false;
        IdentityHashMap<Benchmark, String> ratios = new IdentityHashMap<>();
        for (Comparison comparison : result.comparisons()) {
            if (comparison.metric().equals(Metric.TIME) && comparison.change().isRatio()) {
                boolean judged = VerdictSentences.seeksVerdict(comparison);
                String ratio = Numbers.fixed(comparison.change().estimate(), 3);
                String verdict = (atP95 ? " at p95, " : " by rounds, ") + Figures.word(comparison.verdict());
                ratios.put(result.benchmarks().get(comparison.baseline()), "baseline");
                ratios.put(result.benchmarks().get(comparison.candidate()), judged ? ratio + verdict : ratio);
                byRounds |= judged && !atP95;
            }
        }
        Table table = new Table();
        for (Benchmark benchmark : benchmarks) {
            if (benchmark.isOk() && !PhaseMetrics.isPhase(benchmark)) {
                Member row = version == PageVersion.V1
                        ? inOwnScales(benchmark)
                        : members.getOrDefault(benchmark, Member.alone(benchmark));
                addCompleteRow(table, row, ratios.getOrDefault(benchmark, ""), version);
            }
        }
        return Document.of(table.plain(), new Block.Remark(byRounds ? BY_ROUNDS : ""));
    }

    private static void addCompleteRow(Table table, Member row, String ratio, PageVersion version) {
        Benchmark benchmark = row.benchmark();
        boolean timed = isTimed(benchmark);
        table.row("Benchmark", code(benchmark.id().qualifiedName()));
        table.put("Scope", !timed ? "" : BenchmarkNames.isWholeProcess(benchmark) ? "whole process" : "one operation");
        Member times = timed ? row : row.blank();
        FigureColumn.put(
                table, times, FigureColumn.MEDIAN, FigureColumn.QUARTILES, FigureColumn.P95, FigureColumn.SAMPLES);
        table.put("Ratio", ratio);
        Member beside = version == PageVersion.V1 ? row.blank() : times;
        FigureColumn.put(table, beside, FigureColumn.PROCESSOR_TIME, FigureColumn.PEAK_RSS, FigureColumn.THROUGHPUT);
        FigureColumn.put(table, beside, FigureColumn.ALLOCATED_BYTES, FigureColumn.ALLOCATIONS);
        String others = benchmark.metrics().keySet().stream()
                .filter(metric -> !metric.equals(Metric.TIME))
                .filter(metric -> !timed || FigureColumn.besideTime(metric, version) == null)
                .map(metric -> metric + " " + row.median(metric))
                .collect(joining(", "));
        table.put("Other medians", others);
    }

    /** Gives every figure three significant digits. */
    private static Member inOwnScales(Benchmark benchmark) {
        Function<List<Metric>, Scale> own =
                only -> Scale.of(only.getFirst().unit(), only.getFirst().median());
        return new Member(benchmark, new BenchmarkGroup(List.of(benchmark), own));
    }

    private static Scale scale(List<Metric> metrics, @Nullable Scale timeUnit) {
        double smallest = metrics.stream().mapToDouble(Metric::median).min().orElseThrow();
        boolean ofTime = metrics.getFirst().unit().symbol().equals("s");
        return timeUnit != null && ofTime ? timeUnit.showing(smallest) : Figures.scale(metrics);
    }

    /** Any bin that has a sample shows. */
    private static Inline bars(int[] counts) {
        int most = Arrays.stream(counts).max().orElseThrow();
        StringBuilder bars = new StringBuilder();
        for (int count : counts) {
            bars.append(BARS.charAt((int) Math.ceilDiv((long) count * (BARS.length() - 1), most)));
        }
        return own(bars.toString()).highlighted(Highlight.SAME);
    }

    private static boolean isTimed(Benchmark benchmark) {
        Metric time = benchmark.time();
        return time != null && time.size() > 0;
    }
}

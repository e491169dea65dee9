package dev.tare.report.view;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Summary;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Benchmarks that are read together, and so show each metric in one scale. */
public final class BenchmarkGroup {
    public final List<Benchmark> benchmarks;
    private final Function<List<Metric>, Scale> chooseScale;

    /** By the name and the unit of a metric. */
    private final Map<List<String>, Scale> scales = new HashMap<>();

    /** One benchmark of a group. Its figures are those of its main metric, unless another is named. */
    public record Member(Benchmark benchmark, BenchmarkGroup group) {
        public static Member alone(Benchmark benchmark) {
            return new Member(benchmark, new BenchmarkGroup(List.of(benchmark)));
        }

        public Metric metric() {
            return requireNonNull(benchmark.metrics().get(benchmark.mainMetric()));
        }

        /** Matrices give percentiles by nearest rank. Null where the source had no samples. */
        public @Nullable Summary summary() {
            Summary ofCell = MatrixCell.of(benchmark).flatMap(MatrixCell::times).orElse(null);
            return ofCell != null || metric().size() == 0 ? ofCell : metric().summary();
        }

        /** The same row without any figures, for a benchmark whose figures do not belong in a table. */
        Member blank() {
            return new Member(new Benchmark(benchmark.id(), benchmark.status(), null, Map.of(), List.of()), group);
        }

        public Scale scale() {
            return group.scale(benchmark.mainMetric(), metric().unit());
        }

        /** Empty if the benchmark lacks the metric. */
        public String median(String name) {
            Metric metric = benchmark.metrics().get(name);
            return metric == null ? "" : group.scale(name, metric.unit()).format(metric.median());
        }
    }

    public BenchmarkGroup(List<Benchmark> benchmarks) {
        this(benchmarks, Figures::scale);
    }

    BenchmarkGroup(List<Benchmark> benchmarks, Function<List<Metric>, Scale> chooseScale) {
        this.benchmarks = benchmarks;
        this.chooseScale = chooseScale;
    }

    /** Those compared with one baseline, and the variants of one benchmark, where they have figures. */
    public static List<List<Benchmark>> partition(Result result, PageVersion version) {
        List<Benchmark> benchmarks = result.benchmarks();
        int[] baselines = IntStream.range(0, benchmarks.size()).toArray();
        result.comparisons().forEach(comparison -> baselines[comparison.candidate()] = comparison.baseline());
        // A harness that runs with several parameters reports the same names each time, and those runs are not related.
        Map<List<Object>, Integer> seen = new HashMap<>();
        int[] occurrences = new int[baselines.length];
        for (int i = 0; i < baselines.length && version != PageVersion.V1; i++) {
            Identity id = benchmarks.get(i).id();
            occurrences[i] = seen.merge(List.of(id.key(), id.variant()), 1, Integer::sum);
        }
        Map<List<Object>, List<Benchmark>> groups = new LinkedHashMap<>();
        for (int i = 0; i < baselines.length; i++) {
            Benchmark benchmark = benchmarks.get(i);
            if (!benchmark.metrics().isEmpty()) {
                String unit = Member.alone(benchmark).metric().unit().symbol();
                int baseline = baselines[i];
                List<Object> key = List.of(
                        benchmarks.get(baseline).id().key(), occurrences[baseline], benchmark.mainMetric(), unit);
                groups.computeIfAbsent(key, absent -> new ArrayList<>()).add(benchmark);
            }
        }
        return List.copyOf(groups.values());
    }

    public List<Member> members() {
        return benchmarks.stream().map(benchmark -> new Member(benchmark, this)).toList();
    }

    /** The metrics that any of the benchmarks has, in order. */
    public Set<String> metrics() {
        Set<String> names = new LinkedHashSet<>();
        benchmarks.forEach(benchmark -> names.addAll(benchmark.metrics().keySet()));
        return names;
    }

    /** Such as "10.2 ms · 11.0 ms". */
    public String medians(String metric) {
        return members().stream().map(member -> member.median(metric)).collect(joining(" · "));
    }

    /** Of those benchmarks that have samples. */
    public List<Summary> summaries() {
        return members().stream()
                .<Summary>flatMap(member -> Stream.ofNullable(member.summary()))
                .toList();
    }

    private Scale scale(String name, Unit unit) {
        return scales.computeIfAbsent(List.of(name, unit.symbol()), absent -> {
            List<Metric> metrics = new ArrayList<>();
            benchmarks.forEach(benchmark -> metrics.add(benchmark.metrics().get(name)));
            metrics.removeIf(metric -> metric == null || !metric.unit().symbol().equals(unit.symbol()));
            return chooseScale.apply(metrics);
        });
    }
}

package dev.tare.html;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Result;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Finds the benchmarks that belong on one chart. */
final class Rivals {
    private Rivals() {}

    /** Those compared with one baseline, and the variants of one benchmark, where they have figures. */
    static List<List<Benchmark>> of(Result result) {
        List<Benchmark> benchmarks = result.benchmarks();
        int[] baselines = IntStream.range(0, benchmarks.size()).toArray();
        result.comparisons().forEach(comparison -> baselines[comparison.candidate()] = comparison.baseline());
        Map<List<Object>, List<Benchmark>> groups = new LinkedHashMap<>();
        for (int i = 0; i < baselines.length; i++) {
            Benchmark benchmark = benchmarks.get(i);
            if (!benchmark.metrics().isEmpty()) {
                String metric = benchmark.mainMetric();
                List<Object> key = List.of(
                        benchmarks.get(baselines[i]).id().key(),
                        metric,
                        requireNonNull(benchmark.metrics().get(metric)).unit().symbol());
                groups.computeIfAbsent(key, absent -> new ArrayList<>()).add(benchmark);
            }
        }
        return groups.values().stream()
                .flatMap(group -> Chart.batches(group).stream())
                .toList();
    }
}

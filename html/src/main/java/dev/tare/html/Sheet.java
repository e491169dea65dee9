package dev.tare.html;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.text.Scale;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A table of figures. Its first header stands over the names. */
record Sheet(List<String> headers, List<Row> rows) {
    /**
     * A name and its figures.
     *
     * @param series whose mark it has on the card's charts; negative for none
     * @param tags such as that it failed
     */
    record Row(int series, String name, List<String> tags, List<String> cells) {
        static Row of(int series, Benchmark benchmark, List<String> cells) {
            return new Row(series, benchmark.id().variant(), Sheet.tags(benchmark), cells);
        }
    }

    static List<String> tags(Benchmark benchmark) {
        List<String> tags = new ArrayList<>();
        if (Figures.isWholeProcess(benchmark)) {
            tags.add("whole process");
        }
        if (!benchmark.isOk()) {
            tags.add(Figures.status(benchmark));
        }
        return tags;
    }

    /** One row for each of these metrics, with each benchmark's median. */
    static Sheet ofMetrics(Collection<String> metrics, List<Benchmark> benchmarks) {
        List<String> headers = new ArrayList<>(List.of("Metric"));
        benchmarks.forEach(benchmark -> headers.add(benchmark.id().variant()));
        return new Sheet(
                headers,
                metrics.stream()
                        .map(metric -> new Row(-1, metric, List.of(), medians(metric, benchmarks)))
                        .toList());
    }

    /** In one scale where they have one unit; empty for a benchmark that lacks the metric. */
    static List<String> medians(String name, List<Benchmark> benchmarks) {
        Map<String, Scale> scales = benchmarks.stream()
                .flatMap(benchmark -> Stream.ofNullable(benchmark.metrics().get(name)))
                .collect(groupingBy(
                        metric -> metric.unit().symbol(),
                        Collectors.collectingAndThen(Collectors.toList(), Figures::scale)));
        return benchmarks.stream()
                .map(benchmark -> {
                    Metric metric = benchmark.metrics().get(name);
                    return metric == null
                            ? ""
                            : Figures.format(
                                    requireNonNull(scales.get(metric.unit().symbol())), metric.median());
                })
                .toList();
    }

    /** The metrics that any of them has, in order. */
    static Set<String> metrics(List<Benchmark> benchmarks) {
        Set<String> names = new LinkedHashSet<>();
        benchmarks.forEach(benchmark -> names.addAll(benchmark.metrics().keySet()));
        return names;
    }
}

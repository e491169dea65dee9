package dev.tare.formats.read;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The rows of one run of Google Benchmark. A benchmark's aggregates stand in for its repetitions where those were left
 * out, or do not have the stated mean.
 */
final class GoogleBenchmarkRun {
    static final String CPU_TIME = "cpu_time";

    /** Old versions, and the console, mark aggregates by name alone. */
    private static final Pattern AGGREGATE = Pattern.compile("(.*)_(mean|median|stddev|cv|BigO|RMS)");

    private record Row(String name, boolean mayBeAggregate, Printed time, Consumer<BenchmarkEntry> otherFigures) {}

    private final BenchmarkCollector found;
    private final Conditions executable;
    private final List<Row> rows = new ArrayList<>();
    private final Map<String, Map<String, Printed>> aggregates = new LinkedHashMap<>();

    GoogleBenchmarkRun(BenchmarkCollector found, Conditions executable) {
        this.found = found;
        this.executable = executable;
    }

    void row(String name, boolean mayBeAggregate, Printed seconds, Consumer<BenchmarkEntry> otherFigures) {
        rows.add(new Row(name, mayBeAggregate, seconds, otherFigures));
    }

    void aggregate(String name, String kind, Printed seconds) {
        aggregates.computeIfAbsent(name, key -> new HashMap<>()).put(kind, seconds);
    }

    void drop(String name, Status status, String reason) {
        row(name, false, Printed.NONE, entry -> entry.drop(status, reason));
    }

    void finish() {
        // Without a row for the standard deviation, a name that ends in _mean is just a benchmark's name.
        Set<String> names = rows.stream().map(Row::name).collect(Collectors.toSet());
        Map<String, List<Row>> repetitions = new LinkedHashMap<>();
        for (Row row : rows) {
            Matcher aggregate = AGGREGATE.matcher(row.name());
            if (row.mayBeAggregate()
                    && aggregate.matches()
                    && (names.contains(aggregate.group(1) + "_stddev")
                            || !row.time().exists())) {
                aggregate(aggregate.group(1), aggregate.group(2), row.time());
            } else {
                repetitions
                        .computeIfAbsent(row.name(), name -> new ArrayList<>())
                        .add(row);
            }
        }
        aggregates.forEach((name, figures) -> {
            if (figures.containsKey("mean") || figures.containsKey("median")) {
                repetitions.putIfAbsent(name, List.of());
            }
        });
        repetitions.forEach((name, own) -> add(
                own,
                aggregates.getOrDefault(name, Map.of()),
                found.benchmark(Identity.ofPath(name, ':', Map.of()), executable)));
    }

    private static void add(List<Row> repetitions, Map<String, Printed> aggregates, BenchmarkEntry entry) {
        Printed stated = aggregates.getOrDefault("mean", Printed.NONE);
        double mean = repetitions.stream()
                .mapToDouble(row -> row.time().value())
                .average()
                .orElse(Double.NaN);
        double step =
                repetitions.stream().mapToDouble(row -> row.time().step()).max().orElse(0);
        if (!repetitions.isEmpty()
                && entry.agrees(
                        mean,
                        stated.value(),
                        step + stated.step() + BenchmarkEntry.SUMMARY_TOLERANCE * stated.value())) {
            for (Row row : repetitions) {
                entry.add(Metric.TIME, Unit.SECONDS, row.time());
                row.otherFigures().accept(entry);
            }
        } else {
            entry.add(
                    Metric.TIME,
                    Unit.SECONDS,
                    aggregates.getOrDefault("median", stated),
                    2 * aggregates.getOrDefault("stddev", Printed.NONE).value());
        }
    }
}

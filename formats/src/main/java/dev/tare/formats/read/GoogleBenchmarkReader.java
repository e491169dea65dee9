package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** Google Benchmark's JSON and console output. Aggregates are read only where the repetitions were left out. */
final class GoogleBenchmarkReader {
    private static final String FORMAT = "Google Benchmark";
    private static final String CPU_TIME = "cpu_time";

    /** Old versions, and the console, mark aggregates by name alone. */
    private static final Pattern AGGREGATE = Pattern.compile("(.*)_(mean|median|stddev|cv|BigO|RMS)");

    private static final Pattern ROW =
            Pattern.compile("(\\S.*?)\\s+([\\d.e+-]*\\d) ([num]?s)\\s+([\\d.e+-]*\\d) [num]?s\\s+\\d+(\\s.*)?");
    private static final Pattern ERROR = Pattern.compile("(\\S.*?)\\s+(ERROR OCCURRED|SKIPPED): (.*)");
    private static final Set<String> NOT_COUNTERS = Set.of(
            "family_index per_family_instance_index repetitions repetition_index threads iterations real_time cpu_time"
                    .split(" ", -1));

    private final BenchmarkCollector found;
    private final Map<String, Map<String, Double>> aggregates = new LinkedHashMap<>();

    /** The benchmarks that have a _stddev row. Any other name that ends in _mean is just a benchmark's name. */
    private final Set<String> aggregated;

    private GoogleBenchmarkReader(BenchmarkCollector found, Stream<String> names) {
        aggregated = names.filter(name -> name.endsWith("_stddev"))
                .map(name -> name.substring(0, name.lastIndexOf('_')))
                .collect(Collectors.toSet());
        this.found = found;
        found.format(FORMAT);
    }

    static void read(JsonNode root, BenchmarkCollector found) {
        JsonNode context = root.path("context");
        found.fact(Source.CORES, text(context.path("num_cpus")));
        found.fact(
                "caches",
                context.path("caches")
                        .valueStream()
                        .map(cache -> text(cache.path("size")))
                        .collect(joining(" ")));
        found.fact(Source.TOOLCHAIN, text(context.path("library_version")));
        if (text(context.path("library_build_type")).equals("debug")) {
            found.debugBuild("library_build_type is debug");
        }
        GoogleBenchmarkReader reader = new GoogleBenchmarkReader(
                found, root.path("benchmarks").valueStream().map(row -> text(row.path("name"))));
        root.path("benchmarks").forEach(reader::row);
        reader.finish();
    }

    static void readConsole(LineCursor text, BenchmarkCollector found) {
        GoogleBenchmarkReader reader = new GoogleBenchmarkReader(
                found,
                text.string(0, text.bytes.length)
                        .lines()
                        .map(ROW::matcher)
                        .filter(Matcher::matches)
                        .map(row -> row.group(1)));
        while (text.nextLine()) {
            Matcher row = ROW.matcher(text.line());
            Matcher error = ERROR.matcher(text.line());
            if (row.matches()) {
                double unit = TimeUnits.seconds(row.group(3));
                reader.times(
                        row.group(1), true, JmhScore.number(row.group(2)) * unit, JmhScore.number(row.group(4)) * unit);
            } else if (error.matches()) {
                reader.entry(error.group(1))
                        .drop(error.group(2).equals("SKIPPED") ? Status.UNSUPPORTED : Status.FAILED, error.group(3));
            } else if (text.line().contains("Library was built as DEBUG")) {
                found.debugBuild("the library says so");
            }
        }
        reader.finish();
    }

    private void row(JsonNode row) {
        String name = required(row, "name");
        double unit = TimeUnits.seconds(row.has("time_unit") ? text(row.path("time_unit")) : "ns");
        if (text(row.path("run_type")).equals("aggregate")) {
            String kind = text(row.path("aggregate_name"));
            if (row.has("real_time") && name.endsWith("_" + kind)) {
                String benchmark = name.substring(0, name.length() - kind.length() - 1);
                aggregate(benchmark, kind, number(row.path("real_time")) * unit);
            }
        } else if (text(row.path("error_occurred")).equals("true")) {
            entry(name).drop(Status.FAILED, text(row.path("error_message")));
        } else if (text(row.path("skipped")).equals("true")) {
            entry(name).drop(Status.UNSUPPORTED, "skipped: " + text(row.path("skip_message")));
        } else if (times(
                name, !row.has("run_type"), number(row.path("real_time")) * unit, number(row.path(CPU_TIME)) * unit)) {
            row.properties().stream()
                    .filter(field -> !NOT_COUNTERS.contains(field.getKey()))
                    .forEach(field -> counter(entry(name), field.getKey(), number(field.getValue())));
        }
    }

    /** Adds a row's times. Returns true if the row was a repetition, and false if it was an aggregate. */
    private boolean times(String name, boolean mayBeAggregate, double real, double cpu) {
        Matcher aggregate = AGGREGATE.matcher(name);
        if (mayBeAggregate && aggregate.matches() && (aggregated.contains(aggregate.group(1)) || Double.isNaN(real))) {
            aggregate(aggregate.group(1), aggregate.group(2), real);
            return false;
        }
        entry(name).addTime(real);
        entry(name).add(CPU_TIME, Unit.SECONDS, cpu);
        return true;
    }

    private static void counter(BenchmarkCollector.Entry entry, String key, double value) {
        switch (key) {
            case "bytes_per_second" -> entry.add(Metric.THROUGHPUT, Unit.inferred("B/s"), value);
            case "items_per_second" -> entry.add("items/s", Unit.inferred("items/s"), value);
            case "allocs_per_iter" -> entry.add(Metric.ALLOCS, Unit.inferred("allocs"), value);
            default -> entry.add(key, Unit.inferred(key), value);
        }
    }

    private void aggregate(String name, String kind, double seconds) {
        aggregates.computeIfAbsent(name, key -> new HashMap<>()).put(kind, seconds);
    }

    private void finish() {
        aggregates.forEach((name, figures) -> {
            Double centre = figures.getOrDefault("median", figures.get("mean"));
            if (centre != null && !entry(name).has(Metric.TIME)) {
                entry(name).addTime(centre, 2 * figures.getOrDefault("stddev", Double.NaN));
            }
        });
    }

    private BenchmarkCollector.Entry entry(String name) {
        return found.benchmark(Identity.ofPath(name, ':', Map.of()));
    }
}

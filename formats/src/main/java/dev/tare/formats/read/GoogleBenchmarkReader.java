package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.formats.read.BenchmarkCollector.Conditions;
import java.util.Set;
import tools.jackson.databind.JsonNode;

/** Google Benchmark's JSON. */
final class GoogleBenchmarkReader {
    private static final Set<String> NOT_COUNTERS = Set.of(
            "family_index per_family_instance_index repetitions repetition_index threads iterations real_time cpu_time"
                    .split(" ", -1));

    private GoogleBenchmarkReader() {}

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
        GoogleBenchmarkRun run = new GoogleBenchmarkRun(found, executable(text(context.path("executable"))));
        root.path("benchmarks").forEach(row -> row(row, run, found));
        run.finish();
    }

    /** Two executables may each have a benchmark of one name. */
    static Conditions executable(String path) {
        return new Conditions(path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1), path);
    }

    private static void row(JsonNode row, GoogleBenchmarkRun run, BenchmarkCollector found) {
        String name = required(row, "name");
        double unit = TimeUnits.seconds(row.has("time_unit") ? text(row.path("time_unit")) : "ns");
        Printed real = seconds(row.path("real_time"), unit);
        if (text(row.path("run_type")).equals("aggregate")) {
            String kind = text(row.path("aggregate_name"));
            if (row.has("real_time") && name.endsWith("_" + kind)) {
                run.aggregate(name.substring(0, name.length() - kind.length() - 1), kind, real);
            }
        } else if (text(row.path("error_occurred")).equals("true")) {
            run.drop(name, Status.FAILED, found.quoting("it reported an error", text(row.path("error_message"))));
        } else if (text(row.path("skipped")).equals("true")) {
            run.drop(name, Status.UNSUPPORTED, found.quoting("skipped", text(row.path("skip_message"))));
        } else {
            run.row(name, !row.has("run_type"), real, entry -> {
                entry.add(GoogleBenchmarkRun.CPU_TIME, Unit.SECONDS, seconds(row.path("cpu_time"), unit));
                row.properties().stream()
                        .filter(field -> !NOT_COUNTERS.contains(field.getKey()))
                        .forEach(field -> counter(entry, field.getKey(), number(field.getValue())));
            });
        }
    }

    /** Old versions round times to whole numbers, and newer ones always write a fraction. */
    private static Printed seconds(JsonNode time, double unit) {
        return new Printed(number(time), time.isIntegralNumber() ? 1 : 0).times(unit);
    }

    private static void counter(BenchmarkEntry entry, String key, double value) {
        if (Double.isFinite(value)) {
            switch (key) {
                case "bytes_per_second" -> entry.add(Metric.THROUGHPUT, Unit.inferred("B/s"), value);
                case "items_per_second" -> entry.add("items/s", Unit.inferred("items/s"), value);
                case "allocs_per_iter" -> entry.add(Metric.ALLOCS, Unit.inferred("allocs"), value);
                default -> entry.add(key, Unit.inferred(key), value);
            }
        }
    }
}

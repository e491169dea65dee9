package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.samples;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** The {@code benchmarkData.json} of Android's Macrobenchmark and Microbenchmark. A metric's name ends in its unit. */
final class AndroidReader {
    /** A value of Android's, times the factor, is a sample of this metric. */
    private record Meaning(String metric, Unit unit, double factor) {
        static Meaning of(String name) {
            return switch (name) {
                case "timeNs" -> new Meaning(Metric.TIME, Unit.SECONDS, 1e-9);
                case "allocationCount" -> new Meaning(Metric.ALLOCS, Unit.inferred("allocs"), 1);
                default ->
                    switch (name.substring(Math.max(0, name.length() - 2))) {
                        case "Ms" -> new Meaning(name, Unit.SECONDS, 1e-3);
                        case "Ns" -> new Meaning(name, Unit.SECONDS, 1e-9);
                        case "Kb" -> new Meaning(name, Unit.BYTES, 1024);
                        default -> new Meaning(name, Unit.inferred(""), 1);
                    };
            };
        }
    }

    private AndroidReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        JsonNode context = root.path("context");
        found.fact("device", text(context.at("/build/model")));
        found.fact(Source.OS, text(context.at("/build/fingerprint")));
        found.fact(Source.CORES, text(context.path("cpuCoreCount")));
        BenchmarkCollector.Conditions device = new BenchmarkCollector.Conditions(
                text(context.at("/build/model")), text(context.at("/build/fingerprint")));
        for (JsonNode benchmark : root.path("benchmarks")) {
            String method = required(benchmark, "name");
            if (method.contains("DEBUGGABLE_")) {
                found.debugBuild("the app is debuggable");
            }
            String name = benchmark.has("className") ? required(benchmark, "className") + "." + method : method;
            BenchmarkEntry entry =
                    found.benchmark(PytestReader.identity(name, JsonDocument.texts(benchmark.path("params"))), device);
            Stream.of("metrics", "sampledMetrics")
                    .flatMap(kind -> benchmark.path(kind).properties().stream())
                    .sorted(Comparator.comparingInt(metric -> rank(metric.getKey())))
                    .forEach(metric -> add(metric, name, entry));
        }
    }

    /** A gate checks the first metric, so that must be the most telling time and not a count. */
    private static int rank(String metric) {
        return switch (metric) {
            case "timeToInitialDisplayMs" -> 0;
            case "frameDurationCpuMs" -> 1;
            default -> Meaning.of(metric).unit().equals(Unit.SECONDS) ? 2 : 3;
        };
    }

    private static void add(Map.Entry<String, JsonNode> metric, String benchmark, BenchmarkEntry entry) {
        Meaning meaning = Meaning.of(metric.getKey());
        JsonNode runs = metric.getValue().path("runs");
        if (runs.path(0).isArray()) { // a value for each frame of each run
            for (JsonNode run : runs) {
                BenchmarkEntry.ForkSamples frames = entry.fork(meaning.metric(), meaning.unit());
                Arrays.stream(samples(run, benchmark)).forEach(value -> frames.add(value * meaning.factor(), 1));
            }
            return;
        }
        double[] values = samples(runs, benchmark);
        double median = number(metric.getValue().path(metric.getValue().has("P50") ? "P50" : "median"));
        // Some versions round the median to a whole number.
        double tolerance = Math.max(1, BenchmarkEntry.SUMMARY_TOLERANCE * Math.abs(median));
        if (values.length > 0 && entry.agrees(Sorted.of(values).median(), median, tolerance)) {
            Arrays.stream(values)
                    .forEach(value -> entry.add(meaning.metric(), meaning.unit(), value * meaning.factor()));
        } else {
            entry.add(meaning.metric(), meaning.unit(), new Estimate(median * meaning.factor(), null));
        }
    }
}

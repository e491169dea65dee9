package dev.tare.formats.read;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Tells the JSON formats apart. Many tools write "benchmarks" or "results", so each is known by its own figures. */
final class JsonFormats {
    record Format(Tool tool, Predicate<JsonNode> recognises, BiConsumer<JsonNode, BenchmarkCollector> reader) {}

    private static final List<Format> FORMATS = List.of(
            new Format(
                    Tool.JMH,
                    root -> root.isArray() && (root.isEmpty() || root.path(0).has("primaryMetric")),
                    JmhJsonReader::read),
            new Format(Tool.TARE, ResultReader::isResult, TareReader::read),
            new Format(
                    Tool.TARE, root -> root.has("measured_pattern") && root.has("wall_time"), TareReader::readSummary),
            new Format(
                    Tool.HYPERFINE,
                    root -> any(
                            root.path("results"),
                            result -> result.has("command") && hasAny(result, "times", "stddev", "measurements")),
                    HyperfineReader::read),
            new Format(
                    Tool.BENCHMARK_DOT_NET,
                    root -> root.has("Benchmarks")
                            && (root.has("HostEnvironmentInfo")
                                    || any(root.path("Benchmarks"), benchmark -> benchmark.has("Statistics"))),
                    BenchmarkDotNetReader::read),
            new Format(
                    Tool.ANDROID,
                    root -> any(
                            root.path("benchmarks"),
                            benchmark -> benchmark.path("metrics").isObject()
                                    && hasAny(benchmark, "totalRunTimeNs", "repeatIterations")),
                    AndroidReader::read),
            new Format(
                    Tool.PYTEST,
                    root -> root.path("machine_info").has("python_version")
                            || any(
                                    root.path("benchmarks"),
                                    benchmark -> (benchmark.has("fullname") && benchmark.has("stats"))
                                            || hasAny(benchmark.path("stats"), "iqr_outliers", "stddev_outliers")),
                    PytestReader::read),
            new Format(
                    Tool.PYPERF,
                    root -> any(
                            root.path("benchmarks"),
                            benchmark -> (root.has("metadata") || hasAny(benchmark, "metadata", "common_metadata"))
                                    && any(benchmark.path("runs"), run -> hasAny(run, "values", "warmups", "samples"))),
                    PyperfReader::read),
            new Format(
                    Tool.GOOGLE_BENCHMARK,
                    root -> root.path("context").has("mhz_per_cpu")
                            || any(root.path("benchmarks"), row -> row.has("real_time") && row.has("cpu_time")),
                    GoogleBenchmarkReader::read),
            new Format(
                    Tool.VITEST,
                    root -> hasAny(root, "files", "testResults") && TinybenchJsonReader.hasResults(root),
                    TinybenchJsonReader::read),
            new Format(Tool.TINYBENCH, TinybenchJsonReader::hasResults, TinybenchJsonReader::read),
            new Format(
                    Tool.TINYBENCH,
                    root -> any(root, row -> hasAny(row, "Task name", "Task Name")),
                    TinybenchTableReader::readJson));

    private JsonFormats() {}

    /** Null if the document is no known tool's result. */
    static @Nullable Format of(JsonNode root) {
        return FORMATS.stream()
                .filter(format -> format.recognises().test(root))
                .findFirst()
                .orElse(null);
    }

    private static boolean any(JsonNode array, Predicate<JsonNode> test) {
        return array.isArray() && array.valueStream().anyMatch(test);
    }

    private static boolean hasAny(JsonNode object, String... keys) {
        return Stream.of(keys).anyMatch(object::has);
    }
}

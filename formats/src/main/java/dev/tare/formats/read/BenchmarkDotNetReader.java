package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** BenchmarkDotNet's JSON exports, full and brief. Its times are in nanoseconds. */
final class BenchmarkDotNetReader {
    private static final Pattern PARAMETER = Pattern.compile("([^&=]+)=(.*?)(?:&(?=[^&=]+=)|$)");

    /** "Type.Method: Job [parameters]". */
    private static final Pattern JOB = Pattern.compile(".*?: (.*?)( \\[.*)?");

    private BenchmarkDotNetReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        found.format("BenchmarkDotNet");
        JsonNode host = root.path("HostEnvironmentInfo");
        found.fact(Source.CPU, text(host.path("ProcessorName")));
        found.fact(Source.OS, text(host.path("OsVersion")));
        found.fact(Source.TOOLCHAIN, text(host.path("RuntimeVersion")));
        if (text(host.path("Configuration")).equals("DEBUG")
                || text(host.path("HasAttachedDebugger")).equals("true")) {
            found.debugBuild("a DEBUG configuration or an attached debugger");
        }
        // A job's generated name changes from run to run, so it counts only where the file has several.
        boolean severalJobs = root.path("Benchmarks")
                        .valueStream()
                        .map(BenchmarkDotNetReader::job)
                        .distinct()
                        .count()
                > 1;
        for (JsonNode benchmark : root.path("Benchmarks")) {
            String name = Stream.of(
                            text(benchmark.path("Namespace")),
                            text(benchmark.path("Type")),
                            required(benchmark, "Method"))
                    .filter(part -> !part.isEmpty())
                    .collect(joining("."));
            Map<String, String> labels = new LinkedHashMap<>();
            PARAMETER
                    .matcher(text(benchmark.path("Parameters")))
                    .results()
                    .forEach(parameter -> labels.put(parameter.group(1), parameter.group(2)));
            read(
                    name,
                    benchmark,
                    found.benchmark(
                            Identity.withLabels(name, labels, severalJobs ? Map.of("job", job(benchmark)) : Map.of())));
        }
    }

    private static void read(String name, JsonNode benchmark, BenchmarkCollector.Entry entry) {
        JsonNode statistics = benchmark.path("Statistics");
        if (!statistics.isObject()) {
            entry.drop(Status.FAILED, "BenchmarkDotNet recorded no statistics for it");
            return;
        }
        statistics.path("OriginalValues").forEach(nanos -> entry.addTime(sample(nanos, name) * 1e-9));
        if (statistics.path("OriginalValues").isEmpty()) {
            entry.addTime(
                    number(statistics.path("Median")) * 1e-9,
                    number(statistics.at("/ConfidenceInterval/Margin")) * 1e-9);
        }
        entry.add(
                Metric.ALLOC_BYTES,
                Unit.BYTES,
                new Estimate(number(benchmark.at("/Memory/BytesAllocatedPerOperation")), null));
    }

    private static String job(JsonNode benchmark) {
        Matcher job = JOB.matcher(text(benchmark.path("DisplayInfo")));
        return job.matches() ? job.group(1).replaceFirst("^Job-[A-Z]{6}(?=\\()", "Job") : "";
    }
}

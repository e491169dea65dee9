package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;

/** BenchmarkDotNet's JSON exports, full and brief. Its times are in nanoseconds. */
final class BenchmarkDotNetReader {
    static final String NO_STATISTICS = "BenchmarkDotNet recorded no statistics for it";
    static final String DEBUG = "a DEBUG configuration or an attached debugger";

    private static final Pattern PARAMETER = Pattern.compile("([^&=]+)=(.*?)(?:&(?=[^&=]+=)|$)");

    /** "Type.Method: Job [parameters]". */
    private static final Pattern JOB = Pattern.compile(".*?: (.*?)( \\[.*)?");

    private BenchmarkDotNetReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        JsonNode host = root.path("HostEnvironmentInfo");
        found.fact(Source.CPU, text(host.path("ProcessorName")));
        found.fact(Source.OS, text(host.path("OsVersion")));
        found.fact(Source.TOOLCHAIN, text(host.path("RuntimeVersion")));
        if (text(host.path("Configuration")).equals("DEBUG")
                || text(host.path("HasAttachedDebugger")).equals("true")) {
            found.debugBuild(DEBUG);
        }
        // A job's generated name changes from run to run, so it counts only where the file has several.
        boolean severalJobs = root.path("Benchmarks")
                        .valueStream()
                        .map(BenchmarkDotNetReader::job)
                        .distinct()
                        .count()
                > 1;
        Map<Identity, Integer> seen = new HashMap<>();
        for (JsonNode benchmark : root.path("Benchmarks")) {
            Identity id = identity(
                            text(benchmark.path("Namespace")),
                            text(benchmark.path("Type")),
                            required(benchmark, "Method"),
                            text(benchmark.path("Parameters")))
                    .withConfig(severalJobs ? Map.of("job", job(benchmark)) : Map.of());
            int repeat = seen.merge(id, 1, Integer::sum); // different arguments can print alike
            read(id.name(), benchmark, found.benchmark(id, new BenchmarkCollector.Conditions("", "" + repeat)));
        }
    }

    /** The parameters are as in "size=10&text=abc". */
    static Identity identity(String namespace, String type, String method, String parameters) {
        Map<String, String> labels = new LinkedHashMap<>();
        PARAMETER
                .matcher(parameters)
                .results()
                .forEach(parameter -> labels.put(parameter.group(1), parameter.group(2)));
        return Identity.withLabels(
                Stream.of(namespace, type, method)
                        .filter(part -> !part.isEmpty())
                        .collect(joining(".")),
                labels,
                Map.of());
    }

    /** A job's description without its generated name. */
    static String lasting(String job) {
        return job.replaceFirst("^Job-[A-Z]{6}(?=\\()", "Job");
    }

    private static void read(String name, JsonNode benchmark, BenchmarkEntry entry) {
        JsonNode statistics = benchmark.path("Statistics");
        if (!statistics.isObject()) {
            entry.drop(Status.FAILED, NO_STATISTICS);
            return;
        }
        entry.addTimes(
                Arrays.stream(JsonDocument.samples(statistics.path("OriginalValues"), name))
                        .map(nanos -> nanos * 1e-9)
                        .toArray(),
                number(statistics.path("Mean")) * 1e-9,
                Estimate.around(
                        number(statistics.path("Median")) * 1e-9,
                        number(statistics.at("/ConfidenceInterval/Margin")) * 1e-9));
        entry.add(
                Metric.ALLOC_BYTES,
                Unit.BYTES,
                new Estimate(number(benchmark.at("/Memory/BytesAllocatedPerOperation")), null));
    }

    private static String job(JsonNode benchmark) {
        Matcher job = JOB.matcher(text(benchmark.path("DisplayInfo")));
        return job.matches() ? lasting(job.group(1)) : "";
    }
}

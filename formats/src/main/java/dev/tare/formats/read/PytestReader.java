package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Source;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** pytest-benchmark's JSON. It has samples only from {@code --benchmark-json} or {@code --benchmark-save-data}. */
final class PytestReader {
    private PytestReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        JsonNode machine = root.path("machine_info");
        found.fact(
                Source.CPU, text(machine.at(machine.path("cpu").has("brand_raw") ? "/cpu/brand_raw" : "/cpu/brand")));
        found.fact(Source.OS, text(machine.path("system")) + " " + text(machine.path("release")));
        found.fact(
                Source.TOOLCHAIN,
                text(machine.path("python_implementation")) + " " + text(machine.path("python_version")));
        for (JsonNode benchmark : root.path("benchmarks")) {
            String name = required(benchmark, benchmark.has("fullname") ? "fullname" : "name");
            JsonNode stats = benchmark.path("stats");
            JsonNode data = stats.path("data");
            Interval quartiles = new Interval(number(stats.path("q1")), number(stats.path("q3")));
            found.benchmark(identity(name, JsonDocument.texts(benchmark.path("params"))))
                    .addTimes(
                            data.valueStream().allMatch(JsonNode::isNumber)
                                    ? JsonDocument.samples(data, name)
                                    : new double[0],
                            number(stats.path("mean")),
                            new Estimate(
                                    number(stats.path(stats.has("median") ? "median" : "mean")),
                                    quartiles.halfWidth() > 0 ? quartiles : null));
        }
    }

    /** For a name that shows its parameters in brackets, as pytest's and JUnit's do. */
    static Identity identity(String name, Map<String, String> labels) {
        int bracket = name.indexOf('[');
        String template = bracket < 0 || labels.isEmpty()
                ? name
                : labels.keySet().stream().collect(joining("}-{", name.substring(0, bracket) + "[{", "}]"));
        return new Identity(name, name, labels, Map.of(), template, null);
    }
}

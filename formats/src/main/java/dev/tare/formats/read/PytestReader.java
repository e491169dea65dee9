package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** pytest-benchmark's JSON. It has samples only from {@code --benchmark-json} or {@code --benchmark-save-data}. */
final class PytestReader {
    private PytestReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        found.format("pytest-benchmark");
        JsonNode machine = root.path("machine_info");
        found.fact(
                Source.CPU, text(machine.at(machine.path("cpu").has("brand_raw") ? "/cpu/brand_raw" : "/cpu/brand")));
        found.fact(Source.OS, text(machine.path("system")) + " " + text(machine.path("release")));
        found.fact(
                Source.TOOLCHAIN,
                text(machine.path("python_implementation")) + " " + text(machine.path("python_version")));
        for (JsonNode benchmark : root.path("benchmarks")) {
            String name = required(benchmark, benchmark.has("fullname") ? "fullname" : "name");
            Map<String, String> labels = JsonDocument.texts(benchmark.path("params"));
            int bracket = name.indexOf('[');
            String template = bracket < 0 || labels.isEmpty()
                    ? name
                    : labels.keySet().stream().collect(joining("}-{", name.substring(0, bracket) + "[{", "}]"));
            BenchmarkCollector.Entry entry =
                    found.benchmark(new Identity(name, name, labels, Map.of(), template, null));

            JsonNode stats = benchmark.path("stats");
            JsonNode data = stats.path("data");
            if (!data.isEmpty() && data.valueStream().allMatch(JsonNode::isNumber)) {
                data.forEach(time -> entry.addTime(number(time)));
            } else {
                Interval quartiles = new Interval(number(stats.path("q1")), number(stats.path("q3")));
                double centre = number(stats.path(stats.has("median") ? "median" : "mean"));
                entry.add(
                        Metric.TIME, Unit.SECONDS, new Estimate(centre, quartiles.halfWidth() > 0 ? quartiles : null));
            }
        }
    }
}

package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Source;
import dev.tare.core.model.Unit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** hyperfine's {@code --export-json}, versions 1 and 2. */
final class HyperfineReader {
    private static final Map<String, String> METRICS = Map.ofEntries(
            Map.entry("time_wall_clock", Metric.TIME),
            Map.entry("time_user", Metric.USER_TIME),
            Map.entry("time_system", Metric.SYSTEM_TIME),
            Map.entry("memory_peak_resident", Metric.PEAK_RSS));

    private HyperfineReader() {}

    static void read(JsonNode root, BenchmarkCollector found) {
        found.fact(
                Source.OS,
                text(root.at("/metadata/platform/os")) + " " + text(root.at("/metadata/platform/architecture")));
        Set<List<Object>> seen = new HashSet<>();
        for (JsonNode result : root.path("results")) {
            String command = required(result, "command");
            String name = result.hasNonNull("name") ? required(result, "name") : command;
            Map<String, String> labels = new TreeMap<>();
            result.path("parameters")
                    .forEachEntry(
                            (key, value) -> labels.put(key, text(value.isObject() ? value.path("value") : value)));
            if (result.hasNonNull("parameter")) { // before 1.11
                labels.put("parameter", text(result.path("parameter")));
            }
            // The same command twice is two benchmarks, as when their --prepare differs.
            String unique = seen.add(List.of(name, labels)) ? name : name + " #" + (seen.size() + 1);
            seen.add(List.of(unique, labels));
            BenchmarkEntry entry = found.benchmark(Identity.ofCommand(unique, labels, command));

            // Version 1's memory is left out: it is the maximum over all earlier commands too.
            if (result.path("measurements").isEmpty()) {
                entry.addTimes(
                        JsonDocument.samples(result.path("times"), name),
                        number(result.path("mean")),
                        Estimate.around(
                                number(result.path(result.has("median") ? "median" : "mean")),
                                2 * number(result.path("stddev"))));
            }
            List<JsonNode> codes = new ArrayList<>(result.path("exit_codes").values());
            for (JsonNode run : result.path("measurements")) {
                run.properties().stream()
                        .filter(figure -> figure.getValue().has("value"))
                        .forEach(figure -> entry.add(
                                METRICS.getOrDefault(figure.getKey(), figure.getKey()),
                                unit(figure.getValue()),
                                sample(figure.getValue().path("value"), name)));
                codes.add(run.path("exit_code"));
            }
            entry.exitCodes(codes.stream()
                    .filter(JsonNode::isInt)
                    .map(JsonNode::intValue)
                    .toList());
        }
    }

    private static Unit unit(JsonNode figure) {
        return switch (text(figure.path("unit"))) {
            case "second" -> Unit.SECONDS;
            case "byte" -> Unit.BYTES;
            default -> new Unit("", Unit.Better.LOWER, false); // hardware counters
        };
    }
}

package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.text;

import dev.tare.core.model.Estimate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/**
 * tinybench's results, in milliseconds, wherever a JSON document has them. vitest nests them differently from version
 * to version, and users of tinybench write them in shapes of their own.
 */
final class TinybenchJsonReader {
    private TinybenchJsonReader() {}

    static boolean hasResults(JsonNode node) {
        return isStatistics(node) || node.valueStream().anyMatch(TinybenchJsonReader::hasResults);
    }

    static void read(JsonNode root, BenchmarkCollector found) {
        visit(root, "", found);
    }

    /** The group is the file and the suites, as vitest joins them. */
    static Identity identity(String group, String name) {
        return group.isEmpty()
                ? Identity.named(name)
                : new Identity(
                        group + " > " + name,
                        group + " > " + name,
                        Map.of("group", group),
                        Map.of(),
                        "{group} > " + name,
                        null);
    }

    private static boolean isStatistics(JsonNode node) {
        return node.has("p995") && node.has("moe") && node.has("mean");
    }

    private static void visit(JsonNode node, String group, BenchmarkCollector found) {
        JsonNode result = node.has("result") ? node.path("result") : node;
        JsonNode statistics = result.has("latency") ? result.path("latency") : result;
        boolean failed =
                node.has("name") && (result.hasNonNull("error") || (node.has("rank") && !isStatistics(statistics)));
        if (isStatistics(statistics) || failed) {
            if (!text(node.path("fromStore")).equals("true")) { // not an earlier run that vitest shows for comparison
                add(statistics, failed, found.benchmark(identity(group, required(node, "name"))));
            }
        } else if (node.path("testResults").isObject()) { // vitest before 1.6 has the suites as keys
            node.path("testResults").forEachEntry((suite, results) -> visit(results, suite, found));
        } else {
            String inner = node.has("fullName") ? text(node.path("fullName")) : group;
            node.valueStream().forEach(child -> visit(child, inner, found));
        }
    }

    private static void add(JsonNode statistics, boolean failed, BenchmarkEntry entry) {
        if (failed) {
            entry.drop(Status.FAILED, "it threw an error, or did not run");
        } else {
            double margin = number(statistics.path("moe")); // zero for a single sample
            entry.add(
                    Metric.TIME,
                    Unit.SECONDS,
                    Estimate.around(number(statistics.path("mean")) * 1e-3, margin > 0 ? margin * 1e-3 : Double.NaN));
        }
    }
}

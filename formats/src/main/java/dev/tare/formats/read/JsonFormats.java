package dev.tare.formats.read;

import tools.jackson.databind.JsonNode;

/** Tells the JSON formats apart by their keys. */
final class JsonFormats {
    private JsonFormats() {}

    /** Returns whether the document was a result. */
    static boolean read(JsonNode root, BenchmarkCollector found) {
        JsonNode first = root.path("benchmarks").path(0);
        if (root.isArray() && (root.isEmpty() || root.path(0).has("primaryMetric"))) {
            JmhJsonReader.read(root, found);
        } else if (ResultReader.isResult(root)) {
            TareReader.read(root, found);
        } else if (root.has("measured_pattern") && root.has("wall_time")) {
            TareReader.readSummary(root, found);
        } else if (root.path("results").isArray()
                && (root.path("results").isEmpty() || root.at("/results/0").has("command"))) {
            HyperfineReader.read(root, found);
        } else if (root.has("Benchmarks")) {
            BenchmarkDotNetReader.read(root, found);
        } else if (root.has("machine_info") || first.has("stats")) {
            PytestReader.read(root, found);
        } else if (first.has("runs")) {
            PyperfReader.read(root, found);
        } else if (root.has("benchmarks") && (root.has("context") || first.has("real_time"))) {
            GoogleBenchmarkReader.read(root, found);
        } else {
            return false;
        }
        return true;
    }
}

package dev.tare.formats.read;

import static dev.tare.formats.read.JsonDocument.number;
import static dev.tare.formats.read.JsonDocument.required;
import static dev.tare.formats.read.JsonDocument.sample;
import static dev.tare.formats.read.JsonDocument.text;

import tools.jackson.databind.JsonNode;

/** JMH's {@code -rf json}. */
final class JmhJsonReader {
    private JmhJsonReader() {}

    static void read(JsonNode runs, BenchmarkCollector found) {
        found.format(JmhScore.FORMAT, JmhScore.REPLICATES);
        for (JsonNode run : runs) {
            String name = required(run, "benchmark");
            BenchmarkCollector.Entry entry = found.benchmark(JmhScore.identity(
                    name,
                    JmhScore.config(required(run, "mode"), text(run.path("threads"))),
                    JsonDocument.texts(run.path("params"))));
            JmhScore.describeJvm(
                    text(run.path("vmVersion")), run.path("jvmArgs").toString(), found);

            read(name, "", run.path("primaryMetric"), entry);
            run.path("secondaryMetrics").forEachEntry((label, metric) -> read(name, label, metric, entry));
        }
    }

    private static void read(String name, String label, JsonNode metric, BenchmarkCollector.Entry entry) {
        JmhScore meaning = JmhScore.score(label, required(metric, "scoreUnit"));
        boolean histograms = !metric.path("rawDataHistogram").isEmpty();
        JsonNode forks = metric.path(histograms ? "rawDataHistogram" : "rawData");
        for (JsonNode iterations : forks) {
            BenchmarkCollector.ForkSamples fork = entry.fork(meaning.metric(), meaning.unit());
            for (JsonNode iteration : iterations) {
                if (histograms) {
                    iteration.forEach(bucket -> fork.add(
                            sample(bucket.path(0), name) * meaning.factor(), (long) sample(bucket.path(1), name)));
                } else {
                    fork.add(sample(iteration, name) * meaning.factor(), 1);
                }
            }
        }
        if (forks.valueStream().allMatch(JsonNode::isEmpty)) {
            meaning.addSummary(entry, number(metric.path("score")), number(metric.path("scoreError")));
        }
    }
}

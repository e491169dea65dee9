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
        for (JsonNode run : runs) {
            String name = required(run, "benchmark");
            String options = run.path("jvmArgs").toString();
            String jvm = run.has("jdkVersion")
                    ? ("JDK " + text(run.path("jdkVersion")) + " " + text(run.path("vmName"))).strip()
                    : "";
            BenchmarkEntry entry = found.benchmark(
                    JmhScore.identity(
                            name,
                            JmhScore.config(required(run, "mode"), text(run.path("threads"))),
                            JsonDocument.texts(run.path("params"))),
                    new BenchmarkCollector.Conditions(jvm, text(run.path("vmVersion")) + options));
            JmhScore.describeJvm(text(run.path("vmVersion")), options, found);

            JsonNode primary = run.path("primaryMetric");
            double score = number(primary.path("score"));
            double[] sums = new double[2];
            primary.path(rawKey(primary))
                    .forEach(fork -> forEachSample(fork, name, (sample, times) -> {
                        sums[0] += sample * (double) times;
                        sums[1] += (double) times;
                    }));
            boolean trusted = entry.agrees(sums[0] / sums[1], score, BenchmarkEntry.SUMMARY_TOLERANCE * score);
            read(name, "", primary, trusted, entry);
            run.path("secondaryMetrics").forEachEntry((label, metric) -> read(name, label, metric, trusted, entry));
        }
    }

    private static void read(String name, String label, JsonNode metric, boolean withSamples, BenchmarkEntry entry) {
        JmhScore meaning = JmhScore.score(label, required(metric, "scoreUnit"));
        JsonNode forks = metric.path(rawKey(metric));
        if (!withSamples || forks.valueStream().allMatch(JsonNode::isEmpty)) {
            entry.add(
                    meaning.metric(),
                    meaning.unit(),
                    new Printed(number(metric.path("score")) * meaning.factor(), 0),
                    number(metric.path("scoreError")) * meaning.factor());
            return;
        }
        for (JsonNode iterations : forks) {
            BenchmarkEntry.ForkSamples fork = entry.fork(meaning.metric(), meaning.unit());
            forEachSample(iterations, name, (sample, times) -> fork.add(sample * meaning.factor(), times));
        }
    }

    private static String rawKey(JsonNode metric) {
        return metric.path("rawDataHistogram").isEmpty() ? "rawData" : "rawDataHistogram";
    }

    /** An iteration is a score or, in sample mode, a histogram. */
    private static void forEachSample(JsonNode iterations, String name, BenchmarkEntry.ForkSamples into) {
        for (JsonNode iteration : iterations) {
            if (iteration.isArray()) {
                iteration.forEach(
                        bucket -> into.add(sample(bucket.path(0), name), (long) sample(bucket.path(1), name)));
            } else {
                into.add(sample(iteration, name), 1);
            }
        }
    }
}

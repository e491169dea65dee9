package dev.tare.formats.timing;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Json;
import dev.tare.core.file.Redaction;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Summary;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The summary file of {@code tare time}.
 *
 * @param binary the program's base name
 * @param runs measured runs that finished, failed ones included
 */
public record TimeSummary(
        String name,
        String timestamp,
        String binary,
        List<String> command,
        int runs,
        int warmups,
        String measuredPattern,
        String warmupPattern,
        List<Failure> failures) {
    public static final String EXECUTION_TIME = "execution_time";

    /**
     * A measured run that failed.
     *
     * @param path its output
     * @param exitCode null when tare ended it
     */
    public record Failure(String path, @Nullable Integer exitCode, String reason) {}

    /** The result gives the figures. Paths, which a reader must be able to follow, are only redacted. */
    public void write(Result result, UnaryOperator<String> privacy, Redaction redaction, OutputStream stream)
            throws IOException {
        Map<String, Metric> metrics = result.benchmarks().getFirst().metrics();
        Environment environment = result.environment();
        Environment.Machine machine = requireNonNull(environment.machine());
        Json.document(stream, json -> {
            json.field("name", name);
            json.field("timestamp", timestamp);
            json.field("binary", privacy.apply(binary));
            json.field("command", command.stream().map(privacy).toList());
            json.field("run_count", runs);
            json.field("warmup_count", warmups);
            json.field("measured_pattern", redaction.apply(measuredPattern));
            json.field("warmup_pattern", redaction.apply(warmupPattern));
            statistics(json, "wall_time", metrics.get(Metric.TIME));
            statistics(json, EXECUTION_TIME, metrics.get(EXECUTION_TIME));
            json.objects("failures", failures, failure -> {
                json.field("path", redaction.apply(failure.path()));
                json.field("exit_code", failure.exitCode());
                json.field("reason", privacy.apply(failure.reason()));
            });
            json.object("environment", () -> {
                json.field("platform", machine.kernel() + " " + machine.architecture());
                json.field(
                        "git_commit",
                        environment.checkout() == null
                                ? null
                                : environment.checkout().commit());
            });
        });
    }

    private static void statistics(Json json, String key, @Nullable Metric metric) {
        if (metric == null) {
            json.field(key, null);
            return;
        }
        Summary summary = metric.summary();
        json.object(key, () -> {
            json.field("n", summary.count());
            json.field("samples_s", metric.samples());
            json.field("mean_s", summary.mean());
            json.field("stddev_s", summary.sd());
            json.field("median_s", summary.median());
            json.field("p95_s", Sorted.of(metric.samples()).quantile(0.95));
            json.field("min_s", summary.min());
            json.field("max_s", summary.max());
        });
    }
}

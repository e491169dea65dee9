package dev.tare.core.model;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark in one variant. A failed one keeps what was measured before it failed.
 *
 * @param metrics must not change afterwards
 * @param exitCodes for a command, the status of each run that gave a sample
 * @param timeline for one run of a UI phase, the gaps that its metrics were computed from
 */
public record Benchmark(
        Identity id,
        Status status,
        @Nullable String reason,
        Map<String, Metric> metrics,
        List<Integer> exitCodes,
        @Nullable Timeline timeline) {
    public Benchmark {
        metrics = Collections.unmodifiableMap(metrics);
        exitCodes = List.copyOf(exitCodes);
    }

    public Benchmark(
            Identity id, Status status, @Nullable String reason, Map<String, Metric> metrics, List<Integer> exitCodes) {
        this(id, status, reason, metrics, exitCodes, null);
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    public @Nullable Metric time() {
        return metrics.get(Metric.TIME);
    }

    public Benchmark withStatus(Status status, String reason) {
        return new Benchmark(id, status, reason, metrics, exitCodes, timeline);
    }

    public Benchmark with(Identity other) {
        return new Benchmark(other, status, reason, metrics, exitCodes, timeline);
    }

    public String mainMetric() {
        return Metric.main(metrics.keySet());
    }

    /** A command that ends with another status has done other work, often by giving up early. */
    public boolean endedLike(Benchmark other) {
        return exitCodes.isEmpty()
                || other.exitCodes.isEmpty()
                || (Set.copyOf(exitCodes).size() == 1
                        ? Set.copyOf(exitCodes).equals(Set.copyOf(other.exitCodes))
                        : exitCodes.equals(other.exitCodes));
    }
}

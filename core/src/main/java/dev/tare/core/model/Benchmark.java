package dev.tare.core.model;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One benchmark in one variant. A failed one keeps what was measured before it failed.
 *
 * @param exitCodes for a command, the status of each run that gave a sample
 */
public record Benchmark(
        Identity id, Status status, @Nullable String reason, Map<String, Metric> metrics, List<Integer> exitCodes) {
    public Benchmark {
        metrics = Collections.unmodifiableMap(new LinkedHashMap<>(metrics));
        exitCodes = List.copyOf(exitCodes);
    }

    public boolean isOk() {
        return status == Status.OK;
    }

    public @Nullable Metric time() {
        return metrics.get(Metric.TIME);
    }

    public Benchmark withStatus(Status status, String reason) {
        return new Benchmark(id, status, reason, metrics, exitCodes);
    }
}

package dev.tare.probe;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Timeline;
import java.nio.file.Path;

/** One run of a scenario, with a benchmark for each phase, and the file that holds it. */
public record Report(Result result, Path file) {
    /** The metrics' names are in {@link PhaseMetrics}. Times are in seconds. */
    public double figure(String phase, String metric) {
        Benchmark found = phase(phase);
        Metric figure = found.metrics().get(metric);
        if (figure == null) {
            throw new IllegalArgumentException("'" + phase + "' has no '" + metric + "', only "
                    + found.metrics().keySet());
        }
        return figure.median();
    }

    public Timeline timeline(String phase) {
        Timeline timeline = phase(phase).timeline();
        if (timeline == null) {
            throw new IllegalArgumentException("'" + phase + "' did not run to its end");
        }
        return timeline;
    }

    private Benchmark phase(String name) {
        return result.benchmarks().stream()
                .filter(phase -> phase.id().name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("there is no phase '" + name + "'"));
    }
}

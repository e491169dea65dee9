package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.stats.PairedStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The samples of one benchmark from one subject. A command has one; a harness has one for each that it reports. */
final class Series {
    final Identity id;
    final int subject;

    /** Its place among the result's benchmarks, once those are known. */
    int index = -1;

    private final Map<String, Metric.Builder> metrics = new LinkedHashMap<>();
    private Outcome.@Nullable Out out;

    Series(Identity id, int subject) {
        this.id = id;
        this.subject = subject;
    }

    void add(int round, String metric, Unit unit, double value) {
        Metric.Builder samples = metrics.computeIfAbsent(metric, name -> new Metric.Builder(unit));
        Optional<String> mismatch = samples.unit().mismatch(unit);
        if (mismatch.isPresent()) {
            drop(new Outcome.Out(Status.FAILED, "its " + metric + " " + mismatch.get() + " in a later run"));
        } else {
            samples.add(round, value, 1);
        }
    }

    /** The first reason stands, since later ones tend to follow from it. */
    void drop(Outcome.Out why) {
        if (out == null) {
            out = why;
        }
    }

    boolean isOk() {
        return out == null;
    }

    boolean hasFailed() {
        return out != null && out.status() == Status.FAILED;
    }

    Set<String> metrics() {
        return metrics.keySet();
    }

    /** It must have a sample. */
    String mainMetric() {
        return Metric.main(metrics.keySet());
    }

    Optional<PairedStatistics.Side> side(String metric) {
        return Optional.ofNullable(metrics.get(metric))
                .map(samples -> new PairedStatistics.Side(index, subject, samples.build()));
    }

    Benchmark benchmark(List<Integer> exitCodes) {
        Map<String, Metric> built = new LinkedHashMap<>();
        metrics.forEach((name, builder) -> built.put(name, builder.build()));
        return new Benchmark(
                id, out == null ? Status.OK : out.status(), out == null ? null : out.reason(), built, exitCodes);
    }
}

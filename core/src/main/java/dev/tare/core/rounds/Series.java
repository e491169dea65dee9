package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The samples of one benchmark from one subject. A command has one; a harness has one for each that it reports. */
final class Series {
    final Identity id;

    private final Map<String, Metric.Builder> metrics = new LinkedHashMap<>();
    private Outcome.@Nullable Dropped out;

    Series(Identity id) {
        this.id = id;
    }

    void add(int round, String metric, Unit unit, double value) {
        Metric.Builder samples = metrics.computeIfAbsent(metric, name -> new Metric.Builder(unit));
        Optional<String> mismatch = samples.unit().mismatch(unit);
        if (mismatch.isPresent()) {
            drop(new Outcome.Dropped(Status.FAILED, "its " + metric + " " + mismatch.get() + " in a later run"));
        } else {
            samples.add(round, value, 1);
        }
    }

    /** Adds what a harness reported for one round. */
    void add(int round, String name, Metric reported) {
        for (double value : reported.samples()) {
            add(round, name, reported.unit(), value);
        }
        Metric.Builder samples = metrics.get(name);
        if (samples != null) {
            samples.rounded(reported.resolution());
        }
    }

    /** The first reason stands, since later ones tend to follow from it. */
    void drop(Outcome.Dropped why) {
        if (out == null) {
            out = why;
        }
    }

    boolean isOk() {
        return out == null;
    }

    Benchmark benchmark(List<Integer> exitCodes) {
        Map<String, Metric> built = new LinkedHashMap<>();
        metrics.forEach((name, builder) -> built.put(name, builder.build()));
        return new Benchmark(
                id, out == null ? Status.OK : out.status(), out == null ? null : out.reason(), built, exitCodes);
    }
}

package dev.tare.formats.hyperfine;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Summary;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A benchmark that worked, in hyperfine's terms. */
record HyperfineEntry(Benchmark benchmark) {
    Metric time() {
        return requireNonNull(benchmark.time());
    }

    String name() {
        return benchmark.id().isOwnVariant()
                ? benchmark.id().name()
                : benchmark.id().qualifiedName();
    }

    double mean() {
        return time().summary().mean();
    }

    /** In the order of both the JSON's keys and the CSV's columns. */
    Map<String, @Nullable Double> figures() {
        Summary time = time().summary();
        Map<String, @Nullable Double> figures = new LinkedHashMap<>();
        figures.put("mean", time.mean());
        figures.put("stddev", time.sd());
        figures.put("median", time.median());
        figures.put("user", meanOf(Metric.USER_TIME));
        figures.put("system", meanOf(Metric.SYSTEM_TIME));
        figures.put("min", time.min());
        figures.put("max", time.max());
        return figures;
    }

    private @Nullable Double meanOf(String name) {
        Metric metric = benchmark.metrics().get(name);
        return metric == null ? null : metric.summary().mean();
    }
}

package dev.tare.core.model;

import static dev.tare.core.model.BenchmarkKind.COMMAND;
import static dev.tare.core.model.BenchmarkKind.JMH;
import static dev.tare.core.model.BenchmarkKind.MATRIX;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The metrics that tare itself names. A harness may report any others. */
@SuppressWarnings("ImmutableEnumChecker") // List.of is immutable
public enum MetricSpec {
    TIME(Metric.TIME, Unit.Better.LOWER, "sec/op", COMMAND, JMH, MATRIX),
    USER_TIME(Metric.USER_TIME, Unit.Better.LOWER, null),
    SYSTEM_TIME(Metric.SYSTEM_TIME, Unit.Better.LOWER, null),
    CPU_TIME(Metric.CPU_TIME, Unit.Better.LOWER, null),
    PEAK_RSS(Metric.PEAK_RSS, Unit.Better.LOWER, null),
    ALLOC_BYTES(Metric.ALLOC_BYTES, Unit.Better.LOWER, "B/op", JMH, MATRIX),
    ALLOCS(Metric.ALLOCS, Unit.Better.LOWER, "allocs/op", JMH, MATRIX),
    THROUGHPUT(Metric.THROUGHPUT, Unit.Better.HIGHER, null);

    private static final Map<String, MetricSpec> BY_KEY =
            Stream.of(values()).collect(toMap(spec -> spec.key, spec -> spec));

    private final String key;
    private final Unit.Better better;

    /** Its name in Go's benchmark format, where Go has one. */
    final @Nullable String goUnit;

    private final List<BenchmarkKind> judgedIn;

    MetricSpec(String key, Unit.Better better, @Nullable String goUnit, BenchmarkKind... judgedIn) {
        this.key = key;
        this.better = better;
        this.goUnit = goUnit;
        this.judgedIn = List.of(judgedIn);
    }

    public static Optional<MetricSpec> of(String key) {
        return Optional.ofNullable(BY_KEY.get(key));
    }

    /** The unit with the direction that the metric's name implies, if it is one of these. Nothing can make more time better. */
    public static Unit directed(String metric, Unit unit) {
        return of(metric)
                .map(spec -> new Unit(unit.symbol(), spec.better, unit.exact()))
                .orElse(unit);
    }

    /** The metrics on which a candidate gets verdicts against this baseline. */
    public static List<String> judgedAgainst(Benchmark baseline, Rule rule) {
        if (!rule.metrics().isEmpty()) {
            return rule.metrics();
        }
        BenchmarkKind kind = baseline.id().kind();
        return kind == BenchmarkKind.REPORTED
                ? baseline.metrics().keySet().stream()
                        .filter(PhaseMetrics::takesVerdict)
                        .toList()
                : Stream.of(values())
                        .filter(spec -> spec.judgedIn.contains(kind))
                        .map(spec -> spec.key)
                        .toList();
    }

    /** The metrics that a gate holds, and whose verdicts the rounds go on for. The baseline must have a metric. */
    public static List<String> gatedAgainst(Benchmark baseline, Rule rule) {
        return rule.metrics().isEmpty() ? List.of(baseline.mainMetric()) : rule.metrics();
    }
}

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
    TIME(Metric.TIME, "sec/op", COMMAND, JMH, MATRIX),
    USER_TIME(Metric.USER_TIME, null),
    SYSTEM_TIME(Metric.SYSTEM_TIME, null),
    PEAK_RSS(Metric.PEAK_RSS, null),
    ALLOC_BYTES(Metric.ALLOC_BYTES, "B/op", JMH, MATRIX),
    ALLOCS(Metric.ALLOCS, "allocs/op", JMH, MATRIX),
    THROUGHPUT(Metric.THROUGHPUT, null);

    private static final Map<String, MetricSpec> BY_KEY =
            Stream.of(values()).collect(toMap(spec -> spec.key, spec -> spec));

    private final String key;

    /** Its name in Go's benchmark format, where Go has one. */
    final @Nullable String goUnit;

    private final List<BenchmarkKind> judgedIn;

    MetricSpec(String key, @Nullable String goUnit, BenchmarkKind... judgedIn) {
        this.key = key;
        this.goUnit = goUnit;
        this.judgedIn = List.of(judgedIn);
    }

    public static Optional<MetricSpec> of(String key) {
        return Optional.ofNullable(BY_KEY.get(key));
    }

    /** The metrics on which a candidate gets verdicts against this baseline. */
    public static List<String> judgedAgainst(Benchmark baseline) {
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
}

package dev.tare.core.model;

import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The metrics of a benchmark that is one phase of a UI scenario. One run gives one sample of each. */
public final class PhaseMetrics {
    /** Reported first, which makes it the phase's {@linkplain Metric#main main metric}. */
    public static final String P95 = "gap_p95";

    public static final String P99 = "gap_p99";
    public static final String P50 = "gap_p50";
    public static final String MAX = "gap_max";
    public static final String OVER_25_MS = "gaps_over_25ms";
    public static final String OVER_50_MS = "gaps_over_50ms";
    public static final String MISSED = "missedBudgetIntervals";
    public static final String FRAMES = "frames";
    public static final String BUDGET = "frame_budget";

    /** How many long gaps are {@linkplain Timeline.Mark marked} so. */
    public static final String WITH_COLLECTION = "gaps_with_collection";

    public static final String WITH_CONTROL_STALL = "gaps_with_control_stall";

    /** Followed by the name of a count that explains the work done. */
    public static final String COUNTER = "counter.";

    /** Followed by the name of a value that must be the same in every run and variant. */
    public static final String INVARIANT = "invariant.";

    private static final Set<String> FIGURES = Set.of(P95, P99, P50, MAX, OVER_25_MS, OVER_50_MS, MISSED, FRAMES);
    private static final Set<String> DESCRIPTIVE = Set.of(BUDGET, WITH_COLLECTION, WITH_CONTROL_STALL);

    private PhaseMetrics() {}

    public static boolean isPhase(Benchmark benchmark) {
        return benchmark.metrics().containsKey(P95);
    }

    /** The names of these benchmarks' counters or invariants, without that prefix. */
    public static List<String> named(String prefix, List<Benchmark> benchmarks) {
        return benchmarks.stream()
                .flatMap(benchmark -> benchmark.metrics().keySet().stream())
                .filter(name -> name.startsWith(prefix))
                .map(name -> name.substring(prefix.length()))
                .distinct()
                .toList();
    }

    /** False for what only explains or checks a result: less work done is no proof of a smoother interface. */
    public static boolean takesVerdict(String metric) {
        return !metric.startsWith(COUNTER) && !metric.startsWith(INVARIANT) && !DESCRIPTIVE.contains(metric);
    }

    /** Changes the part of a metric's name that a user chose. */
    public static String renamed(String metric, UnaryOperator<String> change) {
        if (FIGURES.contains(metric) || DESCRIPTIVE.contains(metric)) {
            return metric;
        }
        String prefix = metric.startsWith(COUNTER) ? COUNTER : metric.startsWith(INVARIANT) ? INVARIANT : "";
        return prefix + change.apply(metric.substring(prefix.length()));
    }
}

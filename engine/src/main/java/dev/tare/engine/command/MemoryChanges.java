package dev.tare.engine.command;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Unit;
import dev.tare.core.text.Scale;
import java.util.List;
import java.util.Optional;

/** Notes on peak memory that has clearly changed, where the user did not ask for a verdict on it. */
final class MemoryChanges {
    private static final int FEWEST_RUNS = 3;
    private static final double LEAST_FACTOR = 1.1;

    /** Small programs differ by a few hundred kB in the pages of libraries that they happen to touch. */
    private static final double LEAST_BYTES = 1e6;

    /** A scan over a size changes memory at every step, and the table shows that. */
    private static final int MOST_NOTES = 3;

    private MemoryChanges() {}

    static List<String> in(Result result) {
        return result.rule().metrics().contains(Metric.PEAK_RSS)
                ? List.of()
                : result.comparisons().stream()
                        .flatMap(comparison -> note(
                                result.benchmarks().get(comparison.baseline()),
                                result.benchmarks().get(comparison.candidate()))
                                .stream())
                        .distinct()
                        .limit(MOST_NOTES)
                        .toList();
    }

    private static Optional<String> note(Benchmark baseline, Benchmark candidate) {
        Metric before = baseline.metrics().get(Metric.PEAK_RSS);
        Metric after = candidate.metrics().get(Metric.PEAK_RSS);
        if (baseline.id().kind() != BenchmarkKind.COMMAND
                || before == null
                || after == null
                || Math.min(before.size(), after.size()) < FEWEST_RUNS
                || !(isAbove(after, before) || isAbove(before, after))) {
            return Optional.empty();
        }
        Scale scale = Scale.of(Unit.BYTES, Math.min(before.median(), after.median()));
        return Optional.of("'" + candidate.id().qualifiedName() + "' needs "
                + (isAbove(after, before) ? "more" : "less") + " memory than '"
                + baseline.id().variant() + "': " + scale.format(after.median()) + " at its peak, against "
                + scale.format(before.median()) + ". --metric peak_rss gives a verdict on that.");
    }

    private static boolean isAbove(Metric higher, Metric lower) {
        double top = lower.summary().p75();
        return higher.summary().p25() >= Math.max(LEAST_FACTOR * top, top + LEAST_BYTES);
    }
}

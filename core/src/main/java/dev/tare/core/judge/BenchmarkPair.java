package dev.tare.core.judge;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.stats.PairedStatistics;
import dev.tare.core.text.Numbers;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.BiFunction;

/** One benchmark that works on both sides of a pair of subjects, by its two indexes in the result. */
public record BenchmarkPair(SubjectPair subjects, int baselineIndex, int candidateIndex) {
    public Benchmark baseline() {
        return subjects.benchmarks().get(baselineIndex);
    }

    public Benchmark candidate() {
        return subjects.benchmarks().get(candidateIndex);
    }

    /** Empty where either side lacks the metric, the candidate has {@linkplain #loss lost} it, or no round has both. */
    public Optional<Comparison> compare(String metric, PairedStatistics statistics) {
        return loss(metric).isPresent()
                ? Optional.empty()
                : sides(metric, (before, after) -> statistics.compare(metric, before, after));
    }

    /** The ratio of the times, with no verdict. */
    Optional<Comparison> describe(PairedStatistics statistics) {
        return sides(Metric.TIME, (before, after) -> statistics.describe(Metric.TIME, before, after));
    }

    /**
     * How the candidate has lost a metric of the baseline, if it has. Only the main metric must be in every round,
     * since others, such as a fork's allocations, are taken in some rounds only.
     */
    Optional<String> loss(String metric) {
        Metric before = baseline().metrics().get(metric);
        Metric after = candidate().metrics().get(metric);
        boolean isOwed = before != null && metric.equals(baseline().mainMetric());
        if (before == null || (after == null && !isOwed)) {
            return Optional.empty();
        }
        Optional<String> loss = GatePolicy.loss(metric, before, after);
        if (loss.isPresent() || !isOwed) {
            return loss;
        }
        BitSet missing = roundsOf(before);
        missing.andNot(roundsOf(requireNonNull(after)));
        long missed = missing.stream()
                .filter(round -> subjects.ran(subjects.candidate(), round))
                .count();
        return missed == 0
                ? Optional.empty()
                : Optional.of("it did not report " + metric + " in " + Numbers.count(missed, "round")
                        + " in which the baseline did");
    }

    private Optional<Comparison> sides(
            String metric, BiFunction<PairedStatistics.Side, PairedStatistics.Side, Optional<Comparison>> test) {
        Metric before = baseline().metrics().get(metric);
        Metric after = candidate().metrics().get(metric);
        return before == null || after == null
                ? Optional.empty()
                : test.apply(
                        new PairedStatistics.Side(
                                baselineIndex, subjects.baseline().subject(), before),
                        new PairedStatistics.Side(
                                candidateIndex, subjects.candidate().subject(), after));
    }

    private static BitSet roundsOf(Metric samples) {
        BitSet rounds = new BitSet();
        for (int i = 0; i < samples.size(); i++) {
            rounds.set(samples.round(i));
        }
        return rounds;
    }
}

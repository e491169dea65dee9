package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Round;
import dev.tare.core.text.Numbers;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;

/**
 * Which metrics of a benchmark that works on both sides can be compared, and how a gate stands where the main metric
 * cannot. A run and the {@link Review} of its result both decide that here.
 *
 * @param subject the candidate's, as the rounds number it
 */
record Comparability(Benchmark baseline, Benchmark candidate, int subject, List<Round> rounds) {
    boolean allows(String metric) {
        return baseline.metrics().containsKey(metric)
                && candidate.metrics().containsKey(metric)
                && loss(metric).isEmpty();
    }

    /**
     * How the candidate has lost a metric of the baseline, if it has. Only the main metric is owed in every round,
     * since others, such as a fork's allocations, are taken in some rounds only.
     */
    Optional<String> loss(String metric) {
        Metric before = baseline.metrics().get(metric);
        Metric after = candidate.metrics().get(metric);
        if (before == null) {
            return Optional.empty();
        }
        if (after != null) {
            Optional<String> otherUnit = before.unit().mismatch(after.unit());
            if (otherUnit.isPresent()) {
                return Optional.of("its " + metric + " " + otherUnit.get());
            }
        }
        if (!metric.equals(baseline.mainMetric())) {
            return Optional.empty();
        }
        if (after == null) {
            return Optional.of("it does not report " + metric + ", which the baseline does");
        }
        BitSet owed = roundsOf(before);
        owed.andNot(roundsOf(after));
        long missed = owed.stream()
                .filter(round ->
                        round < rounds.size() && rounds.get(round).order().contains(subject))
                .count();
        return missed == 0
                ? Optional.empty()
                : Optional.of("it did not report " + metric + " in " + Numbers.count(missed, "round")
                        + " in which the baseline did");
    }

    /** The gate's check where no comparison gives one. Counters and invariants alone have no speed to hold. */
    Optional<Gate.Check> unseen() {
        if (baseline.metrics().isEmpty()) {
            return Optional.empty();
        }
        String name = candidate.id().qualifiedName();
        String metric = baseline.mainMetric();
        if (!PhaseMetrics.takesVerdict(metric)) {
            return Invariants.broken(baseline, candidate).map(reason -> new Gate.Check(name, Standing.FAILED, reason));
        }
        Optional<String> loss = loss(metric);
        if (loss.isPresent()) {
            return Optional.of(new Gate.Check(name, Standing.FAILED, loss.get()));
        }
        return roundsOf(requireNonNull(baseline.metrics().get(metric)))
                        .intersects(roundsOf(requireNonNull(candidate.metrics().get(metric))))
                ? Optional.empty()
                : Optional.of(new Gate.Check(name, Standing.UNDECIDED, "no round has " + metric + " on both sides"));
    }

    private static BitSet roundsOf(Metric samples) {
        BitSet rounds = new BitSet();
        for (int i = 0; i < samples.size(); i++) {
            rounds.set(samples.round(i));
        }
        return rounds;
    }
}

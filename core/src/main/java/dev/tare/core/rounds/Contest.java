package dev.tare.core.rounds;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Round;
import dev.tare.core.stats.PairedStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A candidate and the baseline of its group. */
record Contest(SubjectSamples baseline, SubjectSamples candidate) {
    /** One benchmark that works on both sides. */
    record Match(Series baseline, Series candidate) {
        Comparability comparability(List<Round> rounds) {
            return new Comparability(
                    baseline.benchmark(List.of()), candidate.benchmark(List.of()), candidate.subject, rounds);
        }

        Optional<Comparison> judge(String metric, PairedStatistics statistics) {
            if (!comparability(statistics.rounds()).allows(metric)) {
                return Optional.empty();
            }
            return baseline.side(metric)
                    .flatMap(before ->
                            candidate.side(metric).flatMap(after -> statistics.compare(metric, before, after)));
        }
    }

    /** Each working subject against the first working one. */
    static List<Contest> among(List<SubjectSamples> group) {
        List<SubjectSamples> working =
                group.stream().filter(SubjectSamples::isOk).toList();
        return working.stream()
                .skip(1)
                .map(candidate -> new Contest(working.get(0), candidate))
                .toList();
    }

    List<Match> matches() {
        List<Match> matches = new ArrayList<>();
        baseline.series().forEach((key, before) -> {
            Series after = candidate.series().get(key);
            if (after != null && before.isOk() && after.isOk()) {
                matches.add(new Match(before, after));
            }
        });
        return matches;
    }

    /**
     * How many comparisons share alpha, as far as is known yet. Allocations are counted until they agree, not tested.
     */
    int size() {
        return Math.max(
                1,
                matches().stream()
                        .mapToInt(match -> candidate.forked ? 1 : judged(match).size())
                        .sum());
    }

    List<Comparison> judge(PairedStatistics statistics) {
        return matches().stream()
                .flatMap(match -> judged(match).stream().flatMap(metric -> match.judge(metric, statistics).stream()))
                .toList();
    }

    /** The ratio of times in each benchmark, with no verdict. */
    List<Comparison> describe(PairedStatistics statistics) {
        return matches().stream()
                .flatMap(match -> match
                        .baseline
                        .side(Metric.TIME)
                        .flatMap(before -> match.candidate
                                .side(Metric.TIME)
                                .flatMap(after -> statistics.describe(Metric.TIME, before, after)))
                        .stream())
                .toList();
    }

    /** A command is judged on its time, a fork also on its allocations, and a harness on what it reports. */
    List<String> judged(Match match) {
        if (candidate.forked) {
            return List.of(Metric.TIME, Metric.ALLOC_BYTES, Metric.ALLOCS);
        }
        return candidate.isHarness()
                ? match.baseline.metrics().stream()
                        .filter(PhaseMetrics::takesVerdict)
                        .toList()
                : List.of(Metric.TIME);
    }

    /** A command that ends with another status has done other work, often by giving up early. */
    boolean isFair() {
        return firstDisagreement().isEmpty();
    }

    String whyUnfair() {
        int round = firstDisagreement().orElseThrow();
        return "No verdict on '%s' against '%s': they ended with different statuses (%s against %s), so they did not do the same work."
                .formatted(
                        candidate.variant(),
                        baseline.variant(),
                        candidate.exitCodes().get(round),
                        baseline.exitCodes().get(round));
    }

    private Optional<Integer> firstDisagreement() {
        return candidate.exitCodes().entrySet().stream()
                .filter(run -> !run.getValue().equals(baseline.exitCodes().getOrDefault(run.getKey(), run.getValue())))
                .map(Map.Entry::getKey)
                .findFirst();
    }
}

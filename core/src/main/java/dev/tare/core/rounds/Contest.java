package dev.tare.core.rounds;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.stats.PairedStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A candidate and the baseline of its group. */
record Contest(Tally baseline, Tally candidate) {
    /** One benchmark that works on both sides. */
    record Match(Series baseline, Series candidate) {
        Optional<Comparison> judge(String metric, PairedStatistics statistics) {
            return baseline.side(metric)
                    .flatMap(before ->
                            candidate.side(metric).flatMap(after -> statistics.compare(metric, before, after)));
        }
    }

    /** Each working subject against the first working one. */
    static List<Contest> among(List<Tally> group) {
        List<Tally> working = group.stream().filter(Tally::isOk).toList();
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

    /** How many comparisons it makes, as far as is known yet. */
    int size() {
        return Math.max(
                1,
                matches().stream()
                        .mapToInt(match ->
                                candidate.isHarness() ? match.baseline.metrics().size() : 1)
                        .sum());
    }

    /** A command is judged on its time, and a harness on everything that it reports. */
    List<Comparison> judge(PairedStatistics statistics) {
        return matches().stream()
                .flatMap(match -> (candidate.isHarness() ? match.baseline.metrics() : Set.of(Metric.TIME))
                        .stream().flatMap(metric -> match.judge(metric, statistics).stream()))
                .toList();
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

package dev.tare.core.rounds;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.stats.PairedStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A candidate and the baseline of its group. */
record Contest(Tally baseline, Tally candidate) {
    /** Each working subject against the first working one. */
    static List<Contest> among(List<Tally> group) {
        List<Tally> working = group.stream().filter(Tally::isOk).toList();
        return working.stream()
                .skip(1)
                .map(candidate -> new Contest(working.get(0), candidate))
                .toList();
    }

    /** A command that ends with another status has done other work, often by giving up early. */
    boolean isFair() {
        return firstDisagreement().isEmpty();
    }

    Optional<Comparison> judge(Rule rule, List<Round> rounds) {
        PairedStatistics statistics = new PairedStatistics(rule, rounds);
        return baseline.times()
                .flatMap(before -> candidate.times().flatMap(after -> statistics.compare(Metric.TIME, before, after)));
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

package dev.tare.core.rounds;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.Rule;
import dev.tare.core.stats.PairedStatistics;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns the subjects' samples into benchmarks, comparisons and the gate's checks. */
final class Ruling {
    final List<Benchmark> benchmarks = new ArrayList<>();
    final List<Comparison> comparisons = new ArrayList<>();
    private final List<Gate.Check> checks = new ArrayList<>();
    private final Rule rule;
    private final Session session;

    Ruling(Rule rule, Session session) {
        this.rule = rule;
        this.session = session;
    }

    void add(List<SubjectSamples> group, Group.Aim aim) {
        List<Contest> contests = Contest.among(group);
        if (aim != Group.Aim.VERDICT) {
            group.forEach(subject -> subject.finish(benchmarks));
            if (aim == Group.Aim.RATIOS) {
                contests.forEach(
                        contest -> comparisons.addAll(contest.describe(new PairedStatistics(rule, session.rounds))));
            }
            return;
        }
        contests.forEach(contest -> contest.candidate().expect(contest.baseline()));
        group.forEach(subject -> subject.finish(benchmarks));
        if (group.get(0).forked && group.get(0).isOk()) {
            // A candidate must not pass by losing a benchmark.
            group.forEach(subject -> subject.out()
                    .ifPresent(out -> checks.add(new Gate.Check(
                            subject.subject.identity().qualifiedName(), Standing.FAILED, out.reason()))));
        } else if (contests.size() < group.size() - 1 || contests.isEmpty()) {
            checks.add(new Gate.Check(
                    group.get(group.size() - 1).variant(),
                    Standing.UNDECIDED,
                    "not every side could be measured in the same rounds"));
        }
        for (Contest contest : contests) {
            if (contest.isFair()) {
                judge(contest);
            } else {
                session.caveats.add(contest.whyUnfair());
                checks.add(new Gate.Check(
                        contest.candidate().variant(),
                        Standing.FAILED,
                        "it ended with another status than the baseline"));
            }
        }
    }

    List<Gate> gates() {
        return rule.limit() == null ? List.of() : List.of(new Gate(rule.limit(), rule.statistic(), checks));
    }

    private void judge(Contest contest) {
        for (Comparison comparison : contest.judge(new PairedStatistics(rule, session.rounds))) {
            comparisons.add(comparison);
            check(comparison, benchmarks).ifPresent(checks::add);
        }
        for (Contest.Match match : contest.matches()) {
            Comparability comparability = match.comparability(session.rounds);
            comparability.unseen().ifPresent(checks::add);
            for (String metric : contest.judged(match)) {
                comparability
                        .loss(metric)
                        .ifPresent(loss -> session.caveats.add("No verdict on " + metric + " for "
                                + match.candidate().id.qualifiedName() + ": " + loss + "."));
            }
        }
        contest.candidate().series().forEach((key, series) -> {
            Series before = contest.baseline().series().get(key);
            if (series.hasFailed() || (!series.isOk() && before != null && before.isOk())) {
                checks.add(new Gate.Check(
                        series.id.qualifiedName(),
                        Standing.FAILED,
                        String.valueOf(benchmarks.get(series.index).reason())));
            } else if (series.isOk() && before == null) {
                session.caveats.add("Only '" + contest.candidate().variant() + "' reports " + series.id.fullName()
                        + ", so it has no verdict.");
            }
        });
    }

    /** Empty without a gate, and for any metric but the main one. */
    static Optional<Gate.Check> check(Comparison comparison, List<Benchmark> benchmarks) {
        Standing standing = comparison.paired().standing();
        Benchmark baseline = benchmarks.get(comparison.baseline());
        Benchmark candidate = benchmarks.get(comparison.candidate());
        if (standing == null || !comparison.metric().equals(baseline.mainMetric())) {
            return Optional.empty();
        }
        String name = candidate.id().qualifiedName();
        return Optional.of(Invariants.broken(baseline, candidate)
                .map(reason -> new Gate.Check(name, Standing.FAILED, reason))
                .orElseGet(() -> new Gate.Check(name, standing, reason(comparison))));
    }

    private static String reason(Comparison comparison) {
        Change change = comparison.change();
        Interval interval = change.interval();
        Double total = comparison.paired().totalRatio();
        if (interval == null) {
            return Numbers.count(comparison.paired().rounds(), "round") + " cannot tell";
        }
        if (total == null) {
            return comparison.metric() + " changed by " + Numbers.shortest(change.estimate());
        }
        return comparison.metric() + " changed by " + Numbers.signedPercent(interval.low() - 1, 1) + " to "
                + Numbers.signedPercent(interval.high() - 1, 1) + ", and by " + Numbers.signedPercent(total - 1, 1)
                + " in total";
    }
}

package dev.tare.core.judge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Invariants;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.stats.PairedStatistics;
import dev.tare.core.text.Numbers;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Turns what a result has recorded into its comparisons, gate and claims. */
public final class Judge {
    private final Result result;
    private final Measurement measurement;
    private final PairedStatistics statistics;
    private final List<Comparison> comparisons = new ArrayList<>();
    private final List<Gate.Check> checks = new ArrayList<>();
    private final Set<String> notCompared = new LinkedHashSet<>();

    private Judge(Result result) {
        this.result = result;
        measurement = requireNonNull(result.measurement());
        statistics = new PairedStatistics(result.rule(), measurement.rounds());
    }

    /** Reads the result's rule, measurement, benchmarks and the terms of its claims. Any earlier judgement is replaced. */
    public static Result judge(Result result) {
        return judge(result, result.claims().stream().map(Claim::terms).toList());
    }

    /** The same, with these claims. */
    public static Result judge(Result result, List<Claim.Terms> claims) {
        Judge judge = new Judge(result);
        judge.measurement.groups().forEach(judge::group);
        judge.notCompared.addAll(Invariants.changes(result.benchmarks()));
        Rule rule = result.rule();
        return result.withVerdicts(
                        judge.comparisons,
                        rule.limit() == null ? List.of() : List.of(Gate.of(rule, judge.checks, true)),
                        claims.stream()
                                .map(terms -> Claims.judge(terms, result.benchmarks()))
                                .toList())
                .withCaveats(Stream.concat(
                                result.caveats().stream().filter(caveat -> caveat.kind() != Caveat.Kind.NOT_COMPARED),
                                judge.notCompared.stream().map(text -> new Caveat(Caveat.Kind.NOT_COMPARED, text)))
                        .toList());
    }

    private void group(RecordedGroup group) {
        List<SubjectPair> pairs = SubjectPair.in(group, result.benchmarks(), measurement.rounds());
        switch (group.aim()) {
            case VERDICT -> {
                checkDropped(group.members(), pairs.size());
                pairs.forEach(this::subjects);
            }
            case RATIOS ->
                pairs.forEach(pair ->
                        pair.working().forEach(both -> both.describe(statistics).ifPresent(comparisons::add)));
            case FIGURES -> {}
        }
    }

    /**
     * The gate fails for a JMH method that works in the baseline but not in a candidate. Any other dropped subject leaves
     * the gate undecided, since a comparison is missing.
     */
    private void checkDropped(List<RecordedGroup.Member> members, int pairs) {
        RecordedGroup.Member first = members.get(0);
        if (!first.dropped() && benchmarkOf(first).id().kind() == BenchmarkKind.JMH) {
            for (RecordedGroup.Member member : members) {
                Benchmark benchmark = benchmarkOf(member);
                GatePolicy.failure(benchmarkOf(first), benchmark)
                        .ifPresent(reason -> fail(benchmark.id().qualifiedName(), reason));
            }
        } else if (pairs < Math.max(1, members.size() - 1)) {
            checks.add(new Gate.Check(
                    variant(members.get(members.size() - 1)),
                    Standing.UNDECIDED,
                    "not every side could be measured in the same rounds"));
        }
    }

    private void subjects(SubjectPair pair) {
        String candidate = variant(pair.candidate());
        Optional<Integer> unfair = pair.firstRoundWithOtherStatus();
        if (unfair.isPresent()) {
            notCompared.add(
                    "No verdict on '%s' against '%s': they ended with different statuses (%s against %s), so they did not do the same work."
                            .formatted(
                                    candidate,
                                    variant(pair.baseline()),
                                    pair.candidate().exitCodes().getOrDefault(unfair.get(), 0),
                                    pair.baseline().exitCodes().getOrDefault(unfair.get(), 0)));
            fail(candidate, GatePolicy.OTHER_EXIT_STATUS);
            return;
        }
        pair.working().forEach(this::benchmarks);
        pair.forEachUnpaired((before, after) -> {
            Identity id = requireNonNullElse(after, before).id().withVariant(candidate);
            GatePolicy.failure(before, after).ifPresent(reason -> fail(id.qualifiedName(), reason));
            if (before == null && requireNonNull(after).isOk()) {
                notCompared.add("Only '" + candidate + "' reports " + id.fullName() + ", so it has no verdict.");
            }
        });
    }

    private void benchmarks(BenchmarkPair pair) {
        String name = pair.candidate().id().qualifiedName();
        Map<String, Comparison> byMetric = new HashMap<>();
        for (String metric : MetricSpec.judgedAgainst(pair.baseline(), result.rule())) {
            Comparison comparison = pair.compare(metric, statistics).orElse(null);
            if (comparison != null) {
                comparisons.add(comparison);
                byMetric.put(metric, comparison);
            }
            pair.loss(metric)
                    .ifPresent(loss -> notCompared.add("No verdict on " + metric + " for " + name + ": " + loss + "."));
        }
        if (result.rule().limit() != null && !pair.baseline().metrics().isEmpty()) {
            MetricSpec.gatedAgainst(pair.baseline(), result.rule())
                    .forEach(metric -> check(pair, metric, byMetric.get(metric), name));
        }
    }

    /** A benchmark with only counters and invariants has no speed to limit. */
    private void check(BenchmarkPair pair, String metric, @Nullable Comparison comparison, String name) {
        boolean hasSpeed = PhaseMetrics.takesVerdict(metric);
        Optional<String> failure = (hasSpeed ? pair.loss(metric) : Optional.<String>empty())
                .or(() -> GatePolicy.failure(pair.baseline(), pair.candidate()));
        if (failure.isPresent()) {
            fail(name, failure.get());
        } else if (comparison != null) {
            checks.add(new Gate.Check(name, requireNonNull(comparison.paired().standing()), describe(comparison)));
        } else if (hasSpeed) {
            checks.add(new Gate.Check(name, Standing.UNDECIDED, "no round has " + metric + " on both sides"));
        }
    }

    private static String describe(Comparison comparison) {
        Interval interval = comparison.change().interval();
        Double total = comparison.paired().totalRatio();
        if (interval == null) {
            return Numbers.count(comparison.paired().rounds(), "round") + " cannot tell";
        }
        if (total == null) {
            return comparison.metric() + " changed by "
                    + Numbers.shortest(comparison.change().estimate());
        }
        return comparison.metric() + " changed by " + Numbers.signedPercent(interval.low() - 1, 1) + " to "
                + Numbers.signedPercent(interval.high() - 1, 1) + ", and by " + Numbers.signedPercent(total - 1, 1)
                + " in total";
    }

    private void fail(String name, String reason) {
        checks.add(new Gate.Check(name, Standing.FAILED, reason));
    }

    private String variant(RecordedGroup.Member member) {
        return measurement.subjects().get(member.subject());
    }

    private Benchmark benchmarkOf(RecordedGroup.Member member) {
        return result.benchmarks().get(member.benchmarks().get(0));
    }
}

package dev.tare.core.rounds;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Suite;
import dev.tare.core.model.UsageException;
import dev.tare.core.stats.Claims;
import dev.tare.core.stats.PairedStatistics;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Judges a recorded result again from its samples, rounds and rule, with the statistics that judged it first. */
public final class Review {
    private final Result result;
    private final Measurement measurement;

    private Review(Result result, Measurement measurement) {
        this.result = result;
        this.measurement = measurement;
    }

    /**
     * The result with the comparisons, gates and claims that its samples give. Throws {@link UsageException} if its
     * parts contradict each other, as when a comparison has been left out.
     */
    public static Result of(Result result) {
        Suite suite = result.suite();
        if (suite != null) {
            requireSharedAlpha(suite);
            List<Suite.Entry> entries = suite.entries().stream()
                    .map(entry -> entry.with(of(entry.result())))
                    .toList();
            return Result.joining(
                    new Suite(entries, suite.ended(), suite.exitStatus(), suite.binding(), suite.shards()),
                    result.environment(),
                    result.sources(),
                    result.caveats());
        }
        if (result.measurement() == null) {
            throw new UsageException("it has no rounds to judge");
        }
        return new Review(result, result.measurement()).judge();
    }

    /** The parts of an entry that was split among shards have one chance of a false alarm between them. */
    public static void requireSharedAlpha(Suite suite) {
        suite.declared().values().forEach(Review::requireSharedAlpha);
    }

    private static void requireSharedAlpha(List<Result> parts) {
        long judged = parts.stream().mapToLong(Review::judgedPairs).sum();
        for (Result part : parts) {
            if (judgedPairs(part) > 0 && judged > Math.max(1, part.rule().sharedBy())) {
                throw new UsageException(
                        "alpha is shared by " + part.rule().sharedBy() + ", but " + judged + " pairs were judged");
            }
        }
    }

    private static long judgedPairs(Result part) {
        return part.comparisons().stream()
                .filter(Review::seeksVerdict)
                .map(one -> List.of(one.baseline(), one.candidate()))
                .distinct()
                .count();
    }

    private Result judge() {
        Rule rule = result.rule();
        PairedStatistics statistics =
                new PairedStatistics(result.isGateLeftOut() ? rule.limitedTo(null) : rule, measurement.rounds());
        List<Comparison> comparisons =
                result.comparisons().stream().map(one -> judge(one, statistics)).toList();
        requireSharedAlpha(List.of(result));
        Obligations obligations = new Obligations(
                result,
                measurement,
                index ->
                        side(index, result.benchmarks().get(index).mainMetric()).subject());
        requireAll(obligations.comparisons, statistics);
        return new Result(
                result.environment(),
                rule,
                measurement,
                result.sources(),
                result.benchmarks(),
                comparisons,
                rule.limit() == null
                        ? List.of()
                        : List.of(gate(
                                rule.limit(), comparisons, result.isGateLeftOut() ? List.of() : obligations.losses)),
                result.claims().stream()
                        .map(claim -> Claims.judge(claim.terms(), result.benchmarks()))
                        .toList(),
                result.bisection(),
                result.caveats());
    }

    private Comparison judge(Comparison recorded, PairedStatistics statistics) {
        return judge(due(recorded), statistics)
                .orElseThrow(() ->
                        contradiction(recorded.candidate(), "is compared, but shares no round with its baseline"));
    }

    private Optional<Comparison> judge(Obligations.Due due, PairedStatistics statistics) {
        PairedStatistics.Side baseline = side(due.baseline(), due.metric());
        PairedStatistics.Side candidate = side(due.candidate(), due.metric());
        return due.seeksVerdict()
                ? statistics.compare(due.metric(), baseline, candidate)
                : statistics.describe(due.metric(), baseline, candidate);
    }

    private void requireAll(List<Obligations.Due> all, PairedStatistics statistics) {
        Set<Obligations.Due> listed =
                result.comparisons().stream().map(Review::due).collect(toSet());
        for (Obligations.Due due : all) {
            if (!listed.contains(due) && judge(due, statistics).isPresent()) {
                throw contradiction(
                        due.candidate(),
                        "shares rounds with its baseline, but its " + (due.seeksVerdict() ? "verdict" : "ratio")
                                + " on " + due.metric() + " is missing");
            }
        }
    }

    private Gate gate(double limit, List<Comparison> comparisons, List<Gate.Check> losses) {
        List<Gate.Check> checks = checks(comparisons);
        Standing standing = new Gate(limit, result.rule().statistic(), checks).standing();
        losses.stream().filter(loss -> loss.standing().compareTo(standing) > 0).forEach(checks::add);
        return new Gate(limit, result.rule().statistic(), checks, !result.isGateLeftOut());
    }

    private static Obligations.Due due(Comparison recorded) {
        return new Obligations.Due(
                recorded.baseline(), recorded.candidate(), recorded.metric(), seeksVerdict(recorded));
    }

    private static boolean seeksVerdict(Comparison comparison) {
        return comparison.evidence().doubt() != Comparison.Doubt.DESCRIPTIVE;
    }

    /** A variant can be that of several subjects, but not within one round. */
    private PairedStatistics.Side side(int index, String metric) {
        Benchmark benchmark = result.benchmarks().get(index);
        Metric samples = requireNonNull(benchmark.metrics().get(metric));
        if (!benchmark.isOk() || samples.size() == 0) {
            throw contradiction(index, "is compared, but has no samples that count");
        }
        int subject = ranIn(samples.round(0)).stream()
                .filter(one ->
                        measurement.subjects().get(one).equals(benchmark.id().variant()))
                .findFirst()
                .orElse(-1);
        for (int i = 0; i < samples.size(); i++) {
            if (!ranIn(samples.round(i)).contains(subject)) {
                throw contradiction(index, "has a sample from round " + samples.round(i) + ", in which it did not run");
            }
        }
        return new PairedStatistics.Side(index, subject, samples);
    }

    private List<Integer> ranIn(int round) {
        return round < measurement.rounds().size()
                ? measurement.rounds().get(round).order()
                : List.of();
    }

    /**
     * Each comparison's own check takes the place of the recorded one. Any other check says that something could not
     * be compared, which never passes. They are matched from the end, since such a check comes first in its group and
     * may bear a candidate's name.
     */
    private List<Gate.Check> checks(List<Comparison> comparisons) {
        List<Gate.Check> own = comparisons.stream()
                .flatMap(comparison -> Ruling.check(comparison, result.benchmarks()).stream())
                .toList();
        List<Gate.Check> checks = new ArrayList<>();
        result.gates().forEach(gate -> checks.addAll(gate.checks()));
        int unmatched = own.size();
        for (int i = checks.size() - 1; i >= 0; i--) {
            Gate.Check recorded = checks.get(i);
            if (unmatched > 0 && own.get(unmatched - 1).name().equals(recorded.name())) {
                checks.set(i, own.get(--unmatched));
            } else if (recorded.standing() == Standing.PASSED) {
                checks.set(i, new Gate.Check(recorded.name(), Standing.UNDECIDED, recorded.reason()));
            }
        }
        checks.addAll(0, own.subList(0, unmatched));
        return checks;
    }

    private UsageException contradiction(int benchmark, String what) {
        return new UsageException("'" + result.benchmarks().get(benchmark).id().qualifiedName() + "' " + what);
    }
}

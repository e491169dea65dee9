package dev.tare.core.judge;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.MetricSpec;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.RecordedGroup.Aim;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Has the {@link Judge} judge a saved result again, after making sure that its records fit together. */
public final class Recheck {
    private Recheck() {}

    /**
     * The result with the comparisons, gates and claims that its samples give. Throws {@link UsageException} if its
     * records contradict each other.
     */
    public static Result of(Result saved) {
        Suite suite = saved.suite();
        if (suite != null) {
            Suite again = suite.withEntries(suite.entries().stream()
                    .map(entry -> entry.with(of(entry.result())))
                    .toList());
            again.declared().values().forEach(AlphaSharing::check);
            return saved.joining(again);
        }
        Measurement recorded = saved.measurement();
        if (recorded == null) {
            throw new UsageException("it has no rounds to judge");
        }
        boolean hasGroups = !recorded.groups().isEmpty();
        Measurement measurement = withGroups(saved);
        checkRecords(saved, measurement);
        Rule rule = saved.rule();
        Result judged = Judge.judge(saved.withSamples(measurement, saved.benchmarks())
                .withRule(saved.isGateLeftOut() ? rule.limitedTo(null) : rule));
        AlphaSharing.check(List.of(judged));
        List<Gate> gates = judged.gates();
        if (rule.limit() != null && (!hasGroups || saved.isGateLeftOut())) {
            gates = List.of(Gate.of(rule, withRecordedChecks(gates, saved.gates()), !saved.isGateLeftOut()));
        }
        return saved.withVerdicts(judged.comparisons(), gates, judged.claims())
                .withCaveats(hasGroups ? judged.caveats() : saved.caveats());
    }

    /**
     * A suite writes the check of an entry that it could not measure or gate, and the first release named and ordered
     * some checks differently. A recorded check that the judge does not make therefore stands, but never as a pass.
     */
    private static List<Gate.Check> withRecordedChecks(List<Gate> judged, List<Gate> recorded) {
        List<Gate.Check> left = new ArrayList<>();
        judged.forEach(gate -> left.addAll(gate.checks()));
        List<Gate.Check> checks = new ArrayList<>();
        recorded.forEach(gate -> checks.addAll(gate.checks()));
        // From the end, since the check of a dropped subject comes first in its group, and may bear a candidate's name.
        Collections.reverse(left);
        for (int i = checks.size() - 1; i >= 0; i--) {
            Gate.Check check = checks.get(i);
            Optional<Gate.Check> own = left.stream()
                    .filter(other -> other.name().equals(check.name()))
                    .findFirst();
            own.ifPresent(left::remove);
            checks.set(
                    i,
                    own.orElse(
                            check.standing() == Standing.PASSED
                                    ? new Gate.Check(check.name(), Standing.UNDECIDED, check.reason())
                                    : check));
        }
        left.removeIf(check ->
                checks.stream().anyMatch(other -> other.standing().compareTo(check.standing()) >= 0));
        checks.addAll(left);
        return checks;
    }

    /** Without these, a file could escape a verdict by misstating who ran beside whom. */
    private static void checkRecords(Result saved, Measurement measurement) {
        List<Integer> groupOf = new ArrayList<>();
        int benchmarks = 0;
        for (int number = 0; number < measurement.groups().size(); number++) {
            RecordedGroup group = measurement.groups().get(number);
            require(!group.members().isEmpty(), "a group is empty");
            for (RecordedGroup.Member member : group.members()) {
                require(
                        member.subject() == groupOf.size()
                                && member.subject() < measurement.subjects().size(),
                        "its groups do not list its subjects");
                groupOf.add(number);
                String variant = measurement.subjects().get(member.subject());
                require(
                        !member.benchmarks().isEmpty()
                                && benchmarks + member.benchmarks().size()
                                        <= saved.benchmarks().size(),
                        "'" + variant + "' was to be measured, but has no benchmark");
                for (int index : member.benchmarks()) {
                    require(index == benchmarks++, "its groups do not list its benchmarks");
                    checkBenchmark(saved.benchmarks().get(index), member, variant, measurement.rounds());
                }
            }
            require(
                    group.aim().compareTo(leastAim(group.members(), saved)) <= 0,
                    "a group that is owed verdicts has none");
        }
        require(groupOf.size() == measurement.subjects().size(), "its groups do not list its subjects");
        require(
                saved.benchmarks().stream().skip(benchmarks).noneMatch(Benchmark::isOk),
                "its groups do not list its benchmarks");
        for (Round round : measurement.rounds()) {
            require(
                    round.order().stream().map(groupOf::get).distinct().count() <= 1,
                    "subjects of two groups share a round");
        }
    }

    /**
     * The weakest aim that a run could have given this group. A run seeks verdicts everywhere except for a lone JMH
     * method, a JMH method that the baseline lacks, and a matrix's row without a claim.
     */
    static Aim leastAim(List<RecordedGroup.Member> members, Result result) {
        List<Benchmark> first = members.get(0).benchmarks().stream()
                .map(result.benchmarks()::get)
                .toList();
        if (first.isEmpty()
                || (first.get(0).id().kind() == BenchmarkKind.JMH
                        && (members.size() == 1 || first.get(0).status() == Status.UNSUPPORTED))) {
            return Aim.FIGURES;
        }
        List<MatrixCell> cells = first.stream()
                .flatMap(benchmark -> MatrixCell.of(benchmark).stream())
                .toList();
        boolean isClaimed = result.claims().stream()
                .map(Claim::terms)
                .anyMatch(terms -> cells.stream()
                        .anyMatch(cell -> terms.contract().equals(cell.contract())
                                && terms.workload().equals(cell.workload())));
        return cells.isEmpty() || isClaimed
                ? Aim.VERDICT
                : members.size() > 1 && cells.get(0).fact(MatrixCell.REPORT_ONLY) == null ? Aim.RATIOS : Aim.FIGURES;
    }

    private static void checkBenchmark(
            Benchmark benchmark, RecordedGroup.Member member, String variant, List<Round> rounds) {
        String name = "'" + benchmark.id().qualifiedName() + "' ";
        require(benchmark.id().variant().equals(variant), "'" + variant + "' was to be measured, but has no benchmark");
        require(!(member.dropped() && benchmark.isOk()), name + "counts, although its subject was dropped");
        require(
                member.dropped()
                        || member.benchmarks().size() == 1
                        || !benchmark.id().kind().isWholeSubject(),
                name + "is one of several benchmarks of a command");
        if (benchmark.id().kind() != BenchmarkKind.REPORTED && benchmark.isOk()) {
            Metric time = benchmark.time();
            require(
                    time == null ? benchmark.metrics().isEmpty() : time.unit().equals(Unit.SECONDS),
                    name + "does not have its time as tare measures it");
            require(
                    benchmark.exitCodes().stream()
                            .filter(code -> code != 0)
                            .toList()
                            .equals(List.copyOf(member.exitCodes().values())),
                    name + "has other exit statuses than its subject");
        }
        benchmark
                .metrics()
                .forEach((key, metric) -> require(
                        MetricSpec.directed(key, metric.unit()).equals(metric.unit()),
                        name + "misstates which way " + key + " is better"));
        for (Metric metric : benchmark.metrics().values()) {
            require(metric.size() > 0, name + "has a metric without samples");
            for (int i = 0; i < metric.size(); i++) {
                int round = metric.round(i);
                if (round >= rounds.size() || !rounds.get(round).order().contains(member.subject())) {
                    throw new UsageException(name + "has a sample from round " + round + ", in which it did not run");
                }
            }
        }
    }

    private static void require(boolean holds, String otherwise) {
        if (!holds) {
            throw new UsageException(otherwise);
        }
    }

    /** The result's measurement, with its groups worked out if the file is too old to have them. */
    public static Measurement withGroups(Result saved) {
        Measurement recorded = requireNonNull(saved.measurement());
        return recorded.groups().isEmpty() ? FirstReleaseGroups.infer(saved, recorded) : recorded;
    }
}

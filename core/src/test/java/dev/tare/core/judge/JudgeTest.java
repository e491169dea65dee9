package dev.tare.core.judge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tare.core.file.JsonValue;
import dev.tare.core.file.ResultFile;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Metric;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded experiments of every kind, with failures, losses and odd exit statuses, on a scripted clock. */
class JudgeTest {
    private static final int TRIALS = 400;

    @Test
    void judgingASavedResultAgainGivesTheLiveJudgement() throws IOException {
        Set<Integer> statuses = new HashSet<>();
        Set<Verdict> verdicts = new HashSet<>();
        for (int seed = 0; seed < TRIALS; seed++) {
            Result live = measure(seed);
            Result saved = reopened(live);
            Result forgotten = saved.withVerdicts(List.of(), List.of(), List.of());

            assertThat(text(Judge.judge(forgotten))).as("seed %d", seed).isEqualTo(text(live));
            assertThat(text(Recheck.of(forgotten))).as("seed %d", seed).isEqualTo(text(live));
            assertThat(ExitStatus.of(Recheck.of(saved))).isEqualTo(ExitStatus.of(live));
            statuses.add(ExitStatus.of(live));
            live.comparisons().forEach(comparison -> verdicts.add(comparison.verdict()));
        }
        assertThat(statuses).containsExactlyInAnyOrder(0, 1, 3, 4);
        assertThat(verdicts).contains(Verdict.SAME, Verdict.BETTER, Verdict.WORSE, Verdict.INCONCLUSIVE);
    }

    @Test
    void aResultWithoutItsGroupsIsJudgedTheSame() throws IOException {
        for (int seed = 0; seed < TRIALS; seed++) {
            Result live = measure(seed);
            Result released = withGroups(live, List.of());

            assertThat(text(Recheck.of(released))).as("seed %d", seed).isEqualTo(text(released));
        }
    }

    @Test
    void aGroupCannotBeSplitOrExcusedFromItsVerdicts() {
        Result slower = pair(BenchmarkKind.COMMAND, turn -> Outcome.Sample.ofSeconds(2));
        List<RecordedGroup.Member> members =
                slower.measurement().groups().get(0).members();
        RecordedGroup.Member dropped = new RecordedGroup.Member(1, List.of(1), true, Map.of());

        assertThatThrownBy(() -> Recheck.of(withGroups(
                        slower,
                        members.stream()
                                .map(member -> new RecordedGroup(RecordedGroup.Aim.VERDICT, List.of(member)))
                                .toList())))
                .hasMessageContaining("two groups share a round");
        assertThatThrownBy(() ->
                        Recheck.of(withGroups(slower, List.of(new RecordedGroup(RecordedGroup.Aim.FIGURES, members)))))
                .hasMessageContaining("owed verdicts");
        assertThatThrownBy(() -> Recheck.of(withGroups(
                        slower,
                        List.of(new RecordedGroup(RecordedGroup.Aim.VERDICT, List.of(members.get(0), dropped))))))
                .hasMessageContaining("although its subject was dropped");
    }

    @ParameterizedTest
    @CsvSource({
        "COMMAND, FAILED, UNDECIDED, 1",
        "COMMAND, EXCLUDED, UNDECIDED, 1",
        "JMH, FAILED, FAILED, 1",
        "JMH, UNSUPPORTED, FAILED, 3"
    })
    void aDroppedCandidateNeverPasses(BenchmarkKind kind, Status why, Gate.Standing standing, int status) {
        Result result = pair(kind, turn -> new Outcome.Dropped(why, "gone"));

        assertThat(result.gates().get(0).standing()).isEqualTo(standing);
        assertThat(ExitStatus.of(result)).isEqualTo(status);
    }

    @Test
    void anotherExitStatusInOneRoundGetsNoVerdict() {
        Result result = pair(
                BenchmarkKind.COMMAND,
                turn -> new Outcome.Sample(Outcome.Sample.ofSeconds(0.5).readings(), turn.number() == 3 ? 1 : 0));

        assertThat(result.comparisons()).isEmpty();
        assertThat(result.caveats()).extracting(Caveat::kind).containsExactly(Caveat.Kind.NOT_COMPARED);
        assertThat(ExitStatus.of(result)).isEqualTo(ExitStatus.GATE_FAILED);
    }

    private static Result pair(BenchmarkKind kind, Function<Turn, Outcome> candidate) {
        Group group = Group.of(
                new Scripted(Identity.named("old").withKind(kind), turn -> Outcome.Sample.ofSeconds(1)),
                new Scripted(Identity.named("new").withKind(kind), candidate));
        return new Scheduler(Plan.exactly(12, 0).under(Rule.DEFAULT.limitedTo(0.05)), 1, () -> 0, new Observer() {})
                .measure(List.of(group));
    }

    private static Result measure(int seed) {
        Random random = new Random(seed * 7919L);
        BenchmarkKind kind = List.of(BenchmarkKind.COMMAND, BenchmarkKind.JMH, BenchmarkKind.REPORTED)
                .get(random.nextInt(3));
        List<Group> groups = new ArrayList<>();
        for (int group = random.nextInt(2); group >= 0; group--) {
            String name = "bench" + group;
            groups.add(Group.of(IntStream.range(0, 2 + random.nextInt(2))
                    .mapToObj(side -> subject(Identity.named(name).withVariant("side" + side), kind, random))
                    .toArray(Subject[]::new)));
        }
        Rule rule = Rule.DEFAULT.limitedTo(random.nextBoolean() ? 0.05 : null);
        Plan plan = random.nextBoolean()
                ? Plan.exactly(1 + random.nextInt(20), 0).under(rule)
                : new Plan(1, 0, null, Duration.ofSeconds(1), null, rule, Set.of(Plan.Trait.STOPS_EARLY));
        long[] nanos = {0};
        return new Scheduler(plan, seed, () -> nanos[0] += 2_000_000, new Observer() {}).measure(groups);
    }

    /** Mostly well behaved. Otherwise it fails, changes its exit status, or loses a benchmark or a metric. */
    private static Subject subject(Identity id, BenchmarkKind kind, Random random) {
        double typical = List.of(1.0, 1.0, 0.8, 1.3).get(random.nextInt(4));
        double noise = random.nextBoolean() ? 0.001 : 0.3;
        int fault = random.nextInt(16);
        int from = random.nextInt(3);
        return new Scripted(kind == BenchmarkKind.JMH ? id.withKind(kind) : id, turn -> {
            int now = turn.number() >= from ? fault : -1;
            Metric time = Metric.of(Unit.SECONDS, typical * (1 + noise * random.nextDouble()));
            List<Benchmark> reported = new ArrayList<>();
            for (String name :
                    kind != BenchmarkKind.REPORTED ? List.<String>of() : now == 1 ? List.of("a") : List.of("a", "b")) {
                reported.add(new Benchmark(
                        Identity.named(id.name() + name),
                        Status.OK,
                        null,
                        Map.of(now == 2 ? "latency" : Metric.TIME, time),
                        List.of()));
            }
            return now == 0
                    ? new Outcome.Dropped(Status.FAILED, "it broke")
                    : new Outcome.Sample(
                            Outcome.Sample.ofSeconds(time.sample(0)).readings(),
                            kind == BenchmarkKind.JMH ? null : now == 3 && kind == BenchmarkKind.COMMAND ? 1 : 0,
                            reported);
        });
    }

    private record Scripted(Identity identity, Function<Turn, Outcome> script) implements Subject {
        @Override
        public Outcome run(Turn turn) {
            return script.apply(turn);
        }
    }

    private static Result withGroups(Result result, List<RecordedGroup> groups) {
        Measurement own = result.measurement();
        return result.withSamples(
                new Measurement(own.seed(), own.warmups(), own.subjects(), groups, own.rounds(), own.seconds()),
                result.benchmarks());
    }

    private static Result reopened(Result result) throws IOException {
        return ResultFile.read(JsonValue.parse(text(result)));
    }

    private static String text(Result result) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ResultFile.write(result, bytes);
        return bytes.toString(UTF_8);
    }

    @Test
    void aFileCannotRedefineTime() {
        Result slower = pair(BenchmarkKind.COMMAND, turn -> Outcome.Sample.ofSeconds(2));
        for (Unit forged : List.of(
                new Unit("s", Unit.Better.HIGHER, false),
                new Unit("s", Unit.Better.UNKNOWN, false),
                new Unit("s", Unit.Better.LOWER, true))) {
            List<Benchmark> benchmarks = slower.benchmarks().stream()
                    .map(own -> new Benchmark(
                            own.id(),
                            Status.OK,
                            null,
                            Map.of(Metric.TIME, own.time().withUnit(forged)),
                            List.of()))
                    .toList();

            assertThatThrownBy(() -> Recheck.of(slower.withSamples(slower.measurement(), benchmarks)))
                    .hasMessageContaining("does not have its time as tare measures it");
        }
    }

    @Test
    void chosenMetricsAreEachJudgedGatedAndWaitedFor() throws IOException {
        Random noise = new Random(1);
        BiFunction<String, Double, Subject> using = (name, bytes) -> new Scripted(
                Identity.named(name),
                turn -> new Outcome.Sample(
                        List.of(
                                new Outcome.Reading(Metric.TIME, Unit.SECONDS, name.length()),
                                new Outcome.Reading(Metric.CPU_TIME, Unit.SECONDS, 1 + noise.nextDouble() / 100),
                                new Outcome.Reading(Metric.PEAK_RSS, Unit.BYTES, bytes)),
                        0));
        Rule rule = new Rule(0.05, 0.02, 1, false, Statistic.MEDIAN, 0.05, List.of(Metric.CPU_TIME, Metric.PEAK_RSS));

        Result result = new Scheduler(
                        new Plan(0, 0, null, Duration.ofSeconds(1), null, rule, Set.of()),
                        1,
                        () -> 0,
                        new Observer() {})
                .measure(List.of(Group.of(using.apply("old", 5e6), using.apply("much slower", 1e7))));

        assertThat(result.comparisons())
                .extracting(Comparison::metric, Comparison::verdict)
                .containsExactly(tuple(Metric.CPU_TIME, Verdict.SAME), tuple(Metric.PEAK_RSS, Verdict.WORSE));
        assertThat(result.gates().get(0).checks())
                .extracting(Gate.Check::standing)
                .containsExactly(Gate.Standing.PASSED, Gate.Standing.FAILED);
        assertThat(result.rule().sharedBy()).isEqualTo(2);
        assertThat(result.measurement().rounds())
                .as("a pass waits for more rounds than a failure")
                .hasSize(60);
        assertThat(text(Recheck.of(reopened(result)))).isEqualTo(text(result));
    }
}

package dev.tare.core.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Gate.Standing;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Two harnesses report a benchmark that is the same on both sides, and one that each test chooses for each round. */
class LostMetricTest {
    private static final Benchmark LOAD = reporting("load", Unit.SECONDS);

    static Stream<Arguments> losses() {
        Benchmark renamed = reporting("latency", Unit.SECONDS);
        Benchmark inBytes = reporting("load", Unit.BYTES);
        return Stream.of(
                loss("does not report load", round -> renamed),
                loss("did not report load in 1 round", round -> round == 0 ? renamed : LOAD),
                loss("did not report load in", round -> round < 5 ? LOAD : renamed),
                loss("changed its unit from 's' to 'B'", round -> inBytes),
                loss("from 's' to 'B' in a later run", round -> round < 5 ? LOAD : inBytes),
                loss("from lower to higher", round -> reporting("load", new Unit("s", Unit.Better.HIGHER, false))),
                loss("skipped", round -> LOAD.withStatus(Status.UNSUPPORTED, "skipped")));
    }

    @ParameterizedTest
    @MethodSource("losses")
    void failsTheGateInTheRunAndInItsReview(String reason, IntFunction<Benchmark> candidate) {
        Result result = measure(round -> LOAD, candidate);
        Gate gate = result.gates().get(0);

        assertThat(gate.checks()).extracting(Gate.Check::standing).containsExactly(Standing.PASSED, Standing.FAILED);
        assertThat(gate.checks().get(1).reason()).contains(reason);
        assertThat(result.comparisons()).extracting(Comparison::metric).containsExactly(Metric.TIME);
        assertThat(Recheck.of(result).gates()).containsExactly(gate);
        assertThat(Recheck.of(withoutFailedChecks(result)).gates().get(0).standing())
                .isEqualTo(Standing.FAILED);
    }

    @Test
    void aCounterThatComesFirstDoesNotHideTheMetricAfterIt() {
        Result result = measure(round -> withCounter(1), round -> withCounter(2));

        assertThat(result.gates().get(0).checks().get(1).reason()).contains("load changed by +100.0%");
        assertThat(result.gates().get(0).standing()).isEqualTo(Standing.FAILED);
    }

    @Test
    void anotherMetricMayGoOrChangeItsUnitButThenGetsNoVerdict() {
        Metric one = Metric.of(Unit.SECONDS, 1);
        Result result = measure(
                round -> benchmark("b", Map.of(Metric.TIME, one, "gone", one, "size", one)),
                round -> benchmark("b", Map.of(Metric.TIME, one, "size", one.withUnit(Unit.BYTES))));

        assertThat(result.gates().get(0).standing()).isEqualTo(Standing.PASSED);
        assertThat(result.comparisons()).extracting(Comparison::metric).containsOnly(Metric.TIME);
        assertThat(result.notes()).singleElement().asString().contains("No verdict on size");
        assertThat(Recheck.of(result).gates()).isEqualTo(result.gates());
    }

    @Test
    void aCandidateMayReportInMoreRoundsThanItsBaseline() {
        Benchmark late = reporting("counter.rows", Unit.BYTES);
        Result result = measure(round -> round == 0 ? late : LOAD, round -> LOAD);

        assertThat(result.gates().get(0).checks())
                .extracting(Gate.Check::standing)
                .containsExactly(Standing.PASSED, Standing.PASSED);
    }

    @Test
    void aBenchmarkOfInvariantsAloneStillHasThemChecked() {
        IntFunction<Benchmark> rows = count -> benchmark("b", Map.of("invariant.rows", Metric.of(Unit.BYTES, count)));

        assertThat(measure(round -> rows.apply(1), round -> rows.apply(1))
                        .gates()
                        .get(0)
                        .standing())
                .isEqualTo(Standing.PASSED);
        assertThat(measure(round -> rows.apply(1), round -> rows.apply(2))
                        .gates()
                        .get(0)
                        .standing())
                .isEqualTo(Standing.FAILED);
    }

    @Test
    void aGateWithNothingToCheckIsUndecided() {
        List<Benchmark> counters = List.of(reporting("counter.rows", Unit.BYTES));
        Result result = measure(harness("old", round -> counters), harness("new", round -> counters));

        assertThat(result.gates().get(0).standing()).isEqualTo(Standing.UNDECIDED);
        assertThat(Recheck.of(result).gates()).isEqualTo(result.gates());
    }

    private static Arguments loss(String reason, IntFunction<Benchmark> candidate) {
        return Arguments.of(reason, candidate);
    }

    private static Benchmark reporting(String metric, Unit unit) {
        return benchmark("b", Map.of(metric, Metric.of(unit, 1)));
    }

    private static Benchmark withCounter(double load) {
        Map<String, Metric> metrics = new LinkedHashMap<>();
        metrics.put("counter.rows", Metric.of(Unit.BYTES, 7));
        metrics.put("load", Metric.of(Unit.SECONDS, load));
        return benchmark("b", metrics);
    }

    private static Benchmark benchmark(String name, Map<String, Metric> metrics) {
        return new Benchmark(Identity.named(name), Status.OK, null, metrics, List.of());
    }

    private static Result measure(IntFunction<Benchmark> baseline, IntFunction<Benchmark> candidate) {
        Benchmark steady = benchmark("a", Map.of(Metric.TIME, Metric.of(Unit.SECONDS, 1)));
        return measure(
                harness("old", round -> List.of(steady, baseline.apply(round))),
                harness("new", round -> List.of(steady, candidate.apply(round))));
    }

    private static Result measure(Subject baseline, Subject candidate) {
        Plan plan = new Plan(0, 10, 10, Duration.ofSeconds(60), null, Rule.DEFAULT.limitedTo(0.05), Set.of());
        return new Scheduler(plan, 1, () -> 0, new Observer() {}).measure(List.of(Group.of(baseline, candidate)));
    }

    private static Subject harness(String name, IntFunction<List<Benchmark>> reports) {
        return new Subject() {
            @Override
            public Identity identity() {
                return Identity.named(name);
            }

            @Override
            public Outcome run(Turn turn) {
                return new Outcome.Sample(Outcome.Sample.ofSeconds(1).readings(), 0, reports.apply(turn.number()));
            }
        };
    }

    private static Result withoutFailedChecks(Result result) {
        Gate gate = result.gates().get(0);
        return result.withVerdicts(
                result.comparisons(),
                List.of(new Gate(gate.limit(), gate.statistic(), gate.checks().subList(0, 1))),
                List.of());
    }
}

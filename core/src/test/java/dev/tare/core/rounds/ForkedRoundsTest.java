package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Subjects that run together within a round, and groups that seek no verdict. */
class ForkedRoundsTest {
    private final Random jitter = new Random(1);
    private final List<String> log = new ArrayList<>();

    @Test
    void stopsFromTenRoundsOnWithNoSettlingRuns() {
        Result findings = measure(null, together(RecordedGroup.Aim.VERDICT, 0, fork("a", 1, 1), fork("b", 2, 1)));
        assertThat(findings.comparisons()).extracting(Comparison::verdict).containsExactly(Verdict.WORSE);
        assertThat(log).hasSize(33).startsWith("WARMUP 2", "a", "b", "TIMED 2");
        assertThat(findings.notes()).isEmpty();
    }

    @Test
    void samplesOfOneForkAreKeptAndCountAsOne() {
        Result findings = measure(null, together(RecordedGroup.Aim.VERDICT, 0, fork("a", 1, 5), fork("b", 2, 5)));
        assertThat(findings.benchmarks().get(0).time().size()).isEqualTo(50);
        assertThat(findings.comparisons().get(0).paired().rounds()).isEqualTo(10);
    }

    @Test
    void describedGroupsTakeTheirRoundsAndNoShareOfAlpha() {
        Result findings = measure(
                0.05,
                together(RecordedGroup.Aim.RATIOS, 3, fork("a", 1, 1), fork("b", 2, 1)),
                together(RecordedGroup.Aim.FIGURES, 4, fork("c", 1, 1), fork("d", 2, 1)));
        assertThat(findings.measurement().rounds()).hasSize(7);
        assertThat(findings.rule().sharedBy()).isZero();
        assertThat(findings.gates().get(0).checks()).isEmpty();
        assertThat(findings.comparisons()).singleElement().satisfies(comparison -> {
            assertThat(comparison.change().estimate()).isCloseTo(2, within(0.05));
            assertThat(comparison.change().interval()).isNull();
            assertThat(comparison.evidence().doubt()).isEqualTo(Comparison.Doubt.DESCRIPTIVE);
        });
    }

    @Test
    void aCandidateThatLostItsBenchmarkFailsTheGate() {
        Result findings = measure(
                0.05,
                together(
                        RecordedGroup.Aim.VERDICT,
                        0,
                        fork("a", 1, 1),
                        subject("b", () -> new Outcome.Dropped(Status.UNSUPPORTED, "gone"))));
        assertThat(findings.gates().get(0).standing()).isEqualTo(Gate.Standing.FAILED);
        assertThat(findings.measurement().rounds()).hasSize(10);
    }

    private Result measure(Double limit, Group... groups) {
        Plan plan = new Plan(
                1,
                10,
                null,
                Duration.ofSeconds(60),
                null,
                new Rule(0.05, 0.02, 1, false, Statistic.MEDIAN, limit),
                Set.of(Plan.Trait.COSTLY, Plan.Trait.STOPS_EARLY));
        return new Scheduler(plan, 1, () -> log.size() * 100_000_000L, new Observer() {}).measure(List.of(groups));
    }

    private Subject fork(String name, double seconds, int samples) {
        return subject(
                name,
                () -> new Outcome.Sample(
                        Stream.generate(() -> new Outcome.Reading(
                                        Metric.TIME, Unit.SECONDS, seconds * (1 + jitter.nextDouble() / 100)))
                                .limit(samples)
                                .toList(),
                        null));
    }

    private Subject subject(String name, Supplier<Outcome> outcome) {
        return new Subject() {
            @Override
            public Identity identity() {
                return Identity.named(name);
            }

            @Override
            public Outcome run(Turn turn) {
                log.add(name);
                return outcome.get();
            }
        };
    }

    private Group together(RecordedGroup.Aim aim, int rounds, Subject... subjects) {
        RoundRunner runner = new RoundRunner() {
            @Override
            public int size() {
                return subjects.length;
            }

            @Override
            public Identity identity(int subject) {
                return subjects[subject].identity().withKind(BenchmarkKind.JMH);
            }

            @Override
            public void run(CurrentRound round) {
                log.add(round.kind() + " " + round.order().size());
                Turn turn = round.turn(round.order().get(0), round.kind()).orElseThrow();
                round.order().forEach(subject -> round.record(subject, round.kind(), subjects[subject].run(turn)));
            }
        };
        return new Group(runner, new Group.Fixture() {}, aim, rounds);
    }
}

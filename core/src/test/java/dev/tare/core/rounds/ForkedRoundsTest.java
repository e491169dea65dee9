package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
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

    private final Group.Fixture fixture = new Group.Fixture() {
        @Override
        public void beginRound(List<Subject> order, Turn turn) {
            log.add(turn.kind() + " " + order.size());
        }
    };

    @Test
    void stopsFromTenRoundsOnWithNoSettlingRuns() {
        Findings findings = measure(null, new Group(List.of(fork("a", 1, 1), fork("b", 2, 1)), fixture));
        assertThat(findings.comparisons()).extracting(Comparison::verdict).containsExactly(Verdict.WORSE);
        assertThat(log).hasSize(33).startsWith("WARMUP 2", "a", "b", "TIMED 2");
        assertThat(findings.caveats()).isEmpty();
    }

    @Test
    void samplesOfOneForkAreKeptAndCountAsOne() {
        Findings findings = measure(null, new Group(List.of(fork("a", 1, 5), fork("b", 2, 5)), fixture));
        assertThat(findings.benchmarks().get(0).time().size()).isEqualTo(50);
        assertThat(findings.comparisons().get(0).paired().rounds()).isEqualTo(10);
    }

    @Test
    void describedGroupsTakeTheirRoundsAndNoShareOfAlpha() {
        Findings findings = measure(
                0.05,
                new Group(List.of(fork("a", 1, 1), fork("b", 2, 1)), fixture, Group.Aim.RATIOS, 3),
                new Group(List.of(fork("c", 1, 1), fork("d", 2, 1)), fixture, Group.Aim.FIGURES, 4));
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
        Findings findings = measure(
                0.05,
                new Group(
                        List.of(fork("a", 1, 1), subject("b", () -> new Outcome.Out(Status.UNSUPPORTED, "gone"))),
                        fixture));
        assertThat(findings.gates().get(0).standing()).isEqualTo(Gate.Standing.FAILED);
        assertThat(findings.measurement().rounds()).hasSize(10);
    }

    private Findings measure(Double limit, Group... groups) {
        Plan plan = new Plan(
                1,
                10,
                null,
                Duration.ofSeconds(60),
                null,
                new Rule(0.05, 0.02, 1, false, Statistic.MEDIAN, limit),
                Set.of(Plan.Trait.FORKED, Plan.Trait.STOPS_EARLY));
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
}

package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Verdict;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SchedulerTest {
    private final List<String> log = new ArrayList<>();
    private final List<Turn> turns = new ArrayList<>();
    private final List<Integer> announced = new ArrayList<>();
    private final Random jitter = new Random(1);
    private long nanos;
    private boolean suspended;
    private int cancelAfter = Integer.MAX_VALUE;

    @Test
    void aFixedCountRunsEachSubjectOncePerRoundAndNoMore() {
        Result findings = measure(Plan.exactly(30, 0), 1, Group.of(taking("A", 1), taking("B", 1)));

        assertThat(log).hasSize(60);
        for (int round = 0; round < 30; round++) {
            List<String> order = findings.measurement().rounds().get(round).order().stream()
                    .map(List.of("A", "B")::get)
                    .toList();
            assertThat(log.subList(2 * round, 2 * round + 2)).isEqualTo(order).containsExactlyInAnyOrder("A", "B");
            assertThat(turns.get(2 * round)).isEqualTo(turns.get(2 * round + 1));
        }
        assertThat(findings.measurement().rounds().stream().map(Round::order).distinct())
                .hasSize(2);
        assertThat(turns.stream().map(Turn::salt).distinct()).hasSize(30);
    }

    @Test
    void theSeedDecidesTheOrder() {
        LongFunction<List<Round>> rounds =
                seed -> measure(Plan.exactly(20, 0), seed, Group.of(taking("A", 1), taking("B", 1)))
                        .measurement()
                        .rounds();
        assertThat(rounds.apply(7)).isEqualTo(rounds.apply(7)).isNotEqualTo(rounds.apply(8));
    }

    @Test
    void neighbouringSeedsDoNotAllStartAlike() {
        long firstFirst = LongStream.range(0, 100)
                .filter(seed -> measure(Plan.exactly(1, 0), seed, Group.of(taking("A", 1), taking("B", 1)))
                                .measurement()
                                .rounds()
                                .get(0)
                                .order()
                                .get(0)
                        == 0)
                .count();
        assertThat(firstFirst).isBetween(30L, 70L);
    }

    @Test
    void warmUpsGiveNoSamples() {
        Result findings = measure(Plan.exactly(2, 3), 1, Group.of(taking("A", 1)));
        assertThat(turns).extracting(Turn::number).containsExactly(0, 1, 2, 0, 1);
        assertThat(findings.benchmarks().get(0).time().size()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"0.015, WORSE, 20", "0.005, BETTER, 20", "0.01, SAME, 60"})
    void stopsAsSoonAsTheAnswerIsKnown(double seconds, Verdict verdict, int rounds) {
        Result findings = measure(Replay.ADAPTIVE, 1, Group.of(taking("A", 0.01), taking("B", seconds)));
        assertThat(findings.comparisons().get(0).verdict()).isEqualTo(verdict);
        assertThat(findings.measurement().rounds()).hasSize(rounds);
        assertThat(findings.measurement().rounds().stream()
                        .filter(Round::settled)
                        .count())
                .isBetween(3L, 9L);
    }

    @Test
    void anAnsweredCandidateSitsOutTheRest() {
        Result findings =
                measure(Replay.ADAPTIVE, 1, Group.of(taking("A", 0.01), taking("slow", 0.02), taking("same", 0.01)));
        assertThat(findings.benchmarks())
                .extracting(benchmark -> benchmark.time().size())
                .containsExactly(60, 20, 60);
        assertThat(findings.rule().sharedBy()).isEqualTo(2);
    }

    @ParameterizedTest
    @CsvSource({"1, 10", "20, 12", "200, 15"})
    void theDefaultBudgetStretchesToTheRoundsThatCanTellAndSaysSo(int candidates, int rounds) {
        Subject[] slow = IntStream.rangeClosed(0, candidates)
                .mapToObj(i -> taking("S" + i, 5 + i))
                .toArray(Subject[]::new);
        Result findings = measure(Replay.ADAPTIVE, 1, Group.of(slow));
        assertThat(findings.measurement().rounds()).hasSize(rounds);
        assertThat(findings.comparisons()).extracting(Comparison::verdict).containsOnly(Verdict.WORSE);
        assertThat(announced).containsExactly(rounds);
    }

    @Test
    void aHardLimitIsSharedByTheGroupsAndNeverPassed() {
        Result findings = measure(
                limited(null, 20),
                1,
                Group.of(taking("A", 1), taking("B", 2)),
                Group.of(taking("C", 1), taking("D", 2)));
        assertThat(nanos).isLessThanOrEqualTo(20_000_000_000L);
        assertThat(findings.comparisons())
                .hasSize(2)
                .extracting(Comparison::verdict)
                .containsOnly(Verdict.INCONCLUSIVE);
    }

    @Test
    void aCountCutShortLosesTheTighterInterval() {
        Result findings = measure(limited(100, 10), 1, Group.of(taking("A", 1), taking("B", 1)));
        assertThat(findings.rule().fixedCount()).isFalse();
        assertThat(findings.notes()).singleElement().asString().contains("time limit");
    }

    @Test
    void aSubjectSlowerThanTheHardLimitFails() {
        Result findings = measure(limited(null, 1), 1, Group.of(taking("A", 5)));
        assertThat(findings.benchmarks().get(0).reason()).isEqualTo("no round finished within the time limit");
    }

    @Test
    void whenTheBaselineFailsTheNextTakesItsPlace() {
        Subject failing = subject(
                "A",
                turn -> turn.number() < 2 ? Outcome.Sample.ofSeconds(1) : new Outcome.Dropped(Status.FAILED, "broke"));
        Result findings = measure(Replay.ADAPTIVE, 1, Group.of(failing, taking("B", 0.01), taking("C", 0.02)));
        assertThat(findings.benchmarks().get(0).reason()).isEqualTo("broke");
        assertThat(findings.benchmarks().get(0).time().size()).isEqualTo(2);
        assertThat(findings.comparisons())
                .extracting(Comparison::baseline, Comparison::candidate, Comparison::verdict)
                .containsExactly(tuple(1, 2, Verdict.WORSE));
    }

    @Test
    void cancellingKeepsWholeRoundsOnlyAndTearsDown() {
        cancelAfter = 7;
        Group.Fixture fixture = new Group.Fixture() {
            @Override
            public Optional<String> tearDown() {
                log.add("torn down");
                return Optional.empty();
            }
        };
        Result findings = measure(
                Plan.exactly(50, 0),
                1,
                new Group(List.of(taking("A", 1), taking("B", 1)), fixture),
                new Group(List.of(taking("C", 1)), fixture));
        assertThat(findings.benchmarks().subList(0, 2))
                .extracting(benchmark -> benchmark.time().size())
                .containsExactly(3, 3);
        assertThat(log).endsWith("torn down").containsOnlyOnce("torn down").doesNotContain("C");
    }

    @Test
    void carryOverThatBeginsLateStartsTheRoundsOverWithSettling() {
        Subject late = subject("B", turn -> {
            boolean afterRival = log.size() > 1 && log.get(log.size() - 2).equals("A");
            return Outcome.Sample.ofSeconds(
                    (afterRival && turn.number() >= 8 ? 0.012 : 0.008) * (1 + jitter.nextDouble() / 1000));
        });
        Result findings = measure(Replay.ADAPTIVE, 1, Group.of(taking("A", 0.01), late));
        assertThat(findings.comparisons().get(0).verdict()).isEqualTo(Verdict.BETTER);
        assertThat(findings.measurement().rounds()).allMatch(Round::settled);
        assertThat(findings.notes()).singleElement().asString().contains("untimed run");
    }

    private static Plan limited(Integer runs, int seconds) {
        return new Plan(
                0,
                runs == null ? 0 : runs,
                runs,
                Plan.DEFAULT_BUDGET,
                Duration.ofSeconds(seconds),
                Rule.DEFAULT,
                Set.of());
    }

    private Subject taking(String name, double usual) {
        return subject(name, turn -> {
            double seconds = usual * (1 - jitter.nextDouble() / 1000);
            boolean late = turn.limit() != null && turn.limit().toNanos() < seconds * 1e9;
            nanos += late ? turn.limit().toNanos() : (long) (seconds * 1e9);
            return late ? new Outcome.Stopped() : Outcome.Sample.ofSeconds(seconds);
        });
    }

    private Subject subject(String name, Function<Turn, Outcome> behaviour) {
        return new Subject() {
            @Override
            public Identity identity() {
                return Identity.named(name);
            }

            @Override
            public Outcome run(Turn turn) {
                log.add(name);
                turns.add(turn);
                return behaviour.apply(turn);
            }
        };
    }

    private Result measure(Plan plan, long seed, Group... groups) {
        Observer observer = new Observer() {
            @Override
            public void willTakeLong(int rounds, Duration estimate) {
                announced.add(rounds);
            }

            @Override
            public boolean wasSuspended() {
                boolean was = suspended;
                suspended = false;
                return was;
            }

            @Override
            public boolean isCancelled() {
                return log.size() >= cancelAfter;
            }
        };
        return new Scheduler(plan, seed, () -> nanos, observer).measure(List.of(groups));
    }

    @Test
    void aSuspendedRoundIsDroppedWithItsFailuresAndCostsNoTime() {
        Subject paused = subject("B", turn -> {
            if (turn.number() != 2) {
                return Outcome.Sample.ofSeconds(1);
            }
            suspended = true;
            nanos += 1_000_000_000_000L;
            return new Outcome.Dropped(Status.FAILED, "timed out");
        });

        Result result = measure(limited(5, 60), 1, Group.of(taking("A", 1), paused));

        assertThat(result.allOk()).isTrue();
        assertThat(result.benchmarks())
                .extracting(benchmark -> benchmark.time().size())
                .containsExactly(5, 5);
        assertThat(result.measurement().seconds()).isLessThan(10);
        assertThat(result.notes()).singleElement().asString().contains("suspended");
    }

    @Test
    void endlessSuspensionsGiveNoVerdict() {
        Subject paused = subject("A", turn -> {
            suspended = true;
            return Outcome.Sample.ofSeconds(1);
        });

        assertThat(measure(Plan.exactly(5, 0), 1, Group.of(paused))
                        .benchmarks()
                        .get(0)
                        .reason())
                .contains("suspended in 6 rounds in a row");
    }
}

package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The whole engine on recorded noise with known effects. Every seed is fixed, so the rates never vary. */
@ParameterizedClass
@ValueSource(strings = {"quiet", "busy"})
@Tag("simulation")
class ErrorRatesTest {
    private static final int REPLAYS = 300;

    private final String trace;

    ErrorRatesTest(String trace) {
        this.trace = trace;
    }

    @Test
    void aCommandAgainstItselfIsTheSameAndRarelyDifferent() {
        List<Comparison> found = replay(Replay.ADAPTIVE, replay -> replay.steady(1));
        assertThat(share(found, Verdict.BETTER, Verdict.WORSE, Verdict.MIXED)).isLessThanOrEqualTo(0.05);
        assertThat(share(found, Verdict.SAME)).isGreaterThanOrEqualTo(0.85);
    }

    @Test
    void aFixedNumberOfRunsKeepsFalseAlarmsDownToo() {
        List<Comparison> found = replay(Plan.exactly(30, 0), replay -> replay.steady(1));
        assertThat(share(found, Verdict.BETTER, Verdict.WORSE, Verdict.MIXED)).isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({"1.03, WORSE", "1.05, WORSE", "0.95, BETTER", "2, WORSE"})
    void aRealChangeIsFoundAndItsIntervalCoversIt(double factor, Verdict right) {
        List<Comparison> found = replay(Replay.ADAPTIVE, replay -> replay.steady(factor));
        assertThat(share(found, right)).isGreaterThanOrEqualTo(0.95);
        assertThat(found.stream()
                        .filter(comparison -> comparison.change().interval().contains(factor))
                        .count())
                .isGreaterThanOrEqualTo(REPLAYS * 95 / 100);
    }

    @Test
    void aLowThresholdFindsOnePercentEarlyWithoutMoreFalseAlarms() {
        Plan fine = Replay.ADAPTIVE.under(new Rule(0.05, 0.005, 1, false, Statistic.MEDIAN, null));

        assertThat(share(replay(fine, replay -> replay.steady(1)), Verdict.BETTER, Verdict.WORSE, Verdict.MIXED))
                .isLessThanOrEqualTo(0.02);
        assertThat(share(replay(fine, replay -> replay.stalling(0.95, 1.8, 4)), Verdict.SAME, Verdict.BETTER))
                .isLessThanOrEqualTo(0.05);
        List<Comparison> found = replay(fine, replay -> replay.steady(1.01));
        assertThat(share(found, Verdict.BETTER, Verdict.SAME)).isZero();
        assertThat(found.stream()
                        .filter(one ->
                                one.verdict() == Verdict.WORSE && one.paired().rounds() <= 120)
                        .count())
                .isGreaterThanOrEqualTo(REPLAYS * 35 / 100);
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 5", "1, 10, 20", "0.95, 1.8, 4"})
    void stallsAreNotHiddenByTheMedian(double usual, double stall, int oneIn) {
        List<Comparison> found = replay(Replay.ADAPTIVE, replay -> replay.stalling(usual, stall, oneIn));
        assertThat(share(found, Verdict.SAME, Verdict.BETTER)).isLessThanOrEqualTo(0.05);
        assertThat(share(found, Verdict.MIXED, Verdict.WORSE)).isGreaterThanOrEqualTo(0.25);
    }

    @Test
    void aCacheThatTheRivalEvictsIsRefilledBeforeTiming() {
        assertThat(share(replay(Replay.ADAPTIVE, replay -> replay.refilling(0.8, 1.2)), Verdict.BETTER))
                .isGreaterThanOrEqualTo(0.95);
    }

    @ParameterizedTest
    @ValueSource(ints = {10, 30, 100})
    void withoutExtraRunsAnEvictedCacheCostsTheVerdict(int runs) {
        assertThat(share(replay(Plan.exactly(runs, 0), replay -> replay.refilling(0.8, 1.2)), Verdict.WORSE))
                .isLessThanOrEqualTo(0.05);
    }

    @Test
    void severalCandidatesShareTheChanceOfAFalseAlarm() {
        int alarms = 0;
        for (int seed = 0; seed < REPLAYS; seed++) {
            Replay replay = new Replay(trace, seed);
            Subject[] alike = Stream.generate(() -> replay.steady(1)).limit(6).toArray(Subject[]::new);
            alarms += share(
                                    replay.measure(Plan.exactly(40, 0), alike).comparisons(),
                                    Verdict.BETTER,
                                    Verdict.WORSE,
                                    Verdict.MIXED)
                            > 0
                    ? 1
                    : 0;
        }
        assertThat(alarms).isLessThanOrEqualTo(REPLAYS * 5 / 100);
    }

    private List<Comparison> replay(Plan plan, Function<Replay, Subject> candidate) {
        return IntStream.range(0, REPLAYS)
                .mapToObj(seed -> new Replay(trace, seed))
                .map(replay -> replay.measure(plan, replay.steady(1), candidate.apply(replay))
                        .comparisons()
                        .get(0))
                .toList();
    }

    private static double share(List<Comparison> found, Verdict... verdicts) {
        return found.stream()
                        .filter(comparison -> List.of(verdicts).contains(comparison.verdict()))
                        .count()
                / (double) found.size();
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 4})
    void amongSeveralCommandsAnEvictedCacheIsStillSeen(int commands) {
        List<Comparison> found = new ArrayList<>();
        for (int seed = 0; seed < REPLAYS; seed++) {
            Replay replay = new Replay(trace, seed);
            Subject[] subjects = IntStream.range(0, commands)
                    .mapToObj(i -> i == 1 ? replay.refilling(0.8, 1.6) : replay.steady(1))
                    .toArray(Subject[]::new);
            found.add(
                    replay.measure(Plan.exactly(10, 0), subjects).comparisons().get(0));
        }
        assertThat(share(found, Verdict.WORSE)).isLessThanOrEqualTo(0.05);
    }
}

package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Gate;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** A 5% gate on paired rounds, replayed on recorded noise. */
@ParameterizedClass
@ValueSource(strings = {"quiet", "busy"})
@Tag("simulation")
class GateRatesTest {
    private static final int REPLAYS = 200;

    private final String trace;

    GateRatesTest(String trace) {
        this.trace = trace;
    }

    @Test
    void unchangedCodePasses() {
        List<Gate.Standing> standings = replay(Statistic.MEDIAN, replay -> replay.steady(1));
        assertThat(Collections.frequency(standings, Gate.Standing.PASSED)).isGreaterThanOrEqualTo(REPLAYS * 90 / 100);
        assertThat(Collections.frequency(standings, Gate.Standing.FAILED)).isLessThanOrEqualTo(REPLAYS / 100);
    }

    @Test
    void aSlowdownFails() {
        assertThat(Collections.frequency(replay(Statistic.MEDIAN, replay -> replay.steady(1.15)), Gate.Standing.FAILED))
                .isGreaterThanOrEqualTo(REPLAYS * 95 / 100);
    }

    @Test
    void stallsThatPushTheTotalOverDoNotPass() {
        List<Gate.Standing> standings = replay(Statistic.MEDIAN, replay -> replay.stalling(1, 5, 5));
        assertThat(standings).doesNotContain(Gate.Standing.PASSED);
        assertThat(Collections.frequency(standings, Gate.Standing.FAILED)).isGreaterThanOrEqualTo(REPLAYS / 2);
    }

    @Test
    void aGateOnP95SeesStallsAndRarelyFailsUnchangedCode() {
        assertThat(Collections.frequency(
                        replay(Statistic.P95, replay -> replay.stalling(1, 5, 5)), Gate.Standing.FAILED))
                .isGreaterThanOrEqualTo(REPLAYS * 80 / 100);
        assertThat(Collections.frequency(replay(Statistic.P95, replay -> replay.steady(1)), Gate.Standing.FAILED))
                .isLessThanOrEqualTo(REPLAYS / 100);
    }

    private List<Gate.Standing> replay(Statistic statistic, Function<Replay, Subject> candidate) {
        Plan plan = Replay.ADAPTIVE.under(new Rule(0.05, 0.02, 1, false, statistic, 0.05));
        return IntStream.range(0, REPLAYS)
                .mapToObj(seed -> new Replay(trace, seed))
                .map(replay -> replay.measure(plan, replay.steady(1), candidate.apply(replay))
                        .gates()
                        .get(0)
                        .standing())
                .toList();
    }
}

package dev.tare.jvm.warmup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.jvm.forks.Iteration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Warm-up decisions, on scripted turns of 10 ms. */
class WarmupTest {
    private static final double TURN = 0.01;

    @Test
    void aSteadyBenchmarkNeedsOnlyTheHorizon() {
        List<Iteration> iterations = runPilot(time -> 1, time -> 0.1);
        assertThat(Iteration.length(iterations)).isCloseTo(3, within(0.02));
        assertThat(WarmupProfile.of(iterations).warmup()).isZero();
        assertThat(WarmupProfile.of(iterations).settled()).isTrue();
    }

    @Test
    void aPlateauWithAQuietCompilerIsSeenToEnd() {
        List<Iteration> iterations = runPilot(time -> time < 2 ? 5 : 1, time -> 0.1);
        assertThat(WarmupProfile.of(iterations).warmup()).isCloseTo(2, within(0.02));
        assertThat(Iteration.length(iterations)).isCloseTo(4, within(0.05));
    }

    @Test
    void aSmallGainCountsOnlyWhileTheCompilerWorks() {
        DoubleUnaryOperator gain = time -> time < 1 ? 1.15 : 1;
        assertThat(WarmupProfile.of(runPilot(gain, time -> Math.min(time, 1.5))).warmup())
                .isCloseTo(1, within(0.02));
        assertThat(WarmupProfile.of(runPilot(gain, time -> 0.1)).warmup()).isLessThan(0.05);
    }

    @Test
    void burstsOfNoiseDoNotLengthenTheWarmUp() {
        Random random = new Random(1);
        assertThat(WarmupProfile.of(runPilot(time -> random.nextInt(3) == 0 ? 3 : 1, time -> 0.1))
                        .warmup())
                .isLessThan(0.1);
    }

    @Test
    void oneThatKeepsChangingNeverSettles() {
        List<Iteration> faster = runPilot(time -> Math.exp(-time), time -> time);
        assertThat(Iteration.length(faster)).isCloseTo(WarmupProfile.LONGEST, within(0.02));
        assertThat(WarmupProfile.of(faster).settled()).isFalse();
        assertThat(WarmupProfile.of(runPilot(time -> 1 + time, time -> 0.1)).settled())
                .isFalse();
    }

    @Test
    void aHeapIsCrampedWhenItIsAlwaysBeingCollected() {
        assertThat(WarmupProfile.of(withHeap(0.05, 0)).cramped()).isFalse();
        assertThat(WarmupProfile.of(withHeap(0.4, 0)).cramped()).isTrue();
        assertThat(WarmupProfile.of(withHeap(0.05, 0)).collectionsPerSecond()).isCloseTo(10, within(1.5));
    }

    @Test
    void aHeapThatGrowsInBurstsIsNotWarmThoughSomeTurnsAreQuick() {
        assertThat(WarmupProfile.of(withHeap(0.05, 1.2)).warmup()).isCloseTo(1.2, within(0.1));
        assertThat(WarmupRule.atLeast(0.2).isWarm(withHeap(0.05, 1.2).subList(0, 102)))
                .isFalse();
    }

    @Test
    void aPlateauIsNotTheEndWhileTheCompilerIsBusy() {
        WarmupProfile pilot = WarmupProfile.of(runPilot(time -> time < 10 ? 1.25 : 1, time -> Math.min(time, 10)));
        assertThat(pilot.warmup()).isCloseTo(10, within(0.05));
        assertThat(pilot.settled()).isTrue();
    }

    @Test
    void aForkWaitsForItsCompilerButNotForGood() {
        WarmupRule warmup = WarmupRule.atLeast(0.2);
        assertThat(Iteration.length(run(warmup::isOver, time -> 1, time -> 0))).isCloseTo(0.2, within(0.02));
        assertThat(Iteration.length(run(warmup::isOver, time -> 1, time -> Math.min(time, 0.9))))
                .isCloseTo(0.93, within(0.02));
        List<Iteration> restless = run(warmup::isOver, time -> 1, time -> time);
        assertThat(Iteration.length(restless)).isCloseTo(warmup.most(), within(0.02));
        assertThat(warmup.isWarm(restless)).isFalse();
    }

    @Test
    void aForkWaitsForATrendToEnd() {
        assertThat(Iteration.length(
                        run(WarmupRule.atLeast(0.2)::isOver, time -> Math.max(1, 8 - 20 * time), time -> 0)))
                .isBetween(0.35, 0.42);
    }

    @Test
    void theMeanCountsAStallForTheTimeThatItTook() {
        Iteration usual = new Iteration(0.001, 20, 0.02, 0, 0, 0, 0);
        Iteration stalled = new Iteration(0.1, 1, 0.1, 0, 0, 0, 0);
        assertThat(Iteration.mean(List.of(usual, usual, stalled))).isCloseTo(0.14 / 41, within(1e-12));
    }

    private static List<Iteration> withHeap(double shareCollecting, double secondsOfGrowth) {
        return IntStream.range(0, 300)
                .mapToObj(i -> new Iteration(
                        1e-6,
                        1e4,
                        TURN,
                        0,
                        i / 10,
                        i * TURN * shareCollecting,
                        50e6 * (int) (10 * Math.min(i * TURN, secondsOfGrowth) + 1e-9)))
                .toList();
    }

    private static List<Iteration> runPilot(DoubleUnaryOperator micros, DoubleUnaryOperator compiling) {
        return run(iterations -> WarmupProfile.hasSeenEnough(iterations, 3, WarmupProfile.LONGEST), micros, compiling);
    }

    private static List<Iteration> run(
            Predicate<List<Iteration>> enough, DoubleUnaryOperator micros, DoubleUnaryOperator compiling) {
        List<Iteration> iterations = new ArrayList<>();
        while (!enough.test(iterations)) {
            double seconds = micros.applyAsDouble(iterations.size() * TURN) / 1e6;
            iterations.add(new Iteration(
                    seconds, TURN / seconds, TURN, compiling.applyAsDouble((iterations.size() + 1) * TURN), 0, 0, 0));
        }
        return iterations;
    }
}

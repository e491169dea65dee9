package dev.tare.core.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.Change;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PairedStatisticsTest {
    private static final Rule RULE = Rule.DEFAULT;

    static IntStream seeds() {
        return IntStream.range(0, 100);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void swappingTheSidesInvertsTheRatioAndTheVerdict(int seed) {
        double[][] sides = randomSides(seed);
        Comparison forth = compare(Unit.SECONDS, sides[0], sides[1]);
        Comparison back = compare(Unit.SECONDS, sides[1], sides[0]);
        assertThat(forth.change().estimate() * back.change().estimate()).isCloseTo(1, within(1e-12));
        assertThat(forth.change().interval().low() * back.change().interval().high())
                .isCloseTo(1, within(1e-12));
        assertThat(back.verdict())
                .isEqualTo(Map.of(Verdict.BETTER, Verdict.WORSE, Verdict.WORSE, Verdict.BETTER)
                        .getOrDefault(forth.verdict(), forth.verdict()));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void scalingBothSidesChangesNothing(int seed) {
        double[][] sides = randomSides(seed);
        double factor = Math.scalb(1.0, seed - 50); // a power of two, so that rounding cannot differ
        assertThat(compare(Unit.SECONDS, times(sides[0], factor), times(sides[1], factor)))
                .isEqualTo(compare(Unit.SECONDS, sides[0], sides[1]));
    }

    @Test
    void threeNoisyRoundsAreInconclusiveRatherThanTheSame() {
        Comparison comparison = compare(Unit.SECONDS, new double[] {1, 1.3, 0.9}, new double[] {1.2, 0.95, 1.05});
        assertThat(comparison.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(comparison.change().interval()).isNull();
        assertThat(comparison.paired().moreRounds()).isEqualTo(4);
    }

    @Test
    void fasterButForOneStallInFourIsMixed() {
        Comparison comparison = compare(Unit.SECONDS, series(i -> 1 + i / 1e4), series(i -> i % 4 == 0 ? 1.8 : 0.95));
        assertThat(comparison.verdict()).isEqualTo(Verdict.MIXED);
        assertThat(comparison.change().estimate()).isCloseTo(0.95, within(0.01));
        assertThat(comparison.paired().totalRatio()).isCloseTo(1.16, within(0.01));
        assertThat(comparison.paired().p95Ratio()).isCloseTo(1.8, within(0.02));
    }

    @Test
    void oneHugeStallWithholdsTheVerdictWithoutProvingAnything() {
        Comparison comparison = compare(Unit.SECONDS, series(i -> 1 + i / 1e4), series(i -> i == 9 ? 30 : 1));
        assertThat(comparison.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(comparison.evidence().doubt()).isEqualTo(Comparison.Doubt.TOTALS_DISAGREE);
    }

    @Test
    void theUnitSaysWhichWayIsBetter() {
        assertThat(compare(Unit.inferred("ops/s"), series(i -> 100 + i), series(i -> 50 + i))
                        .verdict())
                .isEqualTo(Verdict.WORSE);
    }

    @Test
    void zeroAgainstZeroIsATie() {
        Comparison comparison = compare(Unit.BYTES, new double[5], new double[5]);
        assertThat(comparison.verdict()).isEqualTo(Verdict.SAME);
        assertThat(comparison.change().estimate()).isEqualTo(1);
    }

    @Test
    void zeroOnOneSideIsJudgedByDifferences() {
        Comparison comparison = compare(Unit.BYTES, series(i -> 128 + i % 3), new double[60]);
        assertThat(comparison.verdict()).isEqualTo(Verdict.BETTER);
        assertThat(comparison.change()).isEqualTo(new Change(false, -129, new Interval(-130, -128)));
    }

    @Test
    void anExactMetricNeedsOneRound() {
        assertThat(compare(new Unit("B", Unit.Better.LOWER, true), new double[] {100}, new double[] {110})
                        .verdict())
                .isEqualTo(Verdict.WORSE);
        assertThat(compare(Unit.BYTES, new double[] {100}, new double[] {110}).verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
    }

    @Test
    void p95WaitsForTwentyOneSamples() {
        double[] samples = series(i -> 1 + i);
        assertThat(compare(Unit.SECONDS, Arrays.copyOf(samples, 20), samples)
                        .paired()
                        .p95Ratio())
                .isNull();
        assertThat(compare(Unit.SECONDS, Arrays.copyOf(samples, 21), samples)
                        .paired()
                        .p95Ratio())
                .isEqualTo(1);
    }

    private static double[][] randomSides(int seed) {
        Random random = new Random(seed * 104_729L);
        double effect = Math.exp(random.nextGaussian() * 0.03);
        double noise = random.nextDouble() * 0.05;
        int stallOneIn = 3 + random.nextInt(200);
        return new double[][] {
            series(i -> Math.exp(random.nextGaussian() * noise)),
            series(i -> effect * Math.exp(random.nextGaussian() * noise) * (random.nextInt(stallOneIn) == 0 ? 3 : 1))
        };
    }

    private static double[] series(IntToDoubleFunction sample) {
        return IntStream.range(0, 60).mapToDouble(sample).toArray();
    }

    private static double[] times(double[] samples, double factor) {
        return Arrays.stream(samples).map(sample -> sample * factor).toArray();
    }

    private static Comparison compare(Unit unit, double[] baseline, double[] candidate) {
        List<Round> rounds = Collections.nCopies(baseline.length, new Round(List.of(0, 1), true));
        return new PairedStatistics(RULE, rounds)
                .compare(
                        "m",
                        new PairedStatistics.Side(0, 0, Metric.of(unit, baseline)),
                        new PairedStatistics.Side(1, 1, Metric.of(unit, candidate)))
                .orElseThrow();
    }
}

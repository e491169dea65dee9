package dev.tare.core.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Sorted;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class UnpairedStatisticsTest {
    private static final UnpairedStatistics STATISTICS = new UnpairedStatistics(Rule.DEFAULT, 0.95);

    static IntStream seeds() {
        return IntStream.range(0, 200);
    }

    /** Against listing every way of dealing the values into two samples. */
    @ParameterizedTest
    @MethodSource("seeds")
    void theExactTestAgreesWithEnumeration(int seed) {
        Random random = new Random(seed * 7919L);
        int m = 1 + random.nextInt(6);
        double[] all = random.ints(m + 1 + random.nextInt(6), 0, 2 + random.nextInt(30))
                .asDoubleStream()
                .toArray();
        int observed = doubledU(all, (1 << m) - 1);
        int middle = m * (all.length - m);
        int[] deals = IntStream.range(0, 1 << all.length)
                .filter(deal -> Integer.bitCount(deal) == m)
                .map(deal -> doubledU(all, deal))
                .toArray();
        double tail = Arrays.stream(deals)
                        .filter(u -> observed < middle ? u <= observed : u >= observed)
                        .count()
                / (double) deals.length;
        assertThat(RankSum.p(Sorted.of(Arrays.copyOf(all, m)), Sorted.of(Arrays.copyOfRange(all, m, all.length))))
                .isCloseTo(observed == middle ? 1 : Math.min(1, 2 * tail), within(1e-12));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void differencesAreFoundWithoutListingThem(int seed) {
        Random random = new Random(seed * 7919L);
        double grain = Math.pow(10, random.nextInt(5));
        Supplier<double[]> sample = () -> random.doubles(1 + random.nextInt(30))
                .map(value -> Math.rint(grain / (0.1 + value)) / grain)
                .sorted()
                .toArray();
        double[] before = sample.get();
        double[] after = sample.get();
        double[] listed = Arrays.stream(before)
                .flatMap(from -> Arrays.stream(after).map(to -> to - from))
                .sorted()
                .toArray();
        assertThat(IntStream.range(0, listed.length)
                        .mapToDouble(new Differences(before, after)::get)
                        .toArray())
                .isEqualTo(listed);
    }

    @ParameterizedTest
    @ValueSource(ints = {5, 20, 80})
    void theIntervalCoversTheTrueChange(int samples) {
        Random random = new Random(samples);
        long covered = IntStream.range(0, 1000)
                .filter(i -> compare(Statistic.MEDIAN, noisy(random, samples, 1), noisy(random, samples, 1.1))
                        .change()
                        .interval()
                        .contains(1.1))
                .count();
        assertThat(covered).isBetween(935L, 990L);
    }

    @Test
    void oneForkIsOneValueHoweverManyIterationsItHas() {
        Metric.Builder before = new Metric.Builder(Unit.SECONDS);
        Metric.Builder after = new Metric.Builder(Unit.SECONDS);
        for (int i = 0; i < 100; i++) {
            before.add(0, 1 + i / 1e3, 1);
            after.add(0, 2 + i / 1e3, 1);
        }
        Comparison comparison = compare(Statistic.MEDIAN, before.build(), after.build());
        assertThat(comparison.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(comparison.evidence())
                .isEqualTo(new Comparison.Unpaired(1.0, 1, 1, false, Comparison.Doubt.TOO_FEW_ROUNDS));
    }

    @Test
    void aHistogramCountsEveryObservation() {
        Metric.Builder histogram = new Metric.Builder(Unit.SECONDS);
        histogram.add(0, 9, 1);
        histogram.add(0, 1, 3);
        histogram.add(0, 2, 2);
        assertThat(histogram.build().summary())
                .isEqualTo(Metric.of(Unit.SECONDS, 1, 1, 1, 2, 2, 9).summary());
    }

    @Test
    void p95SeesStallsThatTheMedianDoesNot() {
        Metric steady = Metric.of(
                Unit.SECONDS,
                IntStream.range(0, 200).mapToDouble(i -> 1 + i / 1e5).toArray());
        Metric stalling = Metric.of(
                Unit.SECONDS,
                IntStream.range(0, 200)
                        .mapToDouble(i -> i % 8 == 0 ? 3 : 1 + i / 1e5)
                        .toArray());
        assertThat(compare(Statistic.MEDIAN, steady, stalling).verdict()).isEqualTo(Verdict.SAME);
        assertThat(compare(Statistic.P95, steady, stalling).verdict()).isEqualTo(Verdict.WORSE);
        assertThat(compare(Statistic.P95, Metric.of(Unit.SECONDS, 1, 2, 3), stalling)
                        .change()
                        .estimate())
                .isNaN();
    }

    @Test
    void aUnitOfUnknownMeaningGetsNoVerdict() {
        Unit score = Unit.inferred("score");
        assertThat(compare(Statistic.MEDIAN, Metric.of(score, 1, 2, 3, 4, 5), Metric.of(score, 11, 12, 13, 14, 15))
                        .evidence()
                        .doubt())
                .isEqualTo(Comparison.Doubt.NO_DIRECTION);
    }

    private static int doubledU(double[] all, int deal) {
        int u = 0;
        for (int i = 0; i < all.length; i++) {
            for (int j = 0; j < all.length; j++) {
                u += ((deal >> i) & 1) > ((deal >> j) & 1) ? 1 + (int) Math.signum(all[i] - all[j]) : 0;
            }
        }
        return u;
    }

    private static Metric noisy(Random random, int samples, double factor) {
        return Metric.of(
                Unit.SECONDS,
                DoubleStream.generate(() -> factor * Math.exp(0.1 * random.nextGaussian()))
                        .limit(samples)
                        .toArray());
    }

    private static Comparison compare(Statistic statistic, Metric before, Metric after) {
        return STATISTICS.compare("m", 0, new Replicates(before, statistic), 1, new Replicates(after, statistic));
    }
}

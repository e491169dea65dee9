package dev.tare.core.rounds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tare.core.model.Gate;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Statistic;
import dev.tare.core.model.Unit;
import dev.tare.core.stats.Replicates;
import dev.tare.core.stats.UnpairedGate;
import dev.tare.core.stats.UnpairedStatistics;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A 5% gate on two stretches of recorded noise, as if each had been saved to a file. */
@Tag("simulation")
class FileGateRatesTest {
    private static final Rule RULE = Rule.DEFAULT;
    private static final int TRIES = 400;

    @ParameterizedTest
    @CsvSource({"quiet, 10, 50", "quiet, 300, 1", "busy, 10, 50", "busy, 300, 1"})
    void unchangedCodeRarelyFails(String trace, int samples, int runsPerSample) {
        assertThat(share(Gate.Standing.FAILED, trace, samples, runsPerSample, 1))
                .isLessThanOrEqualTo(0.05);
    }

    @ParameterizedTest
    @CsvSource({"quiet, 10, 50", "quiet, 300, 1", "busy, 300, 1"})
    void aClearSlowdownRarelyPasses(String trace, int samples, int runsPerSample) {
        assertThat(share(Gate.Standing.PASSED, trace, samples, runsPerSample, 1.15))
                .isLessThanOrEqualTo(0.05);
    }

    /** Ten runs take a tenth of a second, too short to show the drift that separates the two files. */
    @Test
    void veryShortFilesFailALittleMoreOften() {
        assertThat(share(Gate.Standing.FAILED, "quiet", 10, 1, 1)).isLessThanOrEqualTo(0.07);
    }

    @Test
    void onAQuietMachineItDecides() {
        assertThat(share(Gate.Standing.FAILED, "quiet", 10, 50, 1.3)).isGreaterThanOrEqualTo(0.8);
        assertThat(share(Gate.Standing.PASSED, "quiet", 10, 50, 0.85)).isGreaterThanOrEqualTo(0.8);
    }

    private static double share(Gate.Standing wanted, String trace, int samples, int runsPerSample, double factor) {
        UnpairedStatistics statistics = new UnpairedStatistics(RULE, 0.95);
        return IntStream.range(0, TRIES)
                        .filter(seed -> {
                            Replicates before = file(new Replay(trace, 2L * seed).steady(1), samples, runsPerSample);
                            Replicates after =
                                    file(new Replay(trace, 2L * seed + 1).steady(factor), samples, runsPerSample);
                            return new UnpairedGate(0.05, RULE)
                                            .judge(before, after, statistics.compare("m", 0, before, 1, after))
                                    == wanted;
                        })
                        .count()
                / (double) TRIES;
    }

    private static Replicates file(Subject subject, int samples, int runsPerSample) {
        DoubleSupplier run = () -> ((Outcome.Sample) subject.run(null)).seconds();
        return new Replicates(
                Metric.of(
                        Unit.SECONDS,
                        DoubleStream.generate(() -> DoubleStream.generate(run)
                                        .limit(runsPerSample)
                                        .sum())
                                .limit(samples)
                                .toArray()),
                Statistic.MEDIAN);
    }
}

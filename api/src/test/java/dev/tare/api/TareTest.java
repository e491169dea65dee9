package dev.tare.api;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Settings;
import dev.tare.core.model.Comparison;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

@Tag("process")
public class TareTest {
    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public static class Sleeps {
        @Benchmark
        public void brief() throws InterruptedException {
            Thread.sleep(1);
        }

        @Benchmark
        public void lengthy() throws InterruptedException {
            Thread.sleep(20);
        }

        @Benchmark
        public void unasked() {
            throw new IllegalStateException();
        }
    }

    @BenchmarkMode(Mode.SingleShotTime)
    @Warmup(iterations = 0)
    @Measurement(iterations = 1)
    public static class Unpaired {
        @State(Scope.Thread)
        public static class Pause {
            @Param("200")
            long millis;
        }

        @Benchmark
        public void baseline(Pause pause) throws InterruptedException {
            Thread.sleep(pause.millis);
        }

        @Benchmark
        public void paired(Pause pause) {}

        @Benchmark
        public void alone() {}
    }

    /** Harnesses that report a fixed time, so that a busy machine cannot change the verdict. */
    private static Experiment reporting(int baseline, int candidate) {
        return Tare.commands(
                        "echo BenchmarkWork 1 " + baseline + " ns/op", "echo BenchmarkWork 1 " + candidate + " ns/op")
                .with(Settings.PARSE, true);
    }

    @Test
    void returnsTheTypedResultWithItsExperiment() {
        Experiment experiment = Tare.commands("true", "echo é $SECRET").with(Settings.RUNS, 2);

        Result result = Tare.run(experiment.with(Settings.ENV, List.of("SECRET=hunter22")));

        assertThat(result.benchmarks())
                .extracting(benchmark -> benchmark.time().size())
                .containsExactly(2, 2);
        assertThat(result.environment().experiment()).isEqualTo(experiment.with(Settings.ENV, List.of("SECRET=...")));
        assertThat(result.environment().commandLine().toString()).doesNotContain("hunter22");
    }

    @Test
    void theAssertionPassesWithinTheLimit() {
        assertThat(Tare.assertNoSlower(reporting(100, 103), 0.05)
                        .comparisons()
                        .get(0)
                        .change()
                        .estimate())
                .isBetween(1.029, 1.031);
    }

    @Test
    void theAssertionFailsWithTheTable() {
        assertThatThrownBy(() -> Tare.assertNoSlower(reporting(100, 110), 0.05))
                .isInstanceOf(AssertionError.class)
                .hasMessageContainingAll("no more than 5% slower", "the gate failed", "Work", "110");
    }

    @Test
    void tooFewRoundsAreNoPass() {
        assertThatThrownBy(
                        () -> Tare.assertNoSlower(Tare.commands("true", "true ").with(Settings.RUNS, 2), 0.05))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("cannot tell");
    }

    @Test
    void whatCannotBeMeasuredSaysWhy() {
        assertThatThrownBy(() -> Tare.run(Tare.commands("no-such-program-anywhere")))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("was not found on PATH");
        assertThatThrownBy(() -> Tare.methods(Sleeps.class, "brief", "lenghty"))
                .hasMessageContaining("no @Benchmark method 'lenghty'");
        assertThatThrownBy(() -> Tare.methods(Sleeps.class, "brief", "lengthy", "toString"))
                .hasMessageContaining("no @Benchmark method 'toString'");
    }

    @Test
    void aCandidateThatWasNotComparedIsNoPass() {
        Experiment experiment = Tare.methods(Unpaired.class, "baseline").with(Settings.COUNT, 6);

        assertThatThrownBy(() -> Tare.assertNoSlower(experiment, 0.05))
                .isInstanceOf(AssertionError.class)
                .hasMessageContaining("Unpaired.alone, so they were not compared");
    }

    @Test
    void worksWithoutTheJacksonAnnotationsThatAProjectMayHaveReplaced() throws IOException {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .filter(entry -> !entry.contains("jackson-annotations"))
                .collect(joining(File.pathSeparator));

        try (TareProcess tare = new TareProcess(classPath, List.of(System.getProperty("java.home")))) {
            assertThat(tare.output(tare.command(Tare.commands("true").with(Settings.RUNS, 1), List.of("--no-save"))))
                    .contains("Median");
        }
    }

    @Test
    void comparesOnlyTheNamedJmhMethods() {
        Result result = Tare.run(Tare.methods(Sleeps.class, "brief", "lengthy").with(Settings.COUNT, 1));

        assertThat(result.benchmarks())
                .extracting(benchmark -> benchmark.id().variant())
                .containsExactly("brief", "lengthy");
        assertThat(result.allOk()).isTrue();
        assertThat(result.comparisons()).extracting(Comparison::metric).contains(Metric.TIME);
    }
}

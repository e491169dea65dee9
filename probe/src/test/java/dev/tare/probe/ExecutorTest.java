package dev.tare.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Timeline;
import java.time.Duration;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Real threads and clocks. Gaps are only ever held to a lower bound, which a busy machine cannot break. */
@Tag("process")
class ExecutorTest extends Scenarios {
    private final ExecutorService loop = Executors.newSingleThreadExecutor();
    private final Semaphore stuck = new Semaphore(0);

    @AfterEach
    void endTheLoop() {
        stuck.release(100);
        loop.shutdown();
    }

    static void stall(long millis) {
        for (long end = System.nanoTime() + millis * 1_000_000; System.nanoTime() - end < 0; ) {
            Thread.onSpinWait();
        }
    }

    @Test
    void workQueuedByALongLastFrameIsCounted() {
        Report report = scenario(phase("p", 100).every(Duration.ofMillis(100), () -> {
                    stall(50);
                    loop.execute(() -> stall(150));
                }))
                .run(FrameSource.of(loop));

        assertThat(lastGap(report, "p")).isGreaterThanOrEqualTo(0.2);
    }

    @Test
    void aCollectionMarksItsGap() {
        Report report = scenario(phase("p", 100).every(Duration.ofMillis(100), () -> {
                    System.gc();
                    stall(50);
                }))
                .run(FrameSource.of(loop));

        assertThat(report.timeline("p").marks())
                .filteredOn(Timeline.Mark::collection)
                .extracting(Timeline.Mark::gap)
                .contains(report.timeline("p").size() - 1);
        assertThat(report.timeline("p").marks()).allMatch(mark -> mark.stack().isEmpty());
    }

    @Test
    void aStallOfTheWholeProcessHoldsUpTheControlThread() {
        ProcessBuilder freeze = new ProcessBuilder("sh", "-c", "kill -STOP $PPID; sleep 1; kill -CONT $PPID");
        Report report = scenario(phase("p", 100)
                        .every(
                                Duration.ofMillis(100),
                                () -> assertDoesNotThrow(() -> freeze.start().waitFor())))
                .run(FrameSource.of(loop));

        assertThat(report.timeline("p").marks())
                .anyMatch(mark ->
                        mark.control() && mark.gap() == report.timeline("p").size() - 1);
    }

    @Test
    void aDiagnosticRunHasTheStackAndIsKeptApart() {
        Report report = scenario(phase("p", 100).every(Duration.ofMillis(100), () -> stall(600)))
                .stacks()
                .run(FrameSource.of(loop));

        assertThat(report.timeline("p").marks()).last().asString().contains("ExecutorTest.stall");
        assertThat(log.toString(UTF_8)).contains("ExecutorTest.stall", "\"stacks\":\"sampled\"", "note: Stacks");
    }

    @Test
    void aStuckLoopFailsTheRunAndSaysWhereItIs() {
        ScenarioFailure failure = assertThrows(
                ScenarioFailure.class,
                () -> scenario(
                                phase("a", 40),
                                phase("b", 40).eachFrame(seconds -> stuck.acquireUninterruptibly()),
                                phase("c", 40))
                        .patience(Duration.ofSeconds(2))
                        .run(FrameSource.of(loop)));

        assertThat(failure)
                .hasMessageContainingAll("'b' failed: the main loop gave no frame for 2 s", "acquireUninterruptibly");
        assertThat(failure.report().result().benchmarks())
                .extracting(Benchmark::isOk)
                .containsExactly(true, false, false);
        assertThat(failure.report().file()).content(UTF_8).contains("gap_p95", "an earlier phase failed");
    }

    @Test
    void soDoesOneThatNeverAnswersOrNeverTakesATask() {
        Scenario scenario = scenario(phase("p", 40)).patience(Duration.ofMillis(100));

        assertThatThrownBy(() -> scenario.run(FrameSource.of(task -> {}))).hasMessageContaining("no frame");
        assertThatThrownBy(() -> scenario.run(FrameSource.of(task -> stuck.acquireUninterruptibly())))
                .hasMessageContaining("no frame");
    }

    @Test
    void aDriversFailureAndALoopsRefusalAreTheCause() {
        AssertionError wrong = new AssertionError("wrong");
        assertThatThrownBy(() -> scenario(phase("p", 40).eachFrame(seconds -> {
                            throw wrong;
                        }))
                        .run(FrameSource.of(loop)))
                .isInstanceOf(ScenarioFailure.class)
                .cause()
                .isSameAs(wrong);

        loop.shutdown();
        assertThatThrownBy(() -> scenario(phase("p", 40)).run(FrameSource.of(loop)))
                .hasCauseInstanceOf(RejectedExecutionException.class);
    }
}

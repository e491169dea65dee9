package dev.tare.probe;

import static dev.tare.core.model.PhaseMetrics.BUDGET;
import static dev.tare.core.model.PhaseMetrics.FRAMES;
import static dev.tare.core.model.PhaseMetrics.MAX;
import static dev.tare.core.model.PhaseMetrics.MISSED;
import static dev.tare.core.model.PhaseMetrics.OVER_25_MS;
import static dev.tare.core.model.PhaseMetrics.OVER_50_MS;
import static dev.tare.core.model.PhaseMetrics.P50;
import static dev.tare.core.model.PhaseMetrics.P95;
import static dev.tare.core.model.PhaseMetrics.P99;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.tare.core.model.Timeline;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("process")
class GapsTest extends Scenarios {
    private final ScriptedLoop loop = new ScriptedLoop();

    @Test
    void theFiguresAreThoseWorkedOutByHand() {
        // 93 gaps of 20 ms and these seven. They miss 0, 0, 1, 2, 2, 4 and 9 intervals of 20 ms.
        Queue<Double> stalls = new ArrayDeque<>(List.of(25.0, 29.0, 31.0, 50.0, 51.0, 100.0, 200.0));
        Report report = scenario(phase("p", 93 * 20 + 486)
                        .eachFrame(seconds -> loop.work(stalls.isEmpty() ? 0 : stalls.remove())))
                .run(loop);

        assertThat(Stream.of(FRAMES, P50, P95, P99, MAX, OVER_25_MS, OVER_50_MS, MISSED, BUDGET)
                        .map(metric -> report.figure("p", metric)))
                .containsExactly(100.0, 0.02, 0.029, 0.1, 0.2, 6.0, 3.0, 18.0, 0.02);
        assertThat(gaps(report, "p")).startsWith(0.025, 0.029, 0.031, 0.05, 0.051, 0.1, 0.2, 0.02);
        assertThat(report.timeline("p").start(2)).isEqualTo(0.054);
    }

    @Test
    void aStallInTheLastFrameIsCounted() {
        Report report = scenario(phase("p", 100).eachFrame(seconds -> loop.work(seconds > 0.07 ? 300 : 0)))
                .run(loop);

        assertThat(gaps(report, "p")).containsExactly(0.02, 0.02, 0.02, 0.02, 0.3);
    }

    @Test
    void workThatFallsDueAtTheVeryEndIsCounted() {
        Report report = scenario(phase("p", 60).every(Duration.ofMillis(60), () -> loop.work(300)))
                .run(loop);

        assertThat(gaps(report, "p")).containsExactly(0.02, 0.02, 0.02, 0.3);
    }

    @Test
    void theResetAndItsSettlingAreNotMeasured() {
        List<String> order = new ArrayList<>();
        Report report = scenario(
                        phase("a", 20).eachFrame(seconds -> order.add("a")),
                        phase("b", 40).eachFrame(seconds -> order.add("b")).reset(() -> {
                            order.add("reset");
                            loop.work(500);
                        }))
                .run(loop);

        assertThat(order).containsExactly("a", "reset", "b", "b");
        assertThat(gaps(report, "b")).containsExactly(0.02, 0.02);
    }

    @Test
    void aSweepGoesByTheClockAndTurnsAtItsEnds() {
        List<Double> positions = new ArrayList<>();
        scenario(phase("p", 12_000).sweep(2400, 600, position -> {
                    positions.add(position);
                    loop.work(1500);
                }))
                .run(loop);

        assertThat(positions).containsExactly(0.0, 900.0, 1800.0, 2100.0, 1200.0, 300.0, 600.0, 1500.0);
    }

    @Test
    void stallsDoNotChangeHowOftenAPeriodicDriverRuns() {
        for (int stall : new int[] {0, 700, 30_000}) {
            Counter turns = Counter.named("turns");
            Report report = scenario(phase("p", 12_000)
                            .eachFrame(seconds -> loop.work(stall))
                            .every(Duration.ofMillis(500), turns::increment))
                    .counter(turns)
                    .run(loop);

            assertThat(report.figure("p", "counter.turns")).isEqualTo(24);
        }
    }

    @Test
    void aCounterCountsOnlyItsPhaseAndIsOffOutsideARun() {
        Counter work = Counter.named("work");
        work.add(1000);
        Report report = scenario(
                        phase("a", 100).reset(() -> work.add(100)).eachFrame(seconds -> work.increment()),
                        phase("b", 100))
                .counter(work)
                .run(loop);
        work.add(1000);

        assertThat(report.figure("a", "counter.work")).isEqualTo(5);
        assertThat(report.figure("b", "counter.work")).isZero();
        assertThat(work.read()).isEqualTo(105);
    }

    @Test
    void aLoopFasterThanItsBudgetKeepsEveryFrameAndIsNoted() {
        Report report = scenario(phase("p", 10_000)).frameRate(5).run(loop);

        assertThat(report.figure("p", FRAMES)).isEqualTo(500);
        assertThat(report.result().caveats()).singleElement().asString().contains("faster than the budget");
    }

    @Test
    void onlyLongGapsAreMarkedAndOnlyByWhatHappenedInThem() {
        long ms = ScenarioSettings.MILLISECOND;
        ScenarioSettings settings = new ScenarioSettings(20 * ms, 0, 1000 * ms, false, Map.of());
        FrameLog frames = new FrameLog(phase("p", 600), settings);
        Stream.of(20, 120, 220, 420, 520).forEach(end -> frames.add(end * ms));
        frames.markCollection(0);
        frames.markCollection(1);
        GapStacks stacks = new GapStacks();
        Stream.of("once", "twice", "twice").forEach(frame -> stacks.add(4, List.of(frame)));
        ControlThread control = new ControlThread(settings);
        control.note(-870 * ms, -785 * ms); // most of the third gap
        control.note(-700 * ms, -690 * ms); // a twentieth of the fourth

        PhaseRecording recording = new PhaseRecording(frames, -1000 * ms, true, stacks, Map.of(), Map.of(), Map.of());

        assertThat(GapStatistics.timeline(recording, settings, control).marks())
                .containsExactly(
                        new Timeline.Mark(1, true, false, List.of()),
                        new Timeline.Mark(2, false, true, List.of()),
                        new Timeline.Mark(4, false, false, List.of("twice")));
    }

    @Test
    void aGapsStackIsTheCallThatMostOfItsSamplesWereIn() {
        GapStacks stacks = new GapStacks();
        stacks.add(0, List.of("paint(A:1)", "loop(A:9)"));
        stacks.add(0, List.of("paint(A:1)", "loop(A:9)"));
        Stream.of("parse", "measure", "wrap")
                .forEach(leaf -> stacks.add(0, List.of(leaf, "layout(A:" + leaf.length() + ")", "loop(A:9)")));
        stacks.add(1, List.of("a", "b"));
        stacks.add(1, List.of("c", "d"));
        stacks.add(1, List.of("e", "f"));

        assertThat(stacks.of(0)).containsExactly("layout(A:5)", "loop(A:9)");
        assertThat(stacks.of(1)).containsExactly("a", "b");
    }

    @Test
    void wrongDeclarationsAreRefusedBeforeAnythingRuns() {
        assertThatIllegalArgumentException().isThrownBy(() -> phase("p", 0));
        assertThatIllegalArgumentException().isThrownBy(() -> phase("p", 9).sweep(0, 600, position -> {}));
        assertThatIllegalArgumentException().isThrownBy(() -> scenario(phase("p", 9), phase("p", 9)));
        assertThatIllegalArgumentException().isThrownBy(() -> scenario().run(loop));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scenario(phase("p", 9).eachFrame("() => {}")).run(loop))
                .withMessageContaining("only a web page");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> scenario(Phase.named("p", Duration.ofDays(1))).run(loop))
                .withMessageContaining("limited to");
        assertThat(folder).isEmptyDirectory();
    }
}

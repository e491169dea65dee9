package dev.tare.benchmarks;

import static java.util.Objects.requireNonNull;
import static java.util.concurrent.TimeUnit.MICROSECONDS;

import com.sun.management.OperatingSystemMXBean;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Timeline;
import dev.tare.core.text.Numbers;
import dev.tare.probe.FrameSource;
import dev.tare.probe.FxFrames;
import dev.tare.probe.Phase;
import dev.tare.probe.Report;
import dev.tare.probe.Scenario;
import dev.tare.probe.SwingFrames;
import dev.tare.probe.WebPage;
import java.awt.EventQueue;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.time.Duration;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javax.swing.JFrame;

/** Prints one loop's row: stalls of known length that begin anywhere within a frame, then the cost of an idle phase. */
final class PlantedStalls {
    private static final List<Integer> LENGTHS = List.of(30, 60, 200);
    private static final int STALLS = 21;
    private static final Duration PERIOD = Duration.ofMillis(300);
    private static final Duration IDLE = Duration.ofSeconds(10);

    /** The middle of each stall, in seconds since the phase began. */
    private final List<Double> middles = new ArrayList<>();

    private long origin;
    private int planted;

    public static void main(String[] arguments) {
        try {
            new PlantedStalls().on(arguments[0]);
            System.exit(0);
        } catch (RuntimeException | AssertionError failed) {
            failed.printStackTrace();
            System.exit(1);
        }
    }

    static Scenario quietly(Phase phase) {
        return Scenario.named("probe")
                .logTo(new PrintStream(OutputStream.nullOutputStream()))
                .phase(phase);
    }

    private void on(String toolkit) {
        switch (toolkit) {
            case "web" -> inPage();
            case "swing" -> {
                JFrame frame = new JFrame();
                EventQueue.invokeLater(() -> {
                    frame.setSize(300, 200);
                    frame.setVisible(true);
                });
                inJvm(EventQueue::invokeLater, SwingFrames.of(frame));
            }
            case "javafx" -> {
                CompletableFuture<Stage> shown = new CompletableFuture<>();
                Platform.startup(() -> {
                    Stage stage = new Stage();
                    stage.setScene(new Scene(new Pane(), 300, 200));
                    stage.show();
                    keepPulsing();
                    shown.complete(stage);
                });
                inJvm(Platform::runLater, FxFrames.of(shown.join()));
            }
            default -> {
                Executor loop = Executors.newSingleThreadExecutor();
                inJvm(loop, FrameSource.of(loop));
            }
        }
    }

    private void inJvm(Executor loop, FrameSource frames) {
        Phase phase = stalls().eachFrame(seconds -> origin = System.nanoTime() - Math.round(seconds * 1e9))
                .every(PERIOD, () -> {
                    int stall = planted++;
                    CompletableFuture.delayedExecutor(delay(stall), MICROSECONDS, loop)
                            .execute(() -> spin(length(stall)));
                });
        row(frames.toolkit(), quietly(phase).run(frames), scenario -> scenario.run(frames));
    }

    private void inPage() {
        try (WebPage web = WebPage.inChromium()) {
            web.page()
                    .evaluate(
                            """
                    plan => {
                      window.middles = [];
                      window.plant = () => {
                        const [delay, length] = plan.shift();
                        setTimeout(() => {
                          const start = performance.now();
                          middles.push((start + length / 2 - window.zero) / 1000);
                          while (performance.now() < start + length);
                        }, delay / 1000);
                      };
                    }""",
                            IntStream.range(0, STALLS)
                                    .mapToObj(stall -> List.of(delay(stall), length(stall)))
                                    .toList());
            Report report = quietly(stalls().eachFrame("seconds => window.zero = performance.now() - 1000 * seconds")
                            .every(PERIOD, "plant"))
                    .run(web);
            ((List<?>) requireNonNull(web.page().evaluate("middles")))
                    .forEach(middle -> middles.add(((Number) middle).doubleValue()));
            row("web", report, scenario -> scenario.run(web));
        }
    }

    private static Phase stalls() {
        return Phase.named("stalls", PERIOD.multipliedBy(STALLS + 1).minusMillis(1));
    }

    private static int length(int stall) {
        return LENGTHS.get(stall % LENGTHS.size());
    }

    /** In microseconds after a frame, spread evenly over its budget. */
    private static int delay(int stall) {
        return 16_667 * stall / STALLS;
    }

    private void spin(int millis) {
        long start = System.nanoTime();
        middles.add((start - origin) / 1e9 + millis / 2e3);
        while (System.nanoTime() - start < millis * 1_000_000L) {
            Thread.onSpinWait();
        }
    }

    private void row(String toolkit, Report report, Consumer<Scenario> runner) {
        Timeline timeline = report.timeline("stalls");
        int found = 0;
        int close = 0;
        DoubleSummaryStatistics errors = new DoubleSummaryStatistics();
        for (int stall = 0, gap = 0; stall < middles.size(); stall++) {
            while (timeline.start(gap) + timeline.gap(gap) < middles.get(stall)) {
                gap++;
            }
            double error = timeline.gap(gap) - length(stall) / 1e3;
            found += timeline.gap(gap) > 0.025 ? 1 : 0;
            close += Math.abs(error) <= timeline.budget() ? 1 : 0;
            errors.accept(1000 * error);
        }
        Lab.row(
                toolkit,
                found + " of " + STALLS,
                close + " of " + STALLS,
                Numbers.fixed(errors.getMin(), 1) + " to " + Numbers.fixed(errors.getMax(), 1),
                Numbers.plain(report.figure("stalls", PhaseMetrics.OVER_25_MS) - found),
                cost(() -> {}),
                cost(() -> runner.accept(quietly(Phase.named("idle", IDLE.plusSeconds(2))))));
    }

    /** The share of a core of all Java threads, then of the whole JVM with its compilers, from 2 s into this. */
    private static String cost(Runnable meanwhile) {
        CompletableFuture<long[]> before = spentAfter(Duration.ofSeconds(2));
        CompletableFuture<long[]> after = spentAfter(IDLE.plusSeconds(2));
        meanwhile.run();
        IntFunction<String> percent =
                i -> Numbers.fixed(100.0 * (after.join()[i] - before.join()[i]) / IDLE.toNanos(), 2);
        return percent.apply(0) + " / " + percent.apply(1);
    }

    private static CompletableFuture<long[]> spentAfter(Duration time) {
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        return CompletableFuture.supplyAsync(
                () -> new long[] {
                    LongStream.of(threads.getAllThreadIds())
                            .map(threads::getThreadCpuTime)
                            .sum(),
                    system.getProcessCpuTime()
                },
                CompletableFuture.delayedExecutor(time.toNanos() / 1000, MICROSECONDS));
    }

    /** JavaFX has no pulse unless something is animated, and the pulse is the toolkit's own work. */
    private static void keepPulsing() {
        new AnimationTimer() {
            @Override
            public void handle(long now) {}
        }.start();
    }
}

package dev.tare.probe;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.AWTError;
import java.awt.Dimension;
import java.awt.Graphics;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** Probes a real window, in a process of its own, since a JVM cannot choose its display once it runs. */
final class Windows {
    static final int UNAVAILABLE = 77;

    private static final AtomicBoolean slow = new AtomicBoolean();

    private Windows() {}

    /** A window that does its slow work in the toolkit's own painting or layout, after the frame that asked for it. */
    private record Shown(
            FrameSource frames, Executor thread, Runnable invalidate, DoubleSupplier height, Runnable hide) {}

    public static void main(String[] arguments) {
        Shown window;
        try {
            window = arguments[0].equals("swing") ? SwingWindow.open() : FxWindow.open();
        } catch (RuntimeException | LinkageError | AWTError missing) {
            System.out.println("cannot open a " + arguments[0] + " window: " + missing);
            System.exit(UNAVAILABLE);
            return;
        }
        try {
            probe(window);
            System.exit(0);
        } catch (Throwable failed) {
            failed.printStackTrace();
            System.exit(1);
        }
    }

    private static void probe(Shown window) {
        Scenario scenario = Scenario.named("window")
                .stacks()
                .rebaseline()
                .phase(Scenarios.phase("p", 300)
                        .every(Duration.ofMillis(300), () -> {
                            slow.set(true);
                            window.invalidate().run();
                        })
                        .invariant("height", window.height()));

        Report report = scenario.run(window.frames());

        assertThat(Scenarios.lastGap(report, "p")).isGreaterThanOrEqualTo(0.6);
        assertThat(report.timeline("p").marks()).last().asString().contains("Windows.work");
        assertThat(report.figure("p", "invariant.height")).isEqualTo(200);
        assertThat(report.result().benchmarks().get(0).id().config()).containsKeys("font", "scale");
        assertThatThrownBy(() -> on(window.thread(), () -> scenario.run(window.frames())))
                .hasMessageContaining("run it on another");
        window.thread().execute(window.hide());
        assertThatThrownBy(() -> scenario.run(window.frames())).hasMessageContaining("not showing");
    }

    private static void work() {
        if (slow.getAndSet(false)) {
            ExecutorTest.stall(600);
        }
    }

    private static <T> T on(Executor thread, Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, thread).join();
    }

    private static final class SwingWindow {
        static Shown open() {
            return on(SwingUtilities::invokeLater, () -> {
                JPanel panel = new JPanel() {
                    @Override
                    protected void paintComponent(Graphics graphics) {
                        work();
                    }
                };
                panel.setPreferredSize(new Dimension(300, 200));
                JFrame frame = new JFrame();
                frame.add(panel);
                frame.pack();
                frame.setVisible(true);
                return new Shown(
                        SwingFrames.of(frame),
                        SwingUtilities::invokeLater,
                        panel::repaint,
                        panel::getHeight,
                        frame::dispose);
            });
        }
    }

    private static final class FxWindow {
        static Shown open() {
            Platform.startup(() -> Platform.setImplicitExit(false));
            return on(Platform::runLater, () -> {
                Pane pane = new Pane() {
                    @Override
                    protected void layoutChildren() {
                        work();
                    }
                };
                Stage stage = new Stage();
                stage.setScene(new Scene(pane, 300, 200));
                stage.show();
                return new Shown(
                        FxFrames.of(stage), Platform::runLater, pane::requestLayout, pane::getHeight, stage::hide);
            });
        }
    }
}

package dev.tare.examples.chat;

import dev.tare.probe.Phase;
import dev.tare.probe.Scenario;
import dev.tare.probe.SwingFrames;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.Robot;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import javax.imageio.ImageIO;

/** The three phases, in a real Swing window. */
final class SwingScenario {
    private final Store store = new Store();
    private final ChatWindow window;
    private int step;

    private SwingScenario(boolean isolated) {
        window = new ChatWindow(store, isolated ? Rows.isolated() : Rows.naive());
        Fixture.messages().forEach(message -> store.dispatch(new Room.Posted(message)));
        window.frame.setVisible(true);
    }

    static void run(Scenario scenario, Options options) throws IOException, AWTException {
        SwingScenario chat = CompletableFuture.supplyAsync(
                        () -> new SwingScenario(options.isolated()), EventQueue::invokeLater)
                .join();
        ChatWindow window = chat.window;
        Duration half = Duration.ofMillis(500);

        scenario.phase(chat.phase("idle scroll", options, false).sweep(2400, 600, window::scrollUp))
                .phase(chat.phase("thinking stationary", options, true).every(half, chat::changeActivity))
                .phase(chat.phase("thinking scroll", options, true)
                        .sweep(2400, 600, window::scrollUp)
                        .every(half, chat::changeActivity))
                .counter(Rows.LAYOUTS)
                .counter(ChatWindow.SCROLLS)
                .counter(Store.PUBLICATIONS)
                .run(SwingFrames.of(window.frame));

        if (options.screenshot() != null) {
            EventQueue.invokeLater(window::scrollToBottom);
            Robot robot = new Robot();
            robot.delay(1000);
            ImageIO.write(
                    robot.createScreenCapture(window.frame.getBounds()),
                    "png",
                    options.screenshot().toFile());
        }
    }

    private Phase phase(String name, Options options, boolean thinking) {
        return Phase.named(name, options.duration())
                .reset(() -> {
                    store.dispatch(new Room.Thinking(thinking));
                    store.publish();
                    window.scrollToBottom();
                })
                .invariant("content height", window::contentHeight);
    }

    private void changeActivity() {
        store.dispatch(Fixture.activity(++step));
    }
}

package dev.tare.examples.chat;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tare.probe.WebPage;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.swing.JFrame;
import javax.swing.JLabel;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("process")
class ChatTest {
    private static final String DISPLAY = System.getProperty("tare.checkout") + "/scripts/with-display";

    @TempDir
    Path folder;

    /** Fails where there is no display, X library or font. */
    static final class AnyWindow {
        public static void main(String[] arguments) {
            JFrame frame = new JFrame();
            frame.add(new JLabel("text"));
            frame.pack();
            frame.dispose();
        }
    }

    @Test
    void theRoomShowsTheLastHundredOfItsMessages() {
        Room room = Room.EMPTY;
        for (Message message : Fixture.messages()) {
            room = room.reduce(new Room.Posted(message));
        }

        assertThat(room.messages()).hasSize(160);
        assertThat(room.shown()).hasSize(100).first().extracting(Message::id).isEqualTo(60);
        assertThat(room.shown().get(0).html()).contains("&lt;b>tags");
        assertThat(room.shown().get(1).html()).contains("<ul>", "<pre>", "<a href", "<em>");
    }

    @Test
    void inSwingBothRenderingsAreAsHighAndOnlyOneLaysOutAgain() throws Exception {
        requires(java(DISPLAY, false, AnyWindow.class) == 0, "the Swing chat needs a display or Xvfb, and fonts");
        compareRenderings(DISPLAY, "--seconds", "1");
    }

    @Test
    void soItIsInAWebPage() throws Exception {
        requires(WebPage.installedChromium().isPresent(), "the web chat needs chromium on PATH");
        compareRenderings("env", "--web", "--seconds", "1");
    }

    private void compareRenderings(String launcher, String... options) throws Exception {
        List<Double> heights = figures(launcher, "naive", options, "invariant.content height");
        assertThat(heights.get(0)).isGreaterThan(10_000).isLessThan(heights.get(1));
        assertThat(figures("counter.row layouts")).anyMatch(layouts -> layouts > 0);

        assertThat(figures(launcher, "isolated", options, "invariant.content height"))
                .isEqualTo(heights);
        assertThat(figures("counter.row layouts")).containsExactly(0.0, 0.0, 0.0);
    }

    private List<Double> figures(String launcher, String rendering, String[] options, String metric) throws Exception {
        List<String> arguments = new ArrayList<>(List.of(options));
        arguments.add(rendering);
        int status = java(launcher, rendering.equals("naive"), ChatBench.class, arguments.toArray(String[]::new));
        assertThat(status).as(Files.readString(folder.resolve("log"))).isZero();
        return figures(metric);
    }

    private List<Double> figures(String metric) throws Exception {
        return Pattern.compile(Pattern.quote(metric) + "\":\\{\"value\":([\\d.]+)")
                .matcher(Files.readString(folder.resolve("log")))
                .results()
                .map(found -> Double.valueOf(found.group(1)))
                .toList();
    }

    private int java(String launcher, boolean rebaseline, Class<?> main, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(launcher, System.getProperty("java.home") + "/bin/java"));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment().put("TARE_REBASELINE", String.valueOf(rebaseline));
        Process child = builder.redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile())
                .start();
        if (!child.waitFor(5, MINUTES)) {
            child.descendants().forEach(ProcessHandle::destroy);
            child.destroy();
        }
        return child.waitFor();
    }

    /** Under CI=true the test goes on, and fails. */
    private static void requires(boolean present, String what) {
        if (!present) {
            System.err.println("SKIPPED unless CI=true: " + what);
        }
        assumeTrue(present || "true".equals(System.getenv("CI")), what);
    }
}

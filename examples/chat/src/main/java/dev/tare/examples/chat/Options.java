package dev.tare.examples.chat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import org.jspecify.annotations.Nullable;

/** The command line of {@code examples/chat/run}. */
record Options(
        boolean isolated,
        boolean web,
        Duration duration,
        Path baselines,
        @Nullable Path screenshot) {
    static final String USAGE = "run [--web] [--seconds N] [--baselines DIR] [--screenshot PNG] naive|isolated";

    /** Throws {@link IllegalArgumentException}. */
    static Options parse(String... arguments) {
        String rendering = "";
        boolean web = false;
        Duration duration = Duration.ofSeconds(12);
        Path baselines = Path.of("tare-baselines");
        Path screenshot = null;
        for (Queue<String> rest = new ArrayDeque<>(List.of(arguments)); !rest.isEmpty(); ) {
            String word = rest.remove();
            switch (word) {
                case "naive", "isolated" -> rendering = word;
                case "--web" -> web = true;
                case "--seconds" ->
                    duration = Duration.ofMillis(Math.round(1000 * Double.parseDouble(value(word, rest))));
                case "--baselines" -> baselines = Path.of(value(word, rest));
                case "--screenshot" -> screenshot = Path.of(value(word, rest));
                default -> throw new IllegalArgumentException("unknown argument '" + word + "'");
            }
        }
        if (rendering.isEmpty() || duration.toMillis() < 1) {
            throw new IllegalArgumentException(rendering.isEmpty() ? "name a rendering" : "--seconds must be above 0");
        }
        return new Options(rendering.equals("isolated"), web, duration, baselines, screenshot);
    }

    private static String value(String option, Queue<String> rest) {
        if (rest.isEmpty()) {
            throw new IllegalArgumentException(option + " needs a value");
        }
        return rest.remove();
    }
}

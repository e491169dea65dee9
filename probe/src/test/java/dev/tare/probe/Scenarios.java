package dev.tare.probe;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.io.TempDir;

/** Scenarios whose files and log stay within the test. */
abstract class Scenarios {
    @TempDir
    Path folder;

    final ByteArrayOutputStream log = new ByteArrayOutputStream();

    Scenario scenario(Phase... phases) {
        Scenario scenario = Scenario.named("test")
                .frameRate(50)
                .saveIn(folder)
                .baselines(folder.resolve("baselines"))
                .logTo(new PrintStream(log, true, UTF_8));
        List.of(phases).forEach(scenario::phase);
        return scenario;
    }

    static Phase phase(String name, long millis) {
        return Phase.named(name, Duration.ofMillis(millis));
    }

    static double lastGap(Report report, String phase) {
        return report.timeline(phase).gap(report.timeline(phase).size() - 1);
    }

    static List<Double> gaps(Report report, String phase) {
        return IntStream.range(0, report.timeline(phase).size())
                .mapToObj(report.timeline(phase)::gap)
                .toList();
    }

    /** Skips the test, except where everything is meant to be installed. */
    static void lacking(String what) {
        if ("true".equals(System.getenv("CI"))) {
            Assertions.fail(what);
        }
        System.err.println("SKIPPED: " + what);
        abort(what);
    }
}

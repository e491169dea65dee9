package dev.tare.probe;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.Json;
import dev.tare.core.file.OutputFile;
import dev.tare.core.file.Redaction;
import dev.tare.core.file.ResultFile;
import dev.tare.core.host.Git;
import dev.tare.core.host.Machines;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Environment;
import dev.tare.core.model.PhaseMetrics;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Timeline;
import dev.tare.core.text.Escapes;
import dev.tare.core.text.Numbers;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The result file and the log of one run. It is opened before the run, so that an unwritable folder fails early. */
final class ScenarioOutput implements AutoCloseable {
    private static final int LONGEST_FILE_NAME = 60;
    private static final int FRAMES_LOGGED = 24;
    private static final int STACKS_LOGGED = 3;
    private static final String TOOLCHAIN = "java " + Runtime.version();

    private final String scenario;
    private final PrintStream log;
    private final Path here = Path.of("").toAbsolutePath();
    private final Environment environment;
    private final Artifacts artifacts;

    ScenarioOutput(String scenario, @Nullable Path folder, PrintStream log) throws IOException {
        this.scenario = scenario;
        this.log = log;
        environment = new Environment(
                Instant.now().truncatedTo(ChronoUnit.SECONDS),
                requireNonNullElse(ScenarioOutput.class.getPackage().getImplementationVersion(), "unpackaged"),
                List.of(),
                Git.state(here, ProcessBuilder::new).orElse(null),
                Machines.describe(),
                null);
        artifacts = Artifacts.claim(
                requireNonNullElse(folder, Artifacts.DEFAULT_FOLDER),
                folder == null,
                environment.date(),
                fileName(scenario));
    }

    static String fileName(String name) {
        String safe = name.replaceAll("[^A-Za-z0-9_-]+", "-");
        return safe.substring(0, Math.min(safe.length(), LONGEST_FILE_NAME));
    }

    /** The log comes first, so that it has the figures even if the disk is full. Its last line is the file's path. */
    Report publish(List<Benchmark> phases, List<String> caveats) throws IOException {
        Result result = redaction()
                .apply(Result.EMPTY
                        .withEnvironment(environment)
                        .withSources(
                                List.of(new Source(scenario, "probe", Map.of(Source.TOOLCHAIN, TOOLCHAIN), "runs")))
                        .withSamples(null, phases)
                        .noting(caveats));
        for (Benchmark phase : result.benchmarks()) {
            log.println("TARE_JSON " + line(phase, result.notes()));
        }
        Report report = new Report(result, artifacts.file(Artifacts.RESULT));
        result.benchmarks().forEach(phase -> summarise(phase, report));
        result.notes().forEach(caveat -> log.println("note: " + Escapes.line(caveat)));
        artifacts.makeFolder();
        OutputFile.replace(report.file(), stream -> ResultFile.write(result, stream));
        log.println(report.file());
        log.flush();
        return report;
    }

    @Override
    public void close() throws IOException {
        artifacts.close();
    }

    private Redaction redaction() {
        return new Redaction(
                Git.root(here).map(Path::toString).stream().toList(),
                Stream.of(System.getenv("HOME"), System.getProperty("user.home"))
                        .filter(home -> home != null && Path.of(home).isAbsolute())
                        .toList());
    }

    private static String line(Benchmark phase, List<String> caveats) throws IOException {
        ByteArrayOutputStream line = new ByteArrayOutputStream();
        Json.line(line, json -> {
            json.field("name", phase.id().name());
            json.field("labels", phase.id().labels());
            json.field("config", phase.id().config());
            json.field("toolchain", TOOLCHAIN);
            json.optional("failure", phase.reason());
            json.optional("caveats", caveats.isEmpty() ? null : caveats);
            json.object(
                    "metrics",
                    () -> phase.metrics()
                            .forEach((name, metric) -> json.object(name, () -> {
                                json.field("value", metric.median());
                                json.field("unit", metric.unit().symbol());
                                json.field("better", metric.unit().better());
                                json.optional("exact", metric.unit().exact() ? true : null);
                            })));
        });
        return line.toString(US_ASCII).strip();
    }

    private void summarise(Benchmark phase, Report report) {
        Timeline timeline = phase.timeline();
        if (timeline == null) {
            return;
        }
        String name = phase.id().name();
        log.println(Escapes.line(scenario + ", " + name) + ": p95 " + millis(report.figure(name, PhaseMetrics.P95))
                + ", p99 " + millis(report.figure(name, PhaseMetrics.P99)) + ", "
                + Numbers.plain(report.figure(name, PhaseMetrics.OVER_50_MS)) + " of " + timeline.size()
                + " gaps over 50 ms");
        timeline.marks().stream()
                .filter(mark -> !mark.stack().isEmpty())
                .sorted(Comparator.comparingDouble(mark -> -timeline.gap(mark.gap())))
                .limit(STACKS_LOGGED)
                .forEach(mark -> {
                    log.println("  " + millis(timeline.gap(mark.gap())) + " from "
                            + Numbers.fixed(timeline.start(mark.gap()), 2) + " s");
                    mark.stack().stream()
                            .limit(FRAMES_LOGGED)
                            .forEach(frame -> log.println("    at " + Escapes.line(frame)));
                    if (mark.stack().size() > FRAMES_LOGGED) {
                        log.println("    and " + (mark.stack().size() - FRAMES_LOGGED) + " more, which the result has");
                    }
                });
    }

    private static String millis(double seconds) {
        return Numbers.fixed(1000 * seconds, 1) + " ms";
    }
}

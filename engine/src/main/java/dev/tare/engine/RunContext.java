package dev.tare.engine;

import static dev.tare.core.experiment.Settings.ALLOW_DIFFERENT;
import static dev.tare.core.experiment.Settings.ALLOW_SHARED;
import static dev.tare.core.experiment.Settings.OVERLAY;
import static dev.tare.core.experiment.Settings.REBUILD;
import static dev.tare.core.experiment.Settings.SEED;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.Artifacts;
import dev.tare.core.host.Machines;
import dev.tare.core.model.Environment;
import dev.tare.core.model.Result;
import dev.tare.process.command.EnvSetting;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.git.GitRepository;
import dev.tare.process.host.LoadMeter;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What one run of an experiment has from its caller. The names of its files are its own until this is closed. */
public final class RunContext implements AutoCloseable {
    private static final int LONGEST_FILE_NAME = 40;

    public final Workspace workspace;
    public final Cancellation cancellation;
    public final RunListener listener;
    public final Output output;
    public final ProcessRunner runner;
    private final Startup.Ready ready;
    private final Instant began = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    private final @Nullable List<String> typed;
    private @Nullable Artifacts artifacts;

    /**
     * Where the caller will put things.
     *
     * @param folder for the result and the files beside it; null for the default
     * @param saves false to keep no file
     * @param exports by their option, the files that the caller will write, and that so must not be inputs
     * @param descriptor 1 or 2, for what commands print
     */
    public record Output(@Nullable Path folder, boolean saves, Map<String, Path> exports, int descriptor) {}

    /** The timed part of an experiment. */
    public interface Measuring {
        Result measure() throws IOException;
    }

    /** The command line is the one that the user typed, for the record; null if a program made the experiment. */
    public RunContext(
            Workspace workspace,
            Startup startup,
            Cancellation cancellation,
            RunListener listener,
            Output output,
            @Nullable List<String> typed) {
        this.workspace = workspace;
        this.cancellation = cancellation;
        this.listener = listener;
        this.output = output;
        this.typed = typed;
        ready = startup.await();
        runner = new ProcessRunner(ready.launcher(), cancellation);
    }

    public static long randomSeed() {
        return ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);
    }

    public static long seed(Experiment experiment) {
        return requireNonNullElse(experiment.find(SEED), randomSeed());
    }

    /** As it was before the run wrote anything; null outside git. */
    public Environment.@Nullable Checkout checkout() {
        return ready.checkout();
    }

    /** Null until names have been claimed, and when nothing is saved. */
    public @Nullable Artifacts artifacts() {
        return artifacts;
    }

    /** Claims names for the run's files, unless nothing is saved. An experiment that starts over keeps its claim. */
    public @Nullable Artifacts claim(String name) {
        if (artifacts == null && output.saves()) {
            artifacts = workspace.claim(output.folder(), began, name);
        }
        return artifacts;
    }

    /** Names the files after a command's program, which says what was measured without giving away its arguments. */
    public @Nullable Artifacts claimFor(String command) {
        String name = command.strip().split("\\s", 2)[0].replaceFirst("=.*", "");
        name = name.substring(name.lastIndexOf('/') + 1).replaceAll("[^A-Za-z0-9._-]", "");
        return claim(name.isEmpty() ? "run" : name.substring(0, Math.min(name.length(), LONGEST_FILE_NAME)));
    }

    /** Runs the measurement, and returns its result with its conditions and without private folders. */
    public Result record(Experiment experiment, Measuring measuring) throws IOException {
        LoadMeter meter = new LoadMeter();
        Result result = measuring.measure();
        Environment environment = environment(experiment, meter.read().orElse(null));
        return workspace.redaction().apply(result.withEnvironment(environment).noting(runner.finish()));
    }

    /** Not yet redacted. */
    public Environment environment(Experiment experiment, Environment.@Nullable Load load) {
        Experiment recorded = EnvSetting.withoutValues(experiment);
        return new Environment(
                began,
                Workspace.tareVersion(),
                typed == null ? recorded.commandLine() : EnvSetting.withoutValues(typed, experiment),
                checkout(),
                Machines.describe(),
                load,
                null,
                recorded);
    }

    public SideBuilder openSides(Experiment experiment, GitRepository repository, Consumer<String> progress)
            throws IOException {
        return new SideBuilder(
                repository,
                new SideBuilder.Options(
                        experiment.get(OVERLAY).stream().map(Path::of).toList(),
                        experiment.get(REBUILD),
                        experiment.get(ALLOW_SHARED),
                        experiment.get(ALLOW_DIFFERENT).stream().map(Path::of).toList()),
                runner,
                workspace.caches(),
                progress);
    }

    @Override
    public void close() throws IOException {
        runner.finish(); // in case the run ended with an exception
        if (artifacts != null) {
            artifacts.close();
        }
    }
}

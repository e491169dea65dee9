package dev.tare.engine.suite;

import static dev.tare.core.experiment.Settings.PROFILE;
import static java.util.stream.Collectors.joining;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.ExperimentKind;
import dev.tare.core.file.Artifacts;
import dev.tare.core.file.ExperimentJson;
import dev.tare.core.file.Folders;
import dev.tare.core.model.Result;
import dev.tare.engine.RunContext;
import dev.tare.formats.read.ResultReader;
import java.io.File;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Measures each entry of a suite in a tare of its own, which behaves and prints as if it had been typed. A JVM cannot
 * change its folder, and no entry should inherit another's heap or children.
 */
final class EntryProcess {
    /** Rarely enough not to be felt beside a timed run. */
    private static final long HEED_MILLIS = 200;

    private final RunContext context;
    private final boolean quiet;
    private final @Nullable Artifacts artifacts;

    /** The result is null if the child stopped before it had one. */
    record Exited(int status, @Nullable Result result) {}

    /**
     * @param quiet whether to leave out the figures
     * @param artifacts where entries keep files of their own, such as logs; null to keep none
     */
    EntryProcess(RunContext context, boolean quiet, @Nullable Artifacts artifacts) {
        this.context = context;
        this.quiet = quiet;
        this.artifacts = artifacts;
    }

    Exited measure(Experiment experiment, Path folder) throws IOException {
        Path scratch = Files.createTempDirectory("tare");
        try {
            Path result = scratch.resolve(Artifacts.RESULT);
            boolean hasFiles = experiment.kind() == ExperimentKind.TIME || experiment.has(PROFILE);
            List<String> options = new ArrayList<>(ExperimentJson.arguments(experiment));
            options.add("--export-result=" + result);
            options.add(
                    artifacts != null && hasFiles
                            ? "--out=" + artifacts.file(Artifacts.ENTRIES).toAbsolutePath()
                            : "--no-save");
            // With --json, a tool keeps its standard output clear of all else.
            boolean silenced = quiet || context.output.descriptor() != 1;
            if (silenced) {
                options.add("--json");
            }
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.concat(self(), options.stream()).toList())
                    .directory(folder.toFile())
                    .inheritIO()
                    .redirectOutput(silenced ? ProcessBuilder.Redirect.DISCARD : ProcessBuilder.Redirect.INHERIT);
            if (!folder.equals(context.workspace.absolute())) { // as UserEnvironment reads it
                builder.environment().put("PWD", folder.toString());
                builder.environment().computeIfPresent("TARE_OUTER_PWD", (name, old) -> "=" + folder);
            }
            int status = await(builder.start());
            if (!quiet) {
                context.listener.say("");
            }
            return new Exited(status, Files.exists(result) ? ResultReader.read(result) : null);
        } finally {
            Folders.delete(scratch);
        }
    }

    /** A signal is passed on, once, and the tool then gets the time that its cleanup takes. */
    private int await(Process tool) throws IOException {
        try {
            while (!tool.waitFor(HEED_MILLIS, TimeUnit.MILLISECONDS)) {
                if (context.cancellation.isRequested()) {
                    tool.destroy();
                    break;
                }
            }
            int status = tool.waitFor();
            if (status > 128) { // Ctrl-C may have reached it first
                context.cancellation.isImminent();
            }
            return status;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IOException("interrupted", e);
        }
    }

    /** The command that starts this same tare, from any folder. */
    private static Stream<String> self() {
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator, -1))
                .map(entry -> Path.of(entry).toAbsolutePath().toString())
                .collect(joining(File.pathSeparator));
        return Stream.of(
                        List.of(Path.of(System.getProperty("java.home"), "bin", "java")
                                .toString()),
                        ManagementFactory.getRuntimeMXBean().getInputArguments(),
                        List.of("-cp", classPath, ExperimentJson.MAIN_CLASS))
                .flatMap(List::stream);
    }
}

package dev.tare.cli;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.process.command.Job;
import dev.tare.process.command.Runner;
import dev.tare.process.revision.Repository;
import dev.tare.process.revision.Workshop;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How revisions are made ready. */
final class BuildOptions {
    @Option(names = "--build", paramLabel = "COMMAND", description = "Run once in each revision before measuring it.")
    @Nullable
    String build;

    @Option(
            names = "--overlay",
            paramLabel = "PATH",
            description =
                    "Use the working tree's file or folder in every revision, as for a benchmark that is newer. Repeatable.")
    List<Path> overlays = new ArrayList<>();

    @Option(names = "--rebuild", description = "Check out and build again, even where an earlier run has.")
    boolean rebuild;

    @Option(names = "--allow-shared", description = "Measure although the revisions seem to share their code.")
    boolean allowShared;

    boolean isGiven() {
        return build != null || !overlays.isEmpty() || rebuild || allowShared;
    }

    static Path caches(Console console) {
        String xdg = console.variable("XDG_CACHE_HOME");
        return (xdg.startsWith("/")
                        ? Path.of(xdg)
                        : Path.of(console.variables().getOrDefault("HOME", System.getProperty("user.home")), ".cache"))
                .resolve("tare");
    }

    Workshop open(Repository repository, List<Job> jobs, Runner runner, Console console, boolean quiet) {
        Path caches = caches(console);
        try {
            return new Workshop(
                    repository,
                    new Workshop.Recipe(build, overlays, rebuild, !allowShared),
                    jobs,
                    runner,
                    caches,
                    step -> console.err().print(quiet ? "" : Escapes.line(step) + "\n"));
        } catch (IOException e) {
            throw new UsageException(
                    "cannot keep checkouts in " + caches + ": " + OutputFile.describe(e),
                    "choose another folder with XDG_CACHE_HOME");
        }
    }
}

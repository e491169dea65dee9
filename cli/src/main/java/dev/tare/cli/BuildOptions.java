package dev.tare.cli;

import dev.tare.core.text.Escapes;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.git.GitRepository;
import dev.tare.process.revision.SideBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** How sides are made ready. */
@HelpSection(HelpSection.Heading.REVISIONS)
final class BuildOptions {
    @Option(
            names = "--build",
            paramLabel = "COMMAND",
            description =
                    "Run in a snapshot of each revision, and of the working tree, before measuring it. Takes {VAR}.")
    @Nullable
    String build;

    @Option(
            names = "--overlay",
            paramLabel = "PATH",
            description =
                    "Give every side the working tree's file or folder: a newer benchmark, or something that git ignores, such as node_modules. Repeatable.")
    List<Path> overlays = new ArrayList<>();

    @Option(names = "--rebuild", description = "Check out and build from nothing, even where an earlier run has.")
    boolean rebuild;

    @Option(
            names = "--allow-shared",
            description = "Measure although the sides were seen to share their code or a server.")
    boolean allowShared;

    @Option(
            names = "--allow-different",
            paramLabel = "PATH",
            description = "Let each side read its own version of this data, although the code differs too. Repeatable.")
    List<Path> allowDifferent = new ArrayList<>();

    boolean isGiven() {
        return build != null || !overlays.isEmpty() || rebuild || allowShared || !allowDifferent.isEmpty();
    }

    static Path caches(Console console) {
        String xdg = console.variable("XDG_CACHE_HOME");
        return (xdg.startsWith("/")
                        ? Path.of(xdg)
                        : Path.of(console.variables().getOrDefault("HOME", System.getProperty("user.home")), ".cache"))
                .resolve("tare");
    }

    SideBuilder open(GitRepository repository, ProcessRunner runner, Console console, boolean quiet)
            throws IOException {
        return new SideBuilder(
                repository,
                new SideBuilder.Options(overlays, rebuild, allowShared, allowDifferent),
                runner,
                caches(console),
                step -> console.err().print(quiet ? "" : Escapes.line(step) + "\n"));
    }
}

package dev.tare.cli;

import static java.util.stream.Collectors.joining;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.Folders;
import dev.tare.core.model.UsageException;
import dev.tare.core.text.Escapes;
import dev.tare.evidence.suite.Step;
import dev.tare.evidence.suite.SuiteRun;
import dev.tare.evidence.suite.Tools;
import dev.tare.formats.read.ResultReader;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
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
final class EntryProcess implements SuiteRun.Measurer {
    /** Rarely enough not to be felt beside a timed run. */
    private static final long HEED_MILLIS = 200;

    private final Console console;
    private final int people;
    private final boolean quiet;
    private final @Nullable Artifacts artifacts;

    /**
     * @param people the descriptor for what is meant for them
     * @param quiet whether to leave out the figures
     * @param artifacts where entries keep files of their own, such as logs; null to keep none
     */
    EntryProcess(Console console, int people, boolean quiet, @Nullable Artifacts artifacts) {
        this.console = console;
        this.people = people;
        this.quiet = quiet;
        this.artifacts = artifacts;
    }

    @Override
    public void begin(Step step, boolean building) {
        Screen screen = console.screen(people, Style.AUTO);
        console.stream(people).println(screen.paint(Screen.Ink.BOLD, screen.spell("== " + step.name())));
        step.caveats()
                .forEach(caveat -> console.stream(people)
                        .print(TerminalReport.labelled(screen, Screen.Ink.YELLOW, "note", caveat)));
        if (building) {
            console.err().println(Escapes.line("building: " + step.build().orElseThrow()));
        }
    }

    @Override
    public SuiteRun.Measured measure(Step step, Path folder) throws IOException {
        Path scratch = Files.createTempDirectory("tare");
        try {
            Path result = scratch.resolve(Artifacts.RESULT);
            boolean hasFiles = step.invocation().tool().equals(Tools.TIME)
                    || step.invocation().has("profile");
            List<String> options = new ArrayList<>(List.of(
                    "--export-result=" + result,
                    artifacts != null && hasFiles
                            ? "--out=" + artifacts.file(SuiteRun.FILES).toAbsolutePath()
                            : "--no-save"));
            // With --json, a tool keeps its standard output clear of all else.
            boolean silenced = quiet || people != Console.OUT;
            if (silenced) {
                options.add("--json");
            }
            ProcessBuilder builder = new ProcessBuilder(
                            Stream.concat(self(), step.invocation().arguments(options).stream())
                                    .toList())
                    .directory(folder.toFile())
                    .inheritIO()
                    .redirectOutput(silenced ? ProcessBuilder.Redirect.DISCARD : ProcessBuilder.Redirect.INHERIT);
            if (!folder.equals(Path.of("").toAbsolutePath())) { // as UserEnvironment reads it
                builder.environment().put("PWD", folder.toString());
                builder.environment().computeIfPresent("TARE_OUTER_PWD", (name, old) -> "=" + folder);
            }
            int status = await(builder.start());
            console.stream(people).print(quiet ? "" : "\n");
            return new SuiteRun.Measured(status, Files.exists(result) ? ResultReader.read(result) : null);
        } finally {
            Folders.delete(scratch);
        }
    }

    @Override
    public int refuse(UsageException why) {
        console.error(String.valueOf(why.getMessage()), why.hint());
        return ExitStatus.USAGE;
    }

    @Override
    public boolean isCancelled() {
        return console.cancellation().isRequested();
    }

    /** A signal is passed on, once, and the tool then gets the time that its cleanup takes. */
    private int await(Process tool) throws IOException {
        try {
            while (!tool.waitFor(HEED_MILLIS, TimeUnit.MILLISECONDS)) {
                if (isCancelled()) {
                    tool.destroy();
                    break;
                }
            }
            int status = tool.waitFor();
            if (status > 128) { // Ctrl-C may have reached it first
                console.cancellation().isImminent();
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
                        List.of("-cp", classPath, Main.class.getName()))
                .flatMap(List::stream);
    }
}

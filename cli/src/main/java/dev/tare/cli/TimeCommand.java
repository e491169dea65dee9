package dev.tare.cli;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.Folders;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.formats.timing.TimeSummary;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.command.ProgramLookup;
import dev.tare.report.Screen;
import dev.tare.report.TerminalReport;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code tare time}. */
@Command(
        name = "time",
        footer = {"", "Example:", "  tare time --name build -- make -j4"},
        description = "Run one command a fixed number of times, and keep every run's output.")
final class TimeCommand implements Tare.Subcommand {
    private static final Pattern NAME = Pattern.compile("[A-Za-z0-9._-]{1,200}");

    @Option(
            names = "--name",
            required = true,
            paramLabel = "NAME",
            description = "Names the files: letters, digits and . _ -")
    String name = "";

    @Option(
            names = "--runs",
            paramLabel = "N",
            converter = Values.PositiveCount.class,
            description = "Measured runs (default: 10).")
    int runs = 10;

    @Option(
            names = {"--warmups", "--warmup"},
            paramLabel = "N",
            converter = Values.Count.class,
            description = "Runs before those, which are saved but not counted (default: 0).")
    int warmups;

    @Option(
            names = "--bin",
            paramLabel = "PROGRAM",
            description = "The program to run; without this, the first of ARGS.")
    @Nullable
    String program;

    @Option(names = "--allow-failures", description = "Exit with status 0 although measured runs failed.")
    boolean allowFailures;

    @Option(names = "--timeout", paramLabel = "TIME", description = "End a run that takes longer; it has then failed.")
    @Nullable
    Duration timeout;

    @Option(names = "--log-root", paramLabel = "DIR", description = "The same as --out.")
    @Nullable
    Path logRoot;

    @Mixin
    SaveOptions save = new SaveOptions();

    @Parameters(paramLabel = "ARGS", description = "After --, the command. It runs without a shell.")
    List<String> given = new ArrayList<>();

    private final Preparation preparation = new Preparation();

    @Override
    public void anticipate() {
        preparation.start();
    }

    @Override
    public int run(List<String> arguments, Console console) throws IOException {
        List<String> command = command();
        Preparation.Ready ready = preparation.await();
        Recorder recorder = new Recorder(console, ready.checkout());
        ProcessRunner runner = new ProcessRunner(ready.launcher(), console.cancellation());

        List<Export> exports = save.documents.and(List.of(), console);
        new Targets(List.of()).add(exports);
        // Even when nothing is kept, the output has to go somewhere to be read.
        Path scratch = save.noSave ? Files.createTempDirectory("tare") : null;
        Path folder = Stream.of(scratch, logRoot, save.folder)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        try (Artifacts artifacts = SaveOptions.claim(folder, recorder.began(), name)) {
            int people = exports.stream().anyMatch(Export::usesStandardOutput) ? Console.ERR : Console.OUT;
            Screen screen = console.screen(people, Style.AUTO);
            PrintStream out = console.stream(people);
            LoggedCommand subject = new LoggedCommand(
                    name, command, timeout, runner, artifacts, line -> out.println(screen.spell(line)));
            Scheduler scheduler = new Scheduler(
                    Plan.exactly(runs, warmups),
                    new LimitOptions().seed(),
                    System::nanoTime,
                    new LiveProgress(console, Style.BASIC, true));
            Result result = recorder.record(
                    arguments,
                    () -> subject.withFailures(scheduler.measure(List.of(Group.of(subject))), allowFailures),
                    runner::finish);

            TimeSummary summary = subject.summary(given);
            Path summaryFile = artifacts.file("summary.json");
            exports.addAll(
                    0,
                    List.of(
                            SaveOptions.resultIn(artifacts),
                            new Export(
                                    "--out",
                                    summaryFile.toString(),
                                    (figures, stream) -> summary.write(figures, recorder.redaction(), stream))));
            boolean ok = Export.writeAll(exports, result, console)
                    && (result.allOk() || (allowFailures && summary.runs() == runs));
            out.print("\n" + new TerminalReport(result, screen).figures(new TerminalReport.Layout(null, false)));
            console.err().print(new TerminalReport(result, console.screen(Console.ERR, Style.AUTO)).failures());
            if (scratch == null) {
                out.println(summaryFile);
            }
            return ok ? ExitStatus.MEASURED : ExitStatus.FAILED;
        } finally {
            if (scratch != null) {
                Folders.delete(scratch);
            }
        }
    }

    private List<String> command() {
        if (!NAME.matcher(name).matches()) {
            throw new UsageException(
                    "--name may have only letters, digits and . _ - (at most 200), not '" + name + "'");
        }
        if (logRoot != null && save.folder != null) {
            throw new UsageException("--log-root and --out are the same option; give one");
        }
        List<String> command =
                Stream.concat(Stream.ofNullable(program), given.stream()).toList();
        if (command.isEmpty()) {
            throw new UsageException(
                    "there is no command to run", "put it after --, as in: tare time --name list -- ls -l");
        }
        ProgramLookup.requireStartable(command.getFirst());
        return command;
    }
}

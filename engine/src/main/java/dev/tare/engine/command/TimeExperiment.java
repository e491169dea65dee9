package dev.tare.engine.command;

import static dev.tare.core.experiment.Settings.ALLOW_FAILURES;
import static dev.tare.core.experiment.Settings.ARGS;
import static dev.tare.core.experiment.Settings.BIN;
import static dev.tare.core.experiment.Settings.NAME;
import static dev.tare.core.experiment.Settings.RUNS;
import static dev.tare.core.experiment.Settings.TIMEOUT;
import static dev.tare.core.experiment.Settings.WARMUP;
import static java.util.Objects.requireNonNullElse;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.file.Artifacts;
import dev.tare.core.file.Folders;
import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Result;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.engine.OutputFiles;
import dev.tare.engine.RunContext;
import dev.tare.engine.RunOutcome;
import dev.tare.evidence.suite.Privacy;
import dev.tare.formats.timing.TimeSummary;
import dev.tare.process.command.ProgramLookup;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;

/** Runs one command a fixed number of times, and keeps every run's output and a summary. */
public final class TimeExperiment {
    private static final int DEFAULT_RUNS = 10;

    private TimeExperiment() {}

    public static RunOutcome run(Experiment experiment, RunContext context) throws IOException {
        String name = experiment.get(NAME);
        if (!name.matches("[A-Za-z0-9._-]{1,200}")) {
            throw new UsageException(
                    "--name may have only letters, digits and . _ - (at most 200), not '" + name + "'");
        }
        if (!experiment.has(BIN, ARGS)) {
            throw new UsageException(
                    "there is no command to run", "put it after --, as in: tare time --name list -- ls -l");
        }
        ProgramLookup.requireStartable(experiment.wordsOf(BIN, ARGS).getFirst());
        new OutputFiles(List.of()).add(context.output.exports());
        Artifacts kept = context.claim(name);
        if (kept != null) {
            return run(experiment, context, kept);
        }
        // Even when nothing is kept, the output has to go somewhere to be read.
        Path scratch = Files.createTempDirectory("tare");
        try (Artifacts artifacts = context.workspace.claim(scratch, Instant.now(), name)) {
            RunOutcome measured = run(experiment, context, artifacts);
            return new RunOutcome(measured.result(), measured.ok(), List.of());
        } finally {
            Folders.delete(scratch);
        }
    }

    private static RunOutcome run(Experiment experiment, RunContext context, Artifacts artifacts) throws IOException {
        int runs = requireNonNullElse(experiment.find(RUNS), DEFAULT_RUNS);
        context.listener.othersWillPrint();
        LoggedCommand subject = new LoggedCommand(
                experiment.get(NAME),
                experiment.wordsOf(BIN, ARGS),
                experiment.find(TIMEOUT),
                context.runner,
                artifacts,
                context.listener::say);
        Scheduler scheduler = new Scheduler(
                Plan.exactly(runs, experiment.get(WARMUP)),
                RunContext.randomSeed(),
                System::nanoTime,
                context.listener);
        Result result = context.record(
                experiment,
                () -> subject.withFailures(
                        scheduler.measure(List.of(Group.of(subject))), experiment.get(ALLOW_FAILURES)));
        TimeSummary summary = subject.summary(experiment.get(ARGS));
        Path file = artifacts.file("summary.json");
        try {
            Privacy privacy = context.workspace.privacy(result);
            artifacts.makeFolder();
            OutputFile.replace(
                    file, stream -> summary.write(result, privacy::apply, context.workspace.redaction(), stream));
        } catch (IOException e) {
            context.listener.failed("cannot write " + file + ": " + OutputFile.describe(e), null);
            return new RunOutcome(result, false, List.of());
        }
        // Failures may be allowed, but a command that could not be run at all is not one of them.
        return new RunOutcome(result, result.allOk() || summary.runs() >= runs, List.of(file));
    }
}

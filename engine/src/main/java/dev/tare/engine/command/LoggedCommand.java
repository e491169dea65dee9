package dev.tare.engine.command;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.Artifacts;
import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.formats.timing.SelfReport;
import dev.tare.formats.timing.TimeSummary;
import dev.tare.process.command.OutputTail;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The subject of {@code tare time}: keeps each run's output, and goes on after a failure without counting it. */
final class LoggedCommand implements Subject {
    private final Identity identity;
    private final List<String> arguments;
    private final @Nullable Duration timeout;
    private final ProcessRunner runner;
    private final Artifacts artifacts;
    private final Consumer<String> log;
    private final List<TimeSummary.Failure> failures = new ArrayList<>();
    private int runs;
    private int warmups;

    /** The log gets one line after each run. */
    LoggedCommand(
            String name,
            List<String> arguments,
            @Nullable Duration timeout,
            ProcessRunner runner,
            Artifacts artifacts,
            Consumer<String> log) {
        this.identity = Identity.ofCommand(name, Map.of(), String.join(" ", arguments));
        this.arguments = arguments;
        this.timeout = timeout;
        this.runner = runner;
        this.artifacts = artifacts;
        this.log = log;
    }

    @Override
    public Identity identity() {
        return identity;
    }

    @Override
    public Outcome run(Turn turn) {
        try {
            return run(turn, turn.kind() == Turn.Kind.WARMUP ? "warmup" : "run");
        } catch (IOException e) {
            return new Outcome.Dropped(Status.FAILED, "could not be run: " + OutputFile.describe(e));
        }
    }

    /** The command is the arguments as the user gave them, which leave out a program named by {@code --bin}. */
    TimeSummary summary(List<String> command) {
        String program = arguments.getFirst();
        return new TimeSummary(
                identity.name(),
                artifacts.stamp(),
                program.substring(program.lastIndexOf('/') + 1),
                command,
                runs,
                warmups,
                artifacts.file("run-*.json").toString(),
                artifacts.file("warmup-*.json").toString(),
                List.copyOf(failures));
    }

    /** Adds the failed runs to the result: as the benchmark's failure, or as a caveat if they are allowed. */
    Result withFailures(Result result, boolean allowed) {
        if (failures.isEmpty()) {
            return result;
        }
        String reason = failures.size() + " of " + Numbers.count(runs, "run")
                + " failed, and the figures leave those out. The first "
                + failures.getFirst().reason();
        Benchmark benchmark = result.benchmarks().getFirst();
        boolean stands = allowed && benchmark.isOk();
        return stands
                ? result.noting(List.of(reason))
                : result.withSamples(result.measurement(), List.of(benchmark.withStatus(Status.FAILED, reason)));
    }

    private Outcome run(Turn turn, String kind) throws IOException {
        Path output = artifacts.file(kind + "-" + (turn.number() + 1) + ".json");
        Path errors = artifacts.file(kind + "-" + (turn.number() + 1) + ".stderr");
        artifacts.makeFolder();
        Exit exit = runner.runMeasured(
                identity.name(),
                new Invocation(
                        arguments,
                        ProcessRunner.variables(turn),
                        null,
                        new OutputTarget.ToFile(output),
                        new OutputTarget.ToFile(errors)),
                timeout);
        String lastWords = OutputTail.of(errors);
        if (errors.toFile().length() == 0) {
            Files.deleteIfExists(errors);
        }
        if (exit == Exit.Ended.CANCELLED) {
            return new Outcome.Stopped();
        }
        boolean measured = turn.kind() != Turn.Kind.WARMUP;
        runs += measured ? 1 : 0;
        warmups += measured ? 0 : 1;

        Integer code = null;
        String problem;
        if (exit instanceof Exit.Finished finished) {
            SelfReport report = SelfReport.read(output);
            code = finished.code();
            if (code == 0 && !report.failed()) {
                return sample(finished, report, kind + " " + (turn.number() + 1));
            }
            problem = code == 0 ? "printed \"success\": false" : ProcessRunner.describe(finished);
        } else {
            problem = ProcessRunner.describeTimeout(requireNonNull(timeout));
        }
        log.accept(kind + " " + (turn.number() + 1) + ": " + problem);
        if (measured) {
            failures.add(new TimeSummary.Failure(output.toString(), code, problem + lastWords));
        }
        return new Outcome.Skipped();
    }

    private Outcome sample(Exit.Finished finished, SelfReport report, String label) {
        List<Outcome.Reading> readings = new ArrayList<>(ProcessRunner.readings(finished));
        Scale scale = Scale.of(Unit.SECONDS, finished.seconds());
        String line = label + ": " + scale.format(finished.seconds());
        if (report.seconds() != null) {
            readings.add(new Outcome.Reading(TimeSummary.EXECUTION_TIME, Unit.SECONDS, report.seconds()));
            line += " (" + scale.format(report.seconds()) + " by its own account)";
        }
        log.accept(line);
        return new Outcome.Sample(readings, finished.code());
    }
}

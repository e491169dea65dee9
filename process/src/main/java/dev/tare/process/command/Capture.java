package dev.tare.process.command;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Status;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Outcome;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Sink;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Where one run's output goes, and what it then comes to: a check passed, a harness's results, or just a time. */
final class Capture {
    private final Job job;
    private final @Nullable OutputCheck check;
    private final @Nullable Harness harness;
    private final boolean discardErrors;
    private final Tail errors = new Tail();
    private final Tail lastOutput = new Tail();
    private final Log outLog = new Log();
    private final Log errorLog = new Log();
    private final @Nullable Output output;
    private Harness.@Nullable Reading reading;
    private @Nullable String problem;

    /** To be made just before the run. */
    Capture(Job job, @Nullable OutputCheck check, @Nullable Harness harness, boolean discardErrors) {
        this.job = job;
        this.check = check;
        this.harness = harness;
        this.discardErrors = discardErrors && harness == null;
        output = check == null ? null : new Output();
        try {
            reading = harness == null ? null : harness.expect(job.folder());
        } catch (UsageException unreadable) {
            problem = unreadable.getMessage();
        }
    }

    Sink out() {
        if (output != null) {
            return new Sink.Pipe(output);
        }
        return harness != null && job.output().equals(Sink.NOWHERE) ? both(lastOutput, outLog) : job.output();
    }

    Sink err() {
        if (job.output() instanceof Sink.Own) {
            return new Sink.Own(2);
        }
        return harness != null ? both(errors, errorLog) : discardErrors ? Sink.NOWHERE : new Sink.Pipe(errors);
    }

    boolean wasTalkative() {
        return errors.wasBusy();
    }

    /** To follow a sentence about a failure. Test runners report theirs on standard output. */
    String lastWords() {
        return discardErrors
                ? "; add --show-output to see what it prints"
                : errors.asSuffix().isEmpty() ? lastOutput.asSuffix("output") : errors.asSuffix();
    }

    /** Of a run that ended well. The words say which run it was. */
    Outcome outcome(Exit.Finished exit, String during) {
        Optional<String> wrong =
                check == null ? Optional.empty() : check.problem(job.identity().variant(), requireNonNull(output));
        if (wrong.isPresent()) {
            return new Outcome.Out(Status.EXCLUDED, wrong.get());
        }
        if (problem != null) {
            return new Outcome.Out(Status.FAILED, problem);
        }
        try {
            return new Outcome.Sample(
                    Runner.readings(exit),
                    exit.code(),
                    reading == null
                            ? List.of()
                            : reading.read(
                                    outLog.followedBy(errorLog)
                                            .orElseThrow(() -> new UsageException("it printed more than "
                                                    + Log.MOST_MEGABYTES + " MB; use --parse-file")),
                                    job.identity().variant()));
        } catch (UsageException noResult) {
            return new Outcome.Out(
                    Status.FAILED, "gave no usable result" + during + ": " + noResult.getMessage() + lastWords());
        }
    }

    private static Sink both(Tail tail, Log log) {
        return new Sink.Pipe(tail.andThen(log));
    }
}

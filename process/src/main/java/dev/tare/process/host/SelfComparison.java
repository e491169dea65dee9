package dev.tare.process.host;

import static java.util.Objects.requireNonNull;

import dev.tare.core.file.OutputFile;
import dev.tare.core.model.Identity;
import dev.tare.core.model.Interval;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Observer;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Plan;
import dev.tare.core.rounds.Scheduler;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Numbers;
import dev.tare.core.text.Scale;
import dev.tare.process.command.ProcessRunner;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Compares a short command with itself. The truth is no change, so the interval's width is the machine's noise. */
public final class SelfComparison {
    private static final Duration LENGTH = Duration.ofSeconds(3);
    private static final int WARMUPS = 2;

    /** Asks for more rounds than can fit, so that the time limit ends the measurement, and never a verdict. */
    private static final Plan PLAN =
            new Plan(WARMUPS, 1_000_000, null, LENGTH, LENGTH, Rule.DEFAULT, Set.of(Plan.Trait.UNREPEATABLE));

    private static final List<String> WORK =
            List.of("/bin/sh", "-c", "i=0; while [ $i -lt 5000 ]; do i=$((i+1)); done");
    private static final String TOPIC = "Smallest change";

    private SelfComparison() {}

    public static Result measure(ProcessRunner runner, long seed, Observer observer) {
        return new Scheduler(PLAN, seed, System::nanoTime, observer)
                .measure(List.of(
                        Group.of(new Loop(Identity.named("a"), runner), new Loop(Identity.named("b"), runner))));
    }

    /** Finds the smallest change, in either direction, that these rounds would have detected. */
    public static HostFinding judge(Result result) {
        Interval interval = result.comparisons().isEmpty()
                ? null
                : result.comparisons().getFirst().change().interval();
        if (interval == null) {
            return HostFinding.unknown(
                    TOPIC,
                    result.benchmarks().stream()
                            .flatMap(benchmark -> Stream.ofNullable(benchmark.reason()))
                            .findFirst()
                            .orElse("too few rounds finished"),
                    "Try a command of your own against itself: tare run CMD CMD");
        }
        double smallest = Math.max(interval.high(), 1 / interval.low()) - 1;
        double median = requireNonNull(result.benchmarks().getFirst().time()).median();
        Measurement measurement = requireNonNull(result.measurement());
        String seen = Numbers.fixed(Math.ceil(1000 * smallest) / 10, 1) + "%, in "
                + Numbers.count(measurement.rounds().size(), "round") + " ("
                + Numbers.fixed(measurement.seconds(), 0) + " s) of a "
                + Scale.of(Unit.SECONDS, median).format(median) + " command against itself";
        double threshold = result.rule().threshold();
        if (smallest <= threshold) {
            return HostFinding.ok(TOPIC, seen);
        }
        // An interval narrows with the square root of the rounds.
        long seconds = (long) Math.ceil(measurement.seconds() * Math.pow(smallest / threshold, 2));
        return HostFinding.warn(
                TOPIC,
                seen,
                "A change of " + Numbers.percent(threshold) + " would take about " + seconds
                        + " s to find in such a command. Allow for that with --max-time, or ask for less with --threshold.");
    }

    private record Loop(Identity identity, ProcessRunner runner) implements Subject {
        @Override
        public Outcome run(Turn turn) {
            try {
                Exit exit = runner.run(
                        new Invocation(
                                WORK, ProcessRunner.variables(turn), null, OutputTarget.NOWHERE, OutputTarget.NOWHERE),
                        turn.limit());
                if (!(exit instanceof Exit.Finished finished)) {
                    return new Outcome.Stopped();
                }
                return finished.code() == 0
                        ? new Outcome.Sample(ProcessRunner.readings(finished), 0)
                        : new Outcome.Dropped(Status.FAILED, WORK.getFirst() + " " + ProcessRunner.describe(finished));
            } catch (IOException e) {
                return new Outcome.Dropped(
                        Status.FAILED, WORK.getFirst() + " could not be run: " + OutputFile.describe(e));
            }
        }
    }
}

package dev.tare.process.command;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Metric;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import dev.tare.core.model.Unit;
import dev.tare.core.model.UsageException;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.OutputTarget;
import dev.tare.process.launch.ProcessTrees;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A job as a subject: each turn is its prepare hook, one timed process and its conclude hook. */
public final class CommandSubject implements Subject {
    /** The statuses with which a shell ends when it cannot start a program. */
    private static final Set<Integer> EXEC_FAILURE_CODES = Set.of(126, 127);

    private static final int FEWEST_TO_LEAVE_WORK = 3;

    private final Job job;
    private final RunSettings settings;
    private final ProcessRunner runner;
    private final HookRunner hooks;
    private final List<String> arguments;
    private final Set<ProcessHandle> leftBehind = new HashSet<>();

    /** Set once a successful run has written so much error output that reading it would add to the time. */
    private boolean discardsErrors;

    private int timedRuns;
    private int runsThatLeftWork;

    private CommandSubject(Job job, RunSettings settings, ProcessRunner runner) {
        this.job = job;
        this.settings = settings;
        this.runner = runner;
        this.hooks = new HookRunner(job, settings.shell(), runner);
        this.arguments = settings.shell().command(job.line());
    }

    /**
     * Puts the jobs into one group or, if their setup or cleanup differs, into a group each. Throws {@link
     * UsageException} for a job that plainly cannot be started.
     */
    public static List<Group> groups(List<Job> jobs, Function<Job, RunSettings> settings, ProcessRunner runner) {
        List<CommandSubject> subjects = jobs.stream()
                .map(job -> new CommandSubject(job, settings.apply(job), runner))
                .toList();
        for (CommandSubject subject : subjects) {
            boolean hookMayMakeIt = subject.job.setup() != null || subject.job.prepare() != null;
            if (!hookMayMakeIt) {
                subject.startProblem().ifPresent(why -> {
                    throw subject.job.place() == null
                            ? ProgramLookup.cannotStart(why)
                            : new UsageException(
                                    "cannot start the command in '"
                                            + subject.identity().variant() + "': " + why,
                                    subject.missingPart()
                                            .map(part ->
                                                    "make it with --build or, if every side is to run the working tree's, add --overlay "
                                                            + part)
                                            .orElse("make it with --build, and reach it by a relative path"));
                });
            }
        }
        if (jobs.stream().allMatch(jobs.getFirst()::sharesFixtureWith)) {
            return List.of(new Group(
                    List.copyOf(subjects),
                    HookRunner.inEachFolder(
                            subjects.stream().map(subject -> subject.hooks).toList())));
        }
        runner.note("No verdict: --setup or --cleanup differs between the commands, so they ran one after another, and"
                + " the machine's drift is mixed into their difference. To get one, let a single --setup build each"
                + " variant into a place of its own, or switch between them with --prepare.");
        return subjects.stream()
                .map(subject -> new Group(List.of(subject), subject.hooks))
                .toList();
    }

    @Override
    public Identity identity() {
        return job.identity();
    }

    public Job job() {
        return job;
    }

    @Override
    public Outcome run(Turn turn) {
        return run(turn, Spawner.DIRECT);
    }

    /** The spawner starts the command, but not its hooks. */
    public Outcome run(Turn turn, Spawner spawner) {
        OutputCheck check = settings.check();
        if (check != null && turn.kind() == Turn.Kind.TIMED) {
            check.caveat().ifPresent(runner::note);
        }
        long began = System.nanoTime();
        Map<String, String> variables = new HashMap<>(job.environment());
        variables.putAll(ProcessRunner.variables(turn));
        Outcome outcome = hooks.prepare(variables, turn.limit());
        if (outcome == null) {
            outcome = runCommand(
                    turn,
                    spawner,
                    variables,
                    turn.limit() == null ? null : turn.limit().minusNanos(System.nanoTime() - began));
        }
        Outcome concluded = hooks.conclude(variables);
        if (concluded != null && outcome instanceof Outcome.Sample) {
            outcome = concluded;
        }
        return outcome instanceof Outcome.Dropped && runner.wasInterrupted() ? new Outcome.Stopped() : outcome;
    }

    private Outcome runCommand(Turn turn, Spawner spawner, Map<String, String> variables, @Nullable Duration timeLeft) {
        Duration timeout = settings.timeout();
        boolean timeoutFirst = timeout != null && (timeLeft == null || timeout.compareTo(timeLeft) <= 0);
        boolean observed = turn.kind() == Turn.Kind.OBSERVED;
        OutputCapture capture = new OutputCapture(
                job,
                turn.kind() == Turn.Kind.CHECK ? settings.check() : null,
                observed ? null : settings.harness(),
                discardsErrors);
        Invocation invocation = new Invocation(
                arguments,
                variables,
                job.otherFolder(),
                settings.input(),
                observed ? OutputTarget.NOWHERE : capture.out(),
                observed ? OutputTarget.NOWHERE : capture.err(),
                spawner);
        Exit exit;
        try {
            exit = runner.runMeasured(job.identity().name(), invocation, timeoutFirst ? timeout : timeLeft);
        } catch (IOException e) {
            return failed("could not be started: " + startProblem().orElse(String.valueOf(e.getMessage())));
        }
        if (!(exit instanceof Exit.Finished finished)) {
            runner.end(leftBehind);
            return exit == Exit.Ended.OUT_OF_TIME && timeoutFirst
                    ? failed(ProcessRunner.describeTimeout(requireNonNull(timeout)) + during(turn))
                    : new Outcome.Stopped();
        }
        if (!observed && leftBehind.addAll(finished.leftBehind())) {
            runner.note("'" + job.identity().variant()
                    + "' left processes running. Their work is not in its times, and may have slowed other runs.");
        }
        Optional<String> noStart = EXEC_FAILURE_CODES.contains(finished.code()) ? startProblem() : Optional.empty();
        if (noStart.isPresent()) {
            return failed("could not be started: " + noStart.get());
        }
        if (!settings.accepted().test(finished.code())) {
            return failed(ProcessRunner.describe(finished) + during(turn) + capture.endOfOutput());
        }
        if (turn.kind() == Turn.Kind.TIMED
                && job.place() != null
                && settings.harness() == null
                && keepsLeavingWork(finished)) {
            runner.end(leftBehind);
            return failed(
                    "no verdict: it returns while processes that it started are still running, so their work is not in its time; have it wait for them");
        }
        discardsErrors |= capture.wroteMuchErrorOutput();
        List<Outcome.Reading> readings = new ArrayList<>(ProcessRunner.readings(finished));
        Exit.Usage usage = finished.usage();
        if (usage != null && settings.sumsCpuTime()) {
            readings.add(
                    new Outcome.Reading(Metric.CPU_TIME, Unit.SECONDS, usage.userSeconds() + usage.systemSeconds()));
        }
        return capture.outcome(readings, finished.code(), during(turn));
    }

    /** Whether most runs leave processes behind. A daemon starts only once, and a dying process is given a moment. */
    private boolean keepsLeavingWork(Exit.Finished finished) {
        timedRuns++;
        if (!finished.leftBehind().isEmpty()) {
            LockSupport.parkNanos((long) (1e9 * Rule.DEFAULT_THRESHOLD * finished.seconds()));
            runsThatLeftWork += finished.leftBehind().stream().anyMatch(ProcessTrees::isRunning) ? 1 : 0;
        }
        return runsThatLeftWork >= FEWEST_TO_LEAVE_WORK && 2 * runsThatLeftWork >= timedRuns;
    }

    /** The outermost part of the program's path that the side lacks, if the user's folder has that part. */
    private Optional<Path> missingPart() {
        Path path = Path.of(settings.shell().programOf(job.line())).normalize();
        while (path.getParent() != null && !Files.exists(job.folder().resolve(path.getParent()))) {
            path = path.getParent();
        }
        return Optional.of(path).filter(part -> !part.isAbsolute() && Files.exists(part));
    }

    private Optional<String> startProblem() {
        return ProgramLookup.problem(settings.shell().programOf(job.line()), job.environment(), job.folder());
    }

    private static Outcome failed(String reason) {
        return new Outcome.Dropped(Status.FAILED, reason);
    }

    private static String during(Turn turn) {
        return switch (turn.kind()) {
            case OBSERVED -> " on the run that tare observes";
            case CHECK -> " on the run that checks its output";
            case WARMUP -> " on warm-up run " + (turn.number() + 1);
            case SETTLING -> " on the untimed run before run " + (turn.number() + 1);
            case TIMED -> " on run " + (turn.number() + 1);
        };
    }
}

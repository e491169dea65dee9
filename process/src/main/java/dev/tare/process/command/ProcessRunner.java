package dev.tare.process.command;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Turn;
import dev.tare.process.launch.Cancellation;
import dev.tare.process.launch.Exit;
import dev.tare.process.launch.Invocation;
import dev.tare.process.launch.Launcher;
import dev.tare.process.launch.Spawner;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Starts the processes of one measurement, keeps track of those that they leave running, and collects notes. */
public final class ProcessRunner {
    private static final String PADDING = "TARE_RANDOMIZED_ENVIRONMENT_OFFSET";
    private static final int PAGE = 4096;
    private static final Duration LONG_FIRST_RUN = Duration.ofSeconds(5);
    private static final Duration TIME_TO_UNDO = Duration.ofSeconds(20);
    private static final List<String> SIGNALS = List.of(
            "HUP", "INT", "QUIT", "ILL", "TRAP", "ABRT", "BUS", "FPE", "KILL", "USR1", "SEGV", "USR2", "PIPE", "ALRM",
            "TERM");
    private static final Set<Integer> CODES_OF_INTERRUPTION = Set.of(129, 130, 143);

    static final String ITERATION = "HYPERFINE_ITERATION";

    private final Launcher launcher;
    private final Cancellation cancellation;
    private final Set<ProcessHandle> leftBehind = new HashSet<>();
    private final Set<ProcessHandle> leftByHooks = new HashSet<>();
    private final Set<String> commandsRun = new HashSet<>();
    private final Set<ProcessHandle> traced = new HashSet<>();
    private final Map<ProcessHandle, Path> startedIn = new HashMap<>();
    private final Set<String> caveats = new LinkedHashSet<>();
    private BiConsumer<String, Duration> onLongFirstRun = (command, running) -> {};
    private boolean commandsLeftProcesses;
    private boolean keepsDaemons;
    private boolean cleanupFailed;
    private boolean keepsNotes = true;

    public ProcessRunner(Launcher launcher, Cancellation cancellation) {
        this.launcher = launcher;
        this.cancellation = cancellation;
        cancellation.heed();
        caveats.addAll(launcher.caveats());
    }

    /** The variables of one run. The padding moves the stack, so that no single alignment decides every round. */
    public static Map<String, String> variables(Turn turn) {
        return Map.of(
                ITERATION,
                (turn.kind() == Turn.Kind.WARMUP || turn.kind() == Turn.Kind.OBSERVED ? "warmup-" : "") + turn.number(),
                PADDING,
                "X".repeat(Math.floorMod(turn.salt(), PAGE)));
    }

    public static List<Outcome.Reading> readings(Exit.Finished exit) {
        List<Outcome.Reading> readings = new ArrayList<>();
        readings.add(new Outcome.Reading(Metric.TIME, Unit.SECONDS, exit.seconds()));
        Exit.Usage usage = exit.usage();
        if (usage != null) {
            readings.add(new Outcome.Reading(Metric.USER_TIME, Unit.SECONDS, usage.userSeconds()));
            readings.add(new Outcome.Reading(Metric.SYSTEM_TIME, Unit.SECONDS, usage.systemSeconds()));
            readings.add(new Outcome.Reading(Metric.PEAK_RSS, Unit.BYTES, (double) usage.peakRssBytes()));
        }
        return readings;
    }

    /** Such as "exited with status 2". */
    public static String describe(Exit.Finished exit) {
        return describe(exit.code(), exit.signalled());
    }

    /** The code of a process that a signal ended is 128 plus the signal's number. */
    public static String describe(int code, boolean signalled) {
        int signal = code - 128;
        if (!signalled) {
            return "exited with status " + code;
        }
        return "was killed by signal " + signal
                + (signal <= SIGNALS.size() ? " (SIG" + SIGNALS.get(signal - 1) + ")" : "");
    }

    public static String describeTimeout(Duration timeout) {
        return "timed out after "
                + BigDecimal.valueOf(timeout.toNanos(), 9).stripTrailingZeros().toPlainString() + " s";
    }

    /** Runs a hook, a build or a query. Whatever it leaves running stays, as in a shell. */
    public Exit run(Invocation invocation, @Nullable Duration limit) throws IOException {
        Exit exit = run(invocation, limit, cancellation::isRequested);
        if (exit instanceof Exit.Finished finished) {
            leftByHooks.addAll(finished.leftBehind());
        }
        return exit;
    }

    /** Runs a command that is being measured. Whatever it leaves running is ended by {@link #finish}. */
    public Exit runMeasured(String name, Invocation invocation, @Nullable Duration limit) throws IOException {
        long began = System.nanoTime();
        boolean[] mayTell = {commandsRun.add(name)};
        Exit exit = run(invocation, limit, () -> {
            if (mayTell[0] && System.nanoTime() - began > LONG_FIRST_RUN.toNanos()) {
                mayTell[0] = false;
                onLongFirstRun.accept(name, LONG_FIRST_RUN);
            }
            return cancellation.isRequested();
        });
        commandsLeftProcesses |=
                exit instanceof Exit.Finished finished && !finished.leftBehind().isEmpty();
        return exit;
    }

    public void onLongFirstRun(BiConsumer<String, Duration> listener) {
        onLongFirstRun = listener;
    }

    /** Lets what measured commands leave running outlive tare. */
    public void keepDaemons() {
        keepsDaemons = true;
    }

    private Exit run(Invocation invocation, @Nullable Duration limit, BooleanSupplier cancelled) throws IOException {
        Exit exit = launcher.run(invocation, limit, cancelled);
        if (exit instanceof Exit.Finished finished) {
            keep(finished, invocation);
            if (CODES_OF_INTERRUPTION.contains(finished.code())
                    ? cancellation.isImminent()
                    : cancellation.isRequested()) {
                return Exit.Ended.CANCELLED;
            }
        }
        return exit;
    }

    /** Runs a hook that undoes something, and so gets time to finish even after Ctrl-C. */
    Exit runDespiteInterrupt(Invocation invocation, boolean daemonsStay) throws IOException {
        Exit exit = launcher.run(invocation, null, () -> cancellation.isOlderThan(TIME_TO_UNDO));
        if (exit instanceof Exit.Finished finished) {
            leftByHooks.addAll(finished.leftBehind());
            if (!daemonsStay) {
                keep(finished, invocation);
            }
        }
        return exit;
    }

    private void keep(Exit.Finished exit, Invocation invocation) {
        leftBehind.addAll(exit.leftBehind());
        if (!invocation.spawner().equals(Spawner.DIRECT)) {
            traced.addAll(exit.leftBehind());
        }
        Path folder = invocation.folder();
        if (folder != null) {
            exit.leftBehind().forEach(process -> startedIn.put(process, folder));
        }
    }

    /** The folder of the command or hook that left this process running. Empty if that was tare's own folder. */
    public Optional<Path> folderThatLeft(ProcessHandle process) {
        return Optional.ofNullable(startedIn.get(process));
    }

    public boolean hasLeftProcesses() {
        return !leftBehind.isEmpty();
    }

    /** Ends the processes that traced runs left behind. They would be slow while tare lives, and fail after that. */
    public void endTraced() {
        end(traced);
        traced.clear();
    }

    public Cancellation cancellation() {
        return cancellation;
    }

    /** Whether a failure that has just happened was caused by the user's Ctrl-C. */
    boolean wasInterrupted() {
        return cancellation.isImminent();
    }

    public void end(Set<ProcessHandle> processes) {
        if (!processes.isEmpty()) {
            launcher.end(processes);
        }
    }

    public void note(String caveat) {
        if (keepsNotes) {
            caveats.add(caveat);
        }
    }

    /** Switches notes off or on. They are useless for a measurement that the result will not show. */
    public void keepNotes(boolean keep) {
        keepsNotes = keep;
    }

    void noteFailedCleanup() {
        cleanupFailed = true;
    }

    /** A failed cleanup leaves the figures valid, but a script must learn that the state was not restored. */
    public boolean cleanupFailed() {
        return cleanupFailed;
    }

    /** Ends what measured commands have left running and, after Ctrl-C, what hooks have too. Returns the notes. */
    public List<String> finish() {
        if (cancellation.isRequested()) {
            launcher.end(leftBehind);
        }
        if (commandsLeftProcesses && !keepsDaemons) {
            launcher.endAllBut(leftByHooks);
            commandsLeftProcesses = false;
        }
        return List.copyOf(caveats);
    }
}

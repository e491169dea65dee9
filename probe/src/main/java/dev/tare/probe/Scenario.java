package dev.tare.probe;

import dev.tare.core.file.OutputFile;
import java.io.IOException;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Named phases that run in order while the gaps between the main loop's frames are timed.
 *
 * <pre>{@code
 * Scenario.named("inbox")
 *         .phase(Phase.named("scroll", Duration.ofSeconds(12))
 *                 .sweep(2400, 600, y -> bar.setValue((int) y))
 *                 .invariant("content height", list::getHeight))
 *         .run(SwingFrames.of(window));
 * }</pre>
 */
public final class Scenario {
    private static final int FASTEST_RATE = 1000;

    private final String name;
    private final Map<String, Phase> phases = new LinkedHashMap<>();
    private final Map<String, String> configuration = new LinkedHashMap<>();
    private final Map<String, LoopAction> counters = new LinkedHashMap<>();
    private final List<Counter> switchedCounters = new ArrayList<>();
    private double frameRate = 60;
    private long settling = Duration.ofMillis(250).toNanos();
    private long patience = Duration.ofSeconds(10).toNanos();
    private boolean stacks = isSet("TARE_STACKS");
    private boolean rebaseline = isSet(InvariantBaseline.REBASELINE);
    private Path baselines = Path.of("tare-baselines");
    private @Nullable Path folder;
    private PrintStream log = System.out;
    private Consumer<Path> onSaved = file -> {};

    private Scenario(String name) {
        this.name = Preconditions.name("a scenario", name);
    }

    public static Scenario named(String name) {
        return new Scenario(name);
    }

    public Scenario phase(Phase phase) {
        Preconditions.add("a phase", phases, phase.name, phase);
        return this;
    }

    /** Names the data that the interface shows. Each fixture has a baseline of its own. */
    public Scenario fixture(String description) {
        return configuration("fixture", description);
    }

    /** Anything else that the invariants depend on, such as a theme. */
    public Scenario configuration(String key, String value) {
        Preconditions.add("a setting", configuration, key, value);
        return this;
    }

    /** Turns the counter on for the run, and reports its count in each phase. */
    public Scenario counter(Counter counter) {
        counter(counter.name, counter::read);
        switchedCounters.add(counter);
        return this;
    }

    /** Reports how much a running total grew in each phase. */
    public Scenario counter(String name, LongSupplier total) {
        Preconditions.add("a counter", counters, name, LoopAction.reading(() -> (double) total.getAsLong()));
        return this;
    }

    public Scenario counter(String name, String script) {
        Preconditions.add("a counter", counters, name, new LoopAction.Script(script));
        return this;
    }

    /** Frames a second, whose inverse is the frame budget; 60 by default. It paces Swing and executors. */
    public Scenario frameRate(double perSecond) {
        Preconditions.require(
                perSecond >= 1 && perSecond <= FASTEST_RATE,
                "the frame rate must be from 1 to " + FASTEST_RATE + ", not " + perSecond);
        frameRate = perSecond;
        return this;
    }

    /** How long frames go unmeasured after each reset, for its layout to finish; 250 ms by default. */
    public Scenario settling(Duration time) {
        settling = time.isZero() ? 0 : Preconditions.nanos("the settling time", time);
        return this;
    }

    /** How long the loop may go without a frame before the run fails; 10 s by default. */
    public Scenario patience(Duration time) {
        patience = Preconditions.nanos("the patience", time);
        return this;
    }

    /** Makes this a diagnostic run, with the main loop's stack in each long gap. So does {@code TARE_STACKS=1}. */
    public Scenario stacks() {
        stacks = true;
        return this;
    }

    /** The folder of the baseline files; {@code tare-baselines} by default. */
    public Scenario baselines(Path folder) {
        baselines = folder;
        return this;
    }

    /** Writes the baseline instead of checking against it. So does {@code TARE_REBASELINE=1}. */
    public Scenario rebaseline() {
        rebaseline = true;
        return this;
    }

    /** The folder of the result file; {@code .artifacts/tare} by default. */
    public Scenario saveIn(Path folder) {
        this.folder = folder;
        return this;
    }

    /** Where the {@code TARE_JSON} lines go; standard output by default. */
    public Scenario logTo(PrintStream log) {
        this.log = log;
        return this;
    }

    /** The action is given the result file, even that of a failed run. See {@link JUnitAttachment}. */
    public Scenario onSaved(Consumer<Path> action) {
        onSaved = onSaved.andThen(action);
        return this;
    }

    /**
     * Runs the phases and waits for them, so it must not be called on the main loop.
     *
     * @throws ScenarioFailure once the result is saved, if a phase failed
     */
    public Report run(FrameSource source) {
        return runWith(new LoopPhaseRunner(source));
    }

    /** Runs the phases in a browser. It must be called on the thread that uses Playwright. */
    public Report run(WebPage page) {
        return runWith(page.runner());
    }

    private Report runWith(PhaseRunner runner) {
        ScenarioSettings settings =
                new ScenarioSettings(Math.round(1e9 / frameRate), settling, patience, stacks, counters);
        Preconditions.require(!phases.isEmpty(), "'" + name + "' has no phase");
        Preconditions.require(patience > 2 * settings.budget(), "the patience must be longer than two frames");
        for (Phase phase : phases.values()) {
            Preconditions.require(
                    phase.nanos / settings.budget() < FrameLog.MOST_FRAMES,
                    "'" + phase.name + "' is too long: a phase is limited to " + FrameLog.MOST_FRAMES + " frames");
            runner.check(phase, settings);
        }
        switchedCounters.forEach(Counter::turnOn);
        try (ScenarioOutput output = new ScenarioOutput(name, folder, log)) {
            ScenarioRun run = new ScenarioRun(name, configuration, runner, settings);
            run.run(phases.values());
            run.checkInvariants(baselines, rebaseline);
            Report report = output.publish(run.phases(), run.caveats());
            onSaved.accept(report.file());
            if (!report.result().allOk()) {
                throw new ScenarioFailure(report, run.cause());
            }
            return report;
        } catch (IOException e) {
            throw new UncheckedIOException("cannot save the result of '" + name + "': " + OutputFile.describe(e), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("'" + name + "' was interrupted", e);
        } finally {
            switchedCounters.forEach(Counter::turnOff);
        }
    }

    private static boolean isSet(String variable) {
        String value = System.getenv(variable);
        return "1".equals(value) || "true".equalsIgnoreCase(value);
    }
}

package dev.tare.probe;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleSupplier;
import java.util.stream.Stream;

/**
 * A stretch of time in which the interface is driven one way. Its steps all run on the main loop. For a {@link WebPage}
 * they are the source of JavaScript functions, such as {@code "y => window.scrollTo(0, y)"}.
 */
public final class Phase {
    final String name;
    final long nanos;
    final List<LoopAction> resets = new ArrayList<>();
    final List<Driver> drivers = new ArrayList<>();
    final Map<String, LoopAction> invariants = new LinkedHashMap<>();

    private Phase(String name, Duration duration) {
        this.name = Preconditions.name("a phase", name);
        this.nanos = Preconditions.nanos("the duration of '" + name + "'", duration);
    }

    public static Phase named(String name, Duration duration) {
        return new Phase(name, duration);
    }

    /** Runs before the phase, unmeasured, so that it starts the same whatever came before. */
    public Phase reset(Runnable action) {
        resets.add(LoopAction.doing(action));
        return this;
    }

    public Phase reset(String script) {
        resets.add(new LoopAction.Script(script));
        return this;
    }

    /** Runs in every frame, with the seconds since the phase began. */
    public Phase eachFrame(DoubleConsumer action) {
        return drive(LoopAction.taking(action), 0, 0, 0);
    }

    public Phase eachFrame(String script) {
        return drive(new LoopAction.Script(script), 0, 0, 0);
    }

    /** Runs in every frame, with a position that goes from 0 to the range and back at so many units a second. */
    public Phase sweep(double range, double speed, DoubleConsumer moveTo) {
        return sweep(range, speed, LoopAction.taking(moveTo));
    }

    public Phase sweep(double range, double speed, String script) {
        return sweep(range, speed, new LoopAction.Script(script));
    }

    /** Runs at the end of each period. Runs that a stall delayed are made up, so every run does the same work. */
    public Phase every(Duration period, Runnable action) {
        return drive(LoopAction.doing(action), Preconditions.nanos("a period", period), 0, 0);
    }

    public Phase every(Duration period, String script) {
        return drive(new LoopAction.Script(script), Preconditions.nanos("a period", period), 0, 0);
    }

    /** A value that is read when the phase has ended, and must equal the baseline's. */
    public Phase invariant(String name, DoubleSupplier value) {
        Preconditions.add("an invariant", invariants, name, LoopAction.reading(value));
        return this;
    }

    public Phase invariant(String name, String script) {
        Preconditions.add("an invariant", invariants, name, new LoopAction.Script(script));
        return this;
    }

    Stream<LoopAction> stepsAfterReset(ScenarioSettings settings) {
        return Stream.of(
                        drivers.stream().map(Driver::step).toList(),
                        invariants.values(),
                        settings.counters().values())
                .flatMap(Collection::stream);
    }

    private Phase sweep(double range, double speed, LoopAction step) {
        return drive(
                step,
                0,
                Preconditions.positive("a sweep's range", range),
                Preconditions.positive("a sweep's speed", speed));
    }

    private Phase drive(LoopAction step, long period, double range, double speed) {
        drivers.add(new Driver(step, period, range, speed));
        return this;
    }
}

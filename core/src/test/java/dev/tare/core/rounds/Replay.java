package dev.tare.core.rounds;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Result;
import dev.tare.core.model.Rule;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;

/** Subjects that take recorded noise, times a factor, off one scripted clock. */
final class Replay {
    static final Plan ADAPTIVE = new Plan(0, 0, null, Plan.DEFAULT_BUDGET, null, Rule.DEFAULT, Set.of());

    private static final Map<String, double[]> TRACES = new HashMap<>();

    private final double[] trace;
    private final long seed;
    private final Random random;
    private int position;
    private long nanos;
    private Subject previous;

    Replay(String trace, long seed) {
        this.trace = TRACES.computeIfAbsent(trace, Replay::load);
        this.seed = seed;
        this.random = new Random(seed * 7919 + 1);
        this.position = random.nextInt(this.trace.length);
    }

    Subject steady(double factor) {
        return subject(afterRival -> factor);
    }

    /** Takes {@code usual} times the trace, but {@code stall} times it in one run of {@code oneIn}. */
    Subject stalling(double usual, double stall, int oneIn) {
        return subject(afterRival -> random.nextInt(oneIn) == 0 ? stall : usual);
    }

    Subject refilling(double alone, double afterItsRival) {
        return subject(afterRival -> afterRival ? afterItsRival : alone);
    }

    Result measure(Plan plan, Subject... subjects) {
        return new Scheduler(plan, seed, () -> nanos, new Observer() {}).measure(List.of(Group.of(subjects)));
    }

    private Subject subject(ToDoubleFunction<Boolean> factor) {
        return new Subject() {
            @Override
            public Identity identity() {
                return Identity.named("replay");
            }

            @Override
            public Outcome run(Turn turn) {
                double seconds = trace[position++ % trace.length] * factor.applyAsDouble(!equals(previous));
                previous = this;
                nanos += (long) (seconds * 1e9);
                return Outcome.Sample.ofSeconds(seconds);
            }
        };
    }

    private static double[] load(String name) {
        try (InputStream stream = Replay.class.getResourceAsStream("/traces/" + name + ".txt")) {
            return new String(stream.readAllBytes(), UTF_8)
                    .lines()
                    .mapToDouble(micros -> Double.parseDouble(micros) / 1e6)
                    .toArray();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}

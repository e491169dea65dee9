package dev.tare.jvm.forks;

import dev.tare.fork.protocol.ForkRequest;
import java.time.Duration;

/** What JMH is asked for in one iteration: its length, and how many calls make a batch. */
public record IterationSpec(Duration length, int batch) {
    /** Short enough that competing forks meet the same noise, and long enough that switching forks costs nothing. */
    public static final Duration MEASURING = Duration.ofMillis(20);

    /** Shorter, because JMH's timed loop is fully compiled only after it has been entered several times. */
    public static final Duration WARMING = Duration.ofMillis(10);

    public double seconds() {
        return length.toNanos() / 1e9;
    }

    ForkRequest.RunIteration request(boolean measured, boolean last) {
        return new ForkRequest.RunIteration(length.toNanos(), batch, measured, last);
    }
}

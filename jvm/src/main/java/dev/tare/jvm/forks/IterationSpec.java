package dev.tare.jvm.forks;

import java.time.Duration;

/** What JMH is asked for in one turn: how long, and how many calls make a batch. */
public record IterationSpec(Duration length, int batch) {
    /** Short enough that rivals meet the same noise, and long enough to make the change of fork cost nothing. */
    public static final Duration TURN = Duration.ofMillis(20);

    /** JMH's timed loop is compiled for good only after several calls, so warm-up turns are shorter. */
    public static final Duration WARMING_TURN = Duration.ofMillis(10);

    public double seconds() {
        return length.toNanos() / 1e9;
    }
}

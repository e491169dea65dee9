package dev.tare.jvm;

import java.time.Duration;

/** What JMH is asked for in one turn: how long, and how many calls make a batch. */
record IterationSpec(Duration length, int batch) {
    /** Short enough that rivals meet the same noise, and long enough to make the change of fork cost nothing. */
    static final Duration TURN = Duration.ofMillis(20);

    /** JMH's timed loop is compiled for good only after several calls, so warm-up turns are shorter. */
    static final Duration WARMING_TURN = Duration.ofMillis(10);

    double seconds() {
        return length.toNanos() / 1e9;
    }
}

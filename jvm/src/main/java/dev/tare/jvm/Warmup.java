package dev.tare.jvm;

import java.util.List;

/**
 * When a fork is warm: after the least time, once its last turns show no trend and its compiler is quiet.
 *
 * @param least in seconds, as is {@code most}
 * @param operations that it should have done too, if the time allows
 */
record Warmup(double least, double most, double operations) {
    /** Time for the optimising compiler to replace JMH's loop twice: in the middle of a call, then as a whole. */
    private static final double SHORTEST = 0.1;

    /** More than the optimising compiler waits for. */
    private static final double ENOUGH_CALLS = 100_000;

    private static final int WINDOW = 3;
    private static final double STILL_FALLING = 0.95;

    /** The share of the window that the compiler may have worked. */
    private static final double QUIET = 0.1;

    static Warmup atLeast(double seconds) {
        double least = Math.max(SHORTEST, seconds);
        return new Warmup(least, 1.5 * least + 0.3, 0);
    }

    /** Allocating is far slower while it is counted, so the same number of calls needs more time. */
    Warmup forCounting(double calls) {
        return new Warmup(least, 3 * least + 1, Math.min(calls, ENOUGH_CALLS));
    }

    boolean isOver(List<Lap> laps) {
        double length = Lap.length(laps);
        if (length < least || length >= most) {
            return length >= most;
        }
        if (laps.size() <= 2 * WINDOW) {
            return length / laps.size() >= least;
        }
        List<Lap> last = laps.subList(laps.size() - WINDOW, laps.size());
        List<Lap> before = laps.subList(laps.size() - 2 * WINDOW, laps.size() - WINDOW);
        return Lap.sorted(last).min() >= STILL_FALLING * Lap.sorted(before).min()
                && last.getLast().compiling() - before.getLast().compiling() <= QUIET * Lap.length(last)
                && laps.stream().mapToDouble(Lap::operations).sum() >= operations;
    }
}

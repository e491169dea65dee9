package dev.tare.jvm.warmup;

import dev.tare.core.text.Numbers;
import dev.tare.jvm.forks.Iteration;
import java.util.List;

/**
 * When a fork is warm: after the least time, once its compiler is quiet, its heap has stopped growing, its turns show no trend, and it has made enough
 * calls. All times are in seconds.
 *
 * @param patient until then it waits for the trend and the calls, which a noisy or slow benchmark may never satisfy
 * @param most until then it waits for the compiler and the heap
 */
public record WarmupRule(double least, double patient, double most, double calls) {
    /** Escape analysis comes with the optimising compiler, which waits for fewer calls than this. */
    public static final double ENOUGH_CALLS = 20_000;

    /** Bytes a second. A heap that grows faster than this slows the benchmark by several percent. */
    static final double GROWING = 100e6;

    /** Time for the optimising compiler to replace JMH's loop twice: in the middle of a call, then as a whole. */
    private static final double SHORTEST = 0.2;

    private static final int WINDOW = 3;
    private static final double STILL_FALLING = 0.95;

    /** The share of the window that the compiler may have worked. */
    private static final double QUIET = 0.2;

    /** For a benchmark whose pilot needed this long. */
    public static WarmupRule atLeast(double seconds) {
        double least = Math.max(SHORTEST, seconds);
        return new WarmupRule(least, least + 0.3, 1.5 * least + 1, 0);
    }

    /** Allocating is far slower while it is counted, so the same number of calls needs more time. */
    public WarmupRule forCounting() {
        return new WarmupRule(least, 2 * least + 0.5, 2 * least + 2, ENOUGH_CALLS);
    }

    public static String inWords(double least) {
        return "until steady and at least " + Numbers.fixed(least, 2) + " s";
    }

    public boolean isOver(List<Iteration> iterations) {
        return Iteration.length(iterations) >= most || isWarm(iterations);
    }

    /** False for a warm-up that only ran out of time. */
    public boolean isWarm(List<Iteration> iterations) {
        double length = Iteration.length(iterations);
        int window = Math.min(WINDOW, iterations.size() / 2);
        if (length < least || window == 0) {
            return length >= most;
        }
        List<Iteration> last = iterations.subList(iterations.size() - window, iterations.size());
        List<Iteration> before = iterations.subList(iterations.size() - 2 * window, iterations.size() - window);
        return last.getLast().compiling() - before.getLast().compiling() <= QUIET * Iteration.length(last)
                && last.getLast().resident() - before.getLast().resident() <= GROWING * Iteration.length(last)
                && (length >= patient
                        || (Iteration.sorted(last).min()
                                        >= STILL_FALLING
                                                * Iteration.sorted(before).min()
                                && iterations.stream()
                                                .mapToDouble(Iteration::operations)
                                                .sum()
                                        >= calls));
    }
}

package dev.tare.jvm.warmup;

import dev.tare.core.text.Numbers;
import dev.tare.jvm.forks.Iteration;
import java.util.List;

/**
 * A fork is warm once its compiler is quiet, its heap has stopped growing, its iterations show no trend, and it has
 * made enough calls. All times are in seconds.
 *
 * @param least the shortest warm-up
 * @param patient the longest wait for the trend and the calls, which a noisy or slow benchmark may never satisfy
 * @param most the longest wait for the compiler and the heap
 */
public record WarmupRule(double least, double patient, double most, double calls) {
    /** After this many calls the optimising compiler, and with it escape analysis, has been applied. */
    public static final double ENOUGH_CALLS = 20_000;

    /** Bytes a second. A heap that grows faster than this slows the benchmark by several percent. */
    static final double GROWING = 100e6;

    /** Time for the optimising compiler to replace JMH's loop twice: in the middle of a call, then as a whole. */
    private static final double SHORTEST = 0.2;

    private static final int WINDOW = 3;
    private static final double STILL_FALLING = 0.95;

    /** The share of the window that the compiler may have worked. */
    private static final double QUIET = 0.2;

    /** The rule for a benchmark whose pilot fork needed this long to warm up. */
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
        boolean compilerIsQuiet =
                last.getLast().compiling() - before.getLast().compiling() <= QUIET * Iteration.length(last);
        boolean heapIsSteady =
                last.getLast().resident() - before.getLast().resident() <= GROWING * Iteration.length(last);
        boolean isLevel = Iteration.sorted(last).min()
                >= STILL_FALLING * Iteration.sorted(before).min();
        boolean hasEnoughCalls =
                iterations.stream().mapToDouble(Iteration::operations).sum() >= calls;
        return compilerIsQuiet && heapIsSteady && (length >= patient || (isLevel && hasEnoughCalls));
    }
}

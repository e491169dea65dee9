package dev.tare.jvm.warmup;

import dev.tare.jvm.forks.Iteration;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * How a benchmark warmed up in its pilot, a long fork whose times are not reported. A short fork cannot tell a plateau
 * from the final speed, so every later fork warms up for at least as long as the pilot needed. Times are in seconds.
 *
 * @param settled false if the benchmark was still changing when the pilot had to end
 * @param iteration the length of a warm iteration, which exceeds the requested length if a single call does
 * @param best the least time for an operation in any iteration
 * @param cramped whether the fork spent so much time collecting garbage that its heap may be too small
 */
public record WarmupProfile(
        double warmup, boolean settled, double iteration, double collectionsPerSecond, double best, boolean cramped) {
    public static final double LONGEST = 40;

    private static final int FEWEST_ITERATIONS = 3;

    /** A pilot must stay warm for as long as it took to get warm, but no longer than this. */
    private static final double TO_CONFIRM = 3;

    /** An improvement beyond this is warm-up, whatever caused it. */
    private static final double LARGE = 1.3;

    /** A smaller improvement could be the machine's noise, so it counts only while the compiler is at work. */
    private static final double SMALL = 1.03;

    private static final double SLOWING = 1.6;
    private static final double BUSY_COLLECTING = 0.2;

    /**
     * The compiler never quite stops working on the harness's own code. It counts as busy only if it worked for {@link
     * #BUSY_COMPILING} of a stretch of this length.
     */
    private static final double STRETCH = 0.5;

    private static final double BUSY_COMPILING = 0.4;

    public static boolean hasSeenEnough(List<Iteration> iterations, double horizon, double longest) {
        double length = Iteration.length(iterations);
        if (length >= longest || length < horizon || iterations.size() < FEWEST_ITERATIONS) {
            return length >= longest;
        }
        return isConfirmed(
                Math.max(Iteration.length(iterations.subList(0, compiled(iterations))), unlimitedWarmup(iterations)),
                length);
    }

    public static WarmupProfile of(List<Iteration> iterations) {
        List<Iteration> late = late(iterations);
        double warmup = unlimitedWarmup(iterations);
        double length = Iteration.length(iterations);
        List<Iteration> early = iterations.subList(0, Math.max(1, iterations.size() / 3));
        boolean slowing = level(iterations) > SLOWING * Iteration.sorted(early).median();
        boolean confirmed = isConfirmed(warmup, length);
        return new WarmupProfile(
                confirmed ? warmup : length / 2,
                confirmed && !slowing,
                Iteration.length(late) / late.size(),
                (iterations.getLast().collections() - late.getFirst().collections()) / Iteration.length(late),
                Iteration.sorted(iterations).min(),
                iterations.getLast().collecting() - late.getFirst().collecting()
                        > BUSY_COLLECTING * Iteration.length(late));
    }

    private static boolean isConfirmed(double warmup, double length) {
        return length > warmup + Math.min(warmup, TO_CONFIRM);
    }

    private static double unlimitedWarmup(List<Iteration> iterations) {
        double level = level(iterations);
        int close = (int) iterations.stream()
                .takeWhile(iteration -> iteration.seconds() > SMALL * level)
                .count();
        int improving = Math.max(reaches(iterations, LARGE * level), Math.min(close, compiled(iterations)));
        return Iteration.length(iterations.subList(0, Math.max(improving, grown(iterations))));
    }

    /** The last third of the iterations, but no more than {@link #TO_CONFIRM} seconds of them. */
    private static List<Iteration> late(List<Iteration> iterations) {
        int from = iterations.size() - 1;
        for (double length = 0; from > iterations.size() * 2 / 3 && length < TO_CONFIRM; from--) {
            length += iterations.get(from).length();
        }
        return iterations.subList(from, iterations.size());
    }

    /** The time of an operation once warm. This is the lower quartile, because noise only ever slows an iteration. */
    private static double level(List<Iteration> iterations) {
        return Iteration.sorted(late(iterations)).quantile(0.25);
    }

    /** The index of the first iteration that is this quick, and is followed by another such within the next two. */
    private static int reaches(List<Iteration> iterations, double seconds) {
        for (int i = 0; i < iterations.size(); i++) {
            if (iterations.get(i).seconds() <= seconds
                    && Iteration.sorted(iterations.subList(i, Math.min(iterations.size(), i + 3)))
                                    .median()
                            <= seconds) {
                return i;
            }
        }
        return iterations.size();
    }

    private static int compiled(List<Iteration> iterations) {
        return Math.max(1, lastRise(iterations, Iteration::compiling, BUSY_COMPILING));
    }

    /**
     * How many iterations pass until the heap stops growing. The times alone would not show this, because page faults
     * come in bursts with quick iterations between them.
     */
    private static int grown(List<Iteration> iterations) {
        return lastRise(iterations, Iteration::resident, WarmupRule.GROWING);
    }

    /** How many iterations pass until a figure last rises at this rate, both in one iteration and over a stretch. */
    private static int lastRise(List<Iteration> iterations, ToDoubleFunction<Iteration> figure, double perSecond) {
        for (int end = iterations.size() - 1; end > 0; end--) {
            int start = end;
            double length = 0;
            while (start > 0 && length < STRETCH) {
                length += iterations.get(start--).length();
            }
            double last = figure.applyAsDouble(iterations.get(end));
            if (last - figure.applyAsDouble(iterations.get(end - 1))
                            > perSecond * iterations.get(end).length()
                    && last - figure.applyAsDouble(iterations.get(start)) > perSecond * length) {
                return end + 1;
            }
        }
        return 0;
    }
}

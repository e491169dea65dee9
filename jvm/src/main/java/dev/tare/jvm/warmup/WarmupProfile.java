package dev.tare.jvm.warmup;

import dev.tare.jvm.forks.Iteration;
import java.util.List;
import java.util.function.ToDoubleFunction;

/**
 * What one long, uncounted fork showed about how a benchmark warms up. A short fork cannot tell a plateau from the
 * end, so every later fork warms for at least as long as the pilot needed. Times are in seconds.
 *
 * @param settled false if it was still changing when the pilot had to end
 * @param turn how long a turn takes once warm, which is longer than asked where one call is
 * @param best the least time for an operation in any turn
 * @param cramped whether it spent so much time collecting that its heap may be too small
 */
public record WarmupProfile(
        double warmup, boolean settled, double turn, double collectionsPerSecond, double best, boolean cramped) {
    public static final double LONGEST = 40;

    private static final int FEWEST_ITERATIONS = 3;

    /** Once warm, it must stay so for as long as it took to get there, or for this long. */
    private static final double TO_CONFIRM = 3;

    /** An improvement beyond this is warm-up, whatever caused it. */
    private static final double LARGE = 1.3;

    /** A smaller one could be the machine's, so it counts only while the compiler is at work. */
    private static final double SMALL = 1.03;

    private static final double SLOWING = 1.6;
    private static final double BUSY_COLLECTING = 0.2;

    /**
     * The harness's own code keeps trickling through the compiler for good, so only a share of a stretch counts as
     * work.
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
        boolean slowing = level(iterations)
                > SLOWING
                        * Iteration.sorted(iterations.subList(0, Math.max(1, iterations.size() / 3)))
                                .median();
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
        return Iteration.length(iterations.subList(
                0,
                Math.max(
                        Math.max(reaches(iterations, LARGE * level), Math.min(close, compiled(iterations))),
                        grown(iterations))));
    }

    /** The last third, or less of a long pilot. */
    private static List<Iteration> late(List<Iteration> iterations) {
        int from = iterations.size() - 1;
        for (double length = 0; from > iterations.size() * 2 / 3 && length < TO_CONFIRM; from--) {
            length += iterations.get(from).length();
        }
        return iterations.subList(from, iterations.size());
    }

    /** Noise only ever slows a turn. */
    private static double level(List<Iteration> iterations) {
        return Iteration.sorted(late(iterations)).quantile(0.25);
    }

    /** How many iterations come before three in a row of which two are this quick. */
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
     * Memory that is touched for the first time costs several times as much, in bursts that leave quick turns between
     * them.
     */
    private static int grown(List<Iteration> iterations) {
        return lastRise(iterations, Iteration::resident, WarmupRule.GROWING);
    }

    /** How many iterations it takes to be past the last one in which a figure rose, and had been rising, faster than this. */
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

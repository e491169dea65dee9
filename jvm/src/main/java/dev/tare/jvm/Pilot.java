package dev.tare.jvm;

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
record Pilot(double warmup, boolean settled, double turn, double collectionsPerSecond, double best, boolean cramped) {
    static final double LONGEST = 40;

    private static final int FEWEST_LAPS = 3;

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

    static boolean hasSeenEnough(List<Lap> laps, double horizon, double longest) {
        double length = Lap.length(laps);
        if (length >= longest || length < horizon || laps.size() < FEWEST_LAPS) {
            return length >= longest;
        }
        return isConfirmed(Math.max(Lap.length(laps.subList(0, compiled(laps))), unlimitedWarmup(laps)), length);
    }

    static Pilot of(List<Lap> laps) {
        List<Lap> late = late(laps);
        double warmup = unlimitedWarmup(laps);
        double length = Lap.length(laps);
        boolean slowing = level(laps)
                > SLOWING
                        * Lap.sorted(laps.subList(0, Math.max(1, laps.size() / 3)))
                                .median();
        boolean confirmed = isConfirmed(warmup, length);
        return new Pilot(
                confirmed ? warmup : length / 2,
                confirmed && !slowing,
                Lap.length(late) / late.size(),
                (laps.getLast().collections() - late.getFirst().collections()) / Lap.length(late),
                Lap.sorted(laps).min(),
                laps.getLast().collecting() - late.getFirst().collecting() > BUSY_COLLECTING * Lap.length(late));
    }

    private static boolean isConfirmed(double warmup, double length) {
        return length > warmup + Math.min(warmup, TO_CONFIRM);
    }

    private static double unlimitedWarmup(List<Lap> laps) {
        double level = level(laps);
        int close = (int)
                laps.stream().takeWhile(lap -> lap.seconds() > SMALL * level).count();
        return Lap.length(laps.subList(
                0, Math.max(Math.max(reaches(laps, LARGE * level), Math.min(close, compiled(laps))), grown(laps))));
    }

    /** The last third, or less of a long pilot. */
    private static List<Lap> late(List<Lap> laps) {
        int from = laps.size() - 1;
        for (double length = 0; from > laps.size() * 2 / 3 && length < TO_CONFIRM; from--) {
            length += laps.get(from).length();
        }
        return laps.subList(from, laps.size());
    }

    /** Noise only ever slows a turn. */
    private static double level(List<Lap> laps) {
        return Lap.sorted(late(laps)).quantile(0.25);
    }

    /** How many laps come before three in a row of which two are this quick. */
    private static int reaches(List<Lap> laps, double seconds) {
        for (int i = 0; i < laps.size(); i++) {
            if (laps.get(i).seconds() <= seconds
                    && Lap.sorted(laps.subList(i, Math.min(laps.size(), i + 3))).median() <= seconds) {
                return i;
            }
        }
        return laps.size();
    }

    private static int compiled(List<Lap> laps) {
        return Math.max(1, lastRise(laps, Lap::compiling, BUSY_COMPILING));
    }

    /**
     * Memory that is touched for the first time costs several times as much, in bursts that leave quick turns between
     * them.
     */
    private static int grown(List<Lap> laps) {
        return lastRise(laps, Lap::resident, Warmup.GROWING);
    }

    /** How many laps it takes to be past the last one in which a figure rose, and had been rising, faster than this. */
    private static int lastRise(List<Lap> laps, ToDoubleFunction<Lap> figure, double perSecond) {
        for (int end = laps.size() - 1; end > 0; end--) {
            int start = end;
            double length = 0;
            while (start > 0 && length < STRETCH) {
                length += laps.get(start--).length();
            }
            double last = figure.applyAsDouble(laps.get(end));
            if (last - figure.applyAsDouble(laps.get(end - 1))
                            > perSecond * laps.get(end).length()
                    && last - figure.applyAsDouble(laps.get(start)) > perSecond * length) {
                return end + 1;
            }
        }
        return 0;
    }
}

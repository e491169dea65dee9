package dev.tare.jvm;

import java.util.List;

/**
 * What one long, uncounted fork showed about how a benchmark warms up. A short fork cannot tell a plateau from the
 * end, so every later fork warms for at least as long as the pilot needed.
 *
 * @param warmup in seconds
 * @param settled false if it was still changing when the pilot had to end
 * @param turn how long a turn takes once warm, which is longer than asked where one call is
 * @param best the least time for an operation in any turn
 *
 * @param cramped whether it outgrew a small heap, or spent much of its time collecting
 */
record Pilot(double warmup, boolean settled, double turn, double collectionsPerSecond, double best, boolean cramped) {
    static final double LONGEST = 20;

    private static final int FEWEST_LAPS = 3;

    /** An improvement beyond this is warm-up, whatever caused it. */
    private static final double LARGE = 1.3;

    /** A smaller one could be the machine's, so it counts only while the compiler is at work. */
    private static final double SMALL = 1.03;

    private static final double SLOWING = 1.6;
    private static final long OUTGROWN = (Flags.HEAP_MEGABYTES * 3L / 2) << 20;
    private static final double BUSY_COLLECTING = 0.2;

    /** The harness's own code keeps trickling through the compiler for good. */
    private static final double LAST_SHARE_OF_COMPILING = 0.05;

    /** It must have stayed warm for as long as it took to get there. */
    static boolean hasSeenEnough(List<Lap> laps, double horizon, double longest) {
        double length = Lap.length(laps);
        return length >= longest || (length >= horizon && laps.size() >= FEWEST_LAPS && length > 2 * of(laps).warmup);
    }

    static Pilot of(List<Lap> laps) {
        List<Lap> late = laps.subList(laps.size() * 2 / 3, laps.size());
        double level = Lap.sorted(late).quantile(0.25); // noise only ever slows a turn
        int close = (int)
                laps.stream().takeWhile(lap -> lap.seconds() > SMALL * level).count();
        int warm = Math.max(reaches(laps, LARGE * level), Math.min(close, compiled(laps)));
        double warmup = Lap.length(laps.subList(0, warm));
        double length = Lap.length(laps);
        boolean slowing = level
                > SLOWING
                        * Lap.sorted(laps.subList(0, Math.max(1, laps.size() / 3)))
                                .median();
        return new Pilot(
                Math.min(warmup, length / 2),
                warmup <= length / 2 && !slowing,
                Lap.length(late) / late.size(),
                (laps.getLast().collections() - laps.getFirst().collections()) / length,
                Lap.sorted(laps).min(),
                laps.getLast().heap() > OUTGROWN
                        || laps.getLast().collecting() - late.getFirst().collecting()
                                > BUSY_COLLECTING * Lap.length(late));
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

    /** How many laps the compiler needed for nearly all of its work. */
    private static int compiled(List<Lap> laps) {
        double end = laps.getLast().compiling();
        double nearly = end - LAST_SHARE_OF_COMPILING * end;
        return 1
                + (int) laps.stream().takeWhile(lap -> lap.compiling() < nearly).count();
    }
}

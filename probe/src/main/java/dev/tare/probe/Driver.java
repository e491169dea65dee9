package dev.tare.probe;

/**
 * A step that keeps the interface busy during a phase. {@code page.js} has the same rules for a browser.
 *
 * @param period in nanoseconds; 0 for every frame
 * @param range of a sweep; 0 for a step that takes the elapsed seconds
 */
record Driver(LoopAction step, long period, double range, double speed) {
    /** A sweep's position depends on the clock and not on the frames, so a slow interface covers the same distance. */
    double argument(long elapsed) {
        double seconds = elapsed / 1e9;
        return range == 0 ? seconds : range - Math.abs(speed * seconds % (2 * range) - range);
    }
}

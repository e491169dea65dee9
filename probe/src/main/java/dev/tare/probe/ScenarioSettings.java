package dev.tare.probe;

import java.util.Map;

/**
 * What the phases of a scenario share. Times are in nanoseconds.
 *
 * @param settling how long frames go unmeasured after a reset
 * @param patience how long the loop may go without a frame
 * @param counters the actions that read each running total
 */
record ScenarioSettings(long budget, long settling, long patience, boolean stacks, Map<String, LoopAction> counters) {
    static final long MILLISECOND = 1_000_000;

    /** Gaps above this count as stalls and can be marked. At a low frame rate the limit is higher than 25 ms. */
    long longGap() {
        return Math.max(25 * MILLISECOND, budget * 3 / 2);
    }
}

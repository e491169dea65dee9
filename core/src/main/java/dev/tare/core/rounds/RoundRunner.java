package dev.tare.core.rounds;

import dev.tare.core.model.Identity;

/**
 * Runs the subjects of one group, a round at a time. This is the place for a new way of measuring: the scheduler
 * decides the order and when to stop, and the judge what the samples show.
 */
public interface RoundRunner {
    /** The number of subjects, which rounds refer to by their index. */
    int size();

    /** Asked when the subject's first sample or its failure is recorded. */
    Identity identity(int subject);

    /** Runs the round's subjects, and records an outcome for each. What goes wrong in one is an outcome, not an exception. */
    void run(CurrentRound round);

    /** Whether each run follows another subject's, so that one can slow the next, as through a shared cache. */
    default boolean canCarryOver() {
        return false;
    }
}

package dev.tare.core.rounds;

import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One request to a subject.
 *
 * @param number counts from 0 within warm-ups and within timed runs; a settling run has its timed run's number
 * @param salt random, and the same for every subject of the round
 * @param limit how long the subject has before a hard time limit, when it must give up with {@link Outcome.Stopped}
 */
public record Turn(
        Kind kind, int number, int salt, @Nullable Duration limit) {
    /** Only {@code TIMED} runs become samples. */
    public enum Kind {
        /** Shows what the subject uses. It is numbered as the warm-up after the last, so that no other turn has its number. */
        OBSERVED,
        /** Shows that the subject does the right work, before anything is timed. */
        CHECK,
        WARMUP,
        /** Lets the subject take back what its rival evicted. */
        SETTLING,
        TIMED
    }
}

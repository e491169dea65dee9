package dev.tare.core.rounds;

import dev.tare.core.model.Identity;

/** Anything that can be asked for one sample. Its methods are called from one thread, one at a time. */
public interface Subject {
    Identity identity();

    /** Runs once. What goes wrong in the subject is an outcome, not an exception. */
    Outcome run(Turn turn);
}

package dev.tare.jvm;

import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;

/** A subject whose round is run for it, together with its rivals', before the scheduler asks. */
abstract class ForkSubject implements Subject {
    final ForkSession session;
    Outcome outcome = new Outcome.Skipped();

    ForkSubject(ForkSession session) {
        this.session = session;
    }

    @Override
    public Outcome run(Turn turn) {
        return outcome;
    }
}

package dev.tare.jvm.rounds;

import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.jvm.forks.ForkSession;

/** A subject whose round is run for it, together with its rivals', before the scheduler asks. */
public abstract class ForkSubject implements Subject {
    public final ForkSession session;
    public Outcome outcome = new Outcome.Skipped();

    public ForkSubject(ForkSession session) {
        this.session = session;
    }

    @Override
    public Outcome run(Turn turn) {
        return outcome;
    }
}

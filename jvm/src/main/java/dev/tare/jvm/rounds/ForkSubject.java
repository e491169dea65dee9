package dev.tare.jvm.rounds;

import dev.tare.core.model.Identity;
import dev.tare.core.rounds.Outcome;
import dev.tare.jvm.forks.ForkSession;

/** What is measured in a series of forks, with the outcome of its latest round. */
public abstract class ForkSubject {
    public final ForkSession session;
    public Outcome outcome = new Outcome.Skipped();

    public ForkSubject(ForkSession session) {
        this.session = session;
    }

    public abstract Identity identity();
}

package dev.tare.jvm;

import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;

/** A subject whose round is run for it, together with its rivals', before the scheduler asks. */
abstract class Entrant implements Subject {
    final Lane lane;
    Outcome outcome = new Outcome.Skipped();

    Entrant(Lane lane) {
        this.lane = lane;
    }

    @Override
    public Outcome run(Turn turn) {
        return outcome;
    }
}

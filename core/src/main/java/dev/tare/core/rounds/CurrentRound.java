package dev.tare.core.rounds;

import java.util.List;
import java.util.Optional;

/** A round as its {@link RoundRunner} sees it. */
public interface CurrentRound {
    /** The subjects that take part, in the order in which they are to run. */
    List<Integer> order();

    Turn.Kind kind();

    /** Whether this subject, if it runs next, needs a {@link Turn.Kind#SETTLING} run first. */
    boolean needsSettling(int subject);

    /** The turn to give a subject now. Empty once it has been dropped, or the user or the time limit has ended the round. */
    Optional<Turn> turn(int subject, Turn.Kind kind);

    void record(int subject, Turn.Kind kind, Outcome outcome);
}

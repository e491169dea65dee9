package dev.tare.core.rounds;

import dev.tare.core.model.BenchmarkKind;
import dev.tare.core.model.Identity;
import java.util.List;

/** Runs each subject to its end before the next one begins. */
public record WholeRuns(List<? extends Subject> subjects) implements RoundRunner {
    @Override
    public int size() {
        return subjects.size();
    }

    @Override
    public Identity identity(int subject) {
        Identity id = subjects.get(subject).identity();
        return id.kind() == BenchmarkKind.REPORTED ? id.withKind(BenchmarkKind.COMMAND) : id;
    }

    @Override
    public void run(CurrentRound round) {
        for (int subject : round.order()) {
            if (round.needsSettling(subject)) {
                run(round, subject, Turn.Kind.SETTLING);
            }
            run(round, subject, round.kind());
        }
    }

    @Override
    public boolean canCarryOver() {
        return true;
    }

    private void run(CurrentRound round, int subject, Turn.Kind kind) {
        round.turn(subject, kind)
                .ifPresent(turn ->
                        round.record(subject, kind, subjects.get(subject).run(turn)));
    }
}

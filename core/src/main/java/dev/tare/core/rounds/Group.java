package dev.tare.core.rounds;

import dev.tare.core.model.RecordedGroup;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Subjects that share rounds and are compared with the first of them that works. Groups are measured one after
 * another, each inside its fixture.
 *
 * @param rounds how many to run, where the aim is no verdict
 */
public record Group(RoundRunner runner, Fixture fixture, RecordedGroup.Aim aim, int rounds) {
    /** Subjects that run whole, for a verdict. */
    public Group(List<? extends Subject> subjects, Fixture fixture) {
        this(new WholeRuns(subjects), fixture, RecordedGroup.Aim.VERDICT, 0);
    }

    public static Group of(Subject... subjects) {
        return new Group(List.of(subjects), new Fixture() {});
    }

    /** Untimed work around a group. Each method returns why it failed, if it did. */
    public interface Fixture {
        default Optional<String> setUp() {
            return Optional.empty();
        }

        /** May give the subjects {@link Turn.Kind#OBSERVED} turns, before any other. Returns why they cannot be compared. */
        default Optional<String> observe(Supplier<Turn> turns) {
            return Optional.empty();
        }

        /** Called after the last round. Returns why the samples cannot be compared after all. */
        default Optional<String> review() {
            return Optional.empty();
        }

        /** Called before each round, with the indexes of its subjects in their order. */
        default void beginRound(List<Integer> order) {}

        /** Called after every {@link #setUp}, whatever happened since. A failure is a caveat: the samples stand. */
        default Optional<String> tearDown() {
            return Optional.empty();
        }
    }
}

package dev.tare.core.rounds;

import java.util.List;
import java.util.Optional;

/**
 * Subjects that share rounds and are compared with the first of them that works. Groups are measured one after
 * another, each inside its fixture.
 */
public record Group(List<Subject> subjects, Fixture fixture) {
    public Group {
        subjects = List.copyOf(subjects);
    }

    public static Group of(Subject... subjects) {
        return new Group(List.of(subjects), new Fixture() {});
    }

    /** Untimed work around a group. Each method returns why it failed, if it did. */
    public interface Fixture {
        default Optional<String> setUp() {
            return Optional.empty();
        }

        /** Called after every {@link #setUp}, whatever happened since. A failure is a caveat: the samples stand. */
        default Optional<String> tearDown() {
            return Optional.empty();
        }
    }
}

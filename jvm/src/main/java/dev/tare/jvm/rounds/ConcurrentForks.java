package dev.tare.jvm.rounds;

import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.forks.UntimedTasks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** Forks that are alive at the same time. They prepare together, and are measured one at a time. */
public final class ConcurrentForks {
    private ConcurrentForks() {}

    /** Work for one of several subjects. */
    public interface Work<T> {
        void run(T subject) throws ForkFailure;
    }

    /** For untimed work only. */
    public static <T extends ForkSubject> void together(List<T> subjects, int atOnce, Work<T> work) {
        UntimedTasks.map(subjects, atOnce, member -> {
            member.session.attempt(() -> work.run(member));
            return member;
        });
    }

    /**
     * Gives each its number of measured turns, in an order that is shuffled for every cycle. One with fewer turns than
     * another has them spread over the same time.
     */
    public static <T extends ForkSubject> void inTurns(
            List<T> subjects, ToIntFunction<T> turns, Function<T, IterationSpec> spec, Random random) {
        int cycles = subjects.stream().mapToInt(turns).max().orElse(0);
        List<T> order = new ArrayList<>(subjects);
        for (int cycle = 1; cycle <= cycles; cycle++) {
            Collections.shuffle(order, random);
            for (T member : order) {
                ForkSession session = member.session;
                int all = turns.applyAsInt(member);
                if (session.measured.size() < Math.round((double) cycle * all / cycles)) {
                    session.attempt(() -> session.measure(spec.apply(member), session.measured.size() == all - 1));
                }
            }
        }
    }
}

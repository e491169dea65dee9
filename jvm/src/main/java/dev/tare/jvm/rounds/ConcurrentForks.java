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

    /** Runs untimed work for up to so many subjects at once. A failure is recorded in the subject's session. */
    public static <T extends ForkSubject> void together(List<T> subjects, int atOnce, Work<T> work) {
        UntimedTasks.forEach(subjects, atOnce, subject -> subject.session.attempt(() -> work.run(subject)));
    }

    /**
     * Runs the subjects' measured iterations in turns, in an order that is shuffled for every cycle. A subject with
     * fewer iterations than another has them spread over the same time.
     */
    public static <T extends ForkSubject> void inTurns(
            List<T> subjects, ToIntFunction<T> iterations, Function<T, IterationSpec> spec, Random random) {
        int cycles = subjects.stream().mapToInt(iterations).max().orElse(0);
        List<T> order = new ArrayList<>(subjects);
        for (int cycle = 1; cycle <= cycles; cycle++) {
            Collections.shuffle(order, random);
            for (T subject : order) {
                ForkSession session = subject.session;
                int all = iterations.applyAsInt(subject);
                if (session.measured.size() < Math.round((double) cycle * all / cycles)) {
                    session.attempt(() -> session.measure(spec.apply(subject), session.measured.size() == all - 1));
                }
            }
        }
    }
}

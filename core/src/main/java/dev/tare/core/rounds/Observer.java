package dev.tare.core.rounds;

import dev.tare.core.model.Comparison;
import java.time.Duration;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Hears from the scheduler between runs, never during one, and can ask it to stop. */
public interface Observer {
    /** Called after every run. Building the progress has a cost, so ask for it only to show it. */
    default void ran(Supplier<Progress> progress) {}

    /** Called once per group, early, when the fewest rounds allowed will outlast the budget. */
    default void willTakeLong(int rounds, Duration estimate) {}

    /** Whether tare or the machine has stood still since this was last asked. */
    default boolean wasSuspended() {
        return false;
    }

    default boolean isCancelled() {
        return false;
    }

    /**
     * Where a measurement stands.
     *
     * @param group counts from 0
     * @param rounds finished in this group, or finished warm-ups
     * @param fraction of the most that this group may take, from 0 to 1
     * @param latest the comparison that was last looked at
     */
    record Progress(
            int group,
            int groups,
            boolean warmingUp,
            int rounds,
            double fraction,
            @Nullable Comparison latest) {}
}

package dev.tare.core.rounds;

import dev.tare.core.model.Rule;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How much to measure.
 *
 * @param minRounds no fewer than this, unless the hard limit says so
 * @param maxRounds no more than this. A cap also rules out settling runs, since the user is counting
 * @param budget for each group, after which it reports what holds; stretched to the fewest rounds that can tell
 * @param hardLimit for all groups together, replacing the budget; a run in progress is cut short
 * @param check whether each subject first gets a {@link Turn.Kind#CHECK} turn
 * @param repeatable whether a turn may be run twice, which settling needs
 */
public record Plan(
        int warmups,
        int minRounds,
        @Nullable Integer maxRounds,
        Duration budget,
        @Nullable Duration hardLimit,
        double threshold,
        boolean check,
        boolean repeatable) {
    public static final Duration DEFAULT_BUDGET = Duration.ofSeconds(10);

    public static Plan adaptive() {
        return new Plan(0, 0, null, DEFAULT_BUDGET, null, Rule.DEFAULT_THRESHOLD, false, true);
    }

    public static Plan exactly(int rounds, int warmups) {
        return new Plan(warmups, rounds, rounds, DEFAULT_BUDGET, null, Rule.DEFAULT_THRESHOLD, false, true);
    }

    boolean isFixed() {
        return maxRounds != null && maxRounds == minRounds;
    }

    boolean allowsSettling() {
        return repeatable && maxRounds == null;
    }
}

package dev.tare.core.rounds;

import dev.tare.core.model.Rule;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How much to measure.
 *
 * @param minRounds no fewer than this, unless the hard limit says so
 * @param maxRounds no more than this. A cap also rules out settling runs, since the user is counting
 * @param budget for each group, after which it reports what holds; stretched to the fewest rounds that can tell
 * @param hardLimit for all groups together, replacing the budget; a run in progress is cut short
 * @param rule the scheduler fills in how many comparisons share it, and whether the count is fixed
 */
public record Plan(
        int warmups,
        int minRounds,
        @Nullable Integer maxRounds,
        Duration budget,
        @Nullable Duration hardLimit,
        Rule rule,
        Set<Trait> traits) {
    public static final Duration DEFAULT_BUDGET = Duration.ofSeconds(10);

    /** What the subjects need, or make unnecessary. */
    public enum Trait {
        /** Each first gets a {@link Turn.Kind#CHECK} turn. */
        CHECKED,
        /** No turn may be run twice, so there are no settling runs. */
        UNREPEATABLE,
        /** No rounds are spent on waiting for stalls, as when each sample is a mean that already holds them. */
        STOPS_EARLY,
        /** Each round starts fresh processes that must warm up, so a lone subject gets only the fewest rounds. */
        COSTLY
    }

    public static Plan exactly(int rounds, int warmups) {
        return new Plan(warmups, rounds, rounds, DEFAULT_BUDGET, null, Rule.DEFAULT, Set.of());
    }

    public Plan under(Rule other) {
        return new Plan(warmups, minRounds, maxRounds, budget, hardLimit, other, traits);
    }

    /** For a group that is only described. A number that the user fixed comes first. */
    Plan limitedTo(int rounds) {
        return isFixed() ? this : new Plan(warmups, rounds, rounds, budget, hardLimit, rule, traits);
    }

    boolean isFixed() {
        return maxRounds != null && maxRounds == minRounds;
    }

    boolean allowsSettling() {
        return !traits.contains(Trait.UNREPEATABLE) && maxRounds == null;
    }
}

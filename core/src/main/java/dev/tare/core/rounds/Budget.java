package dev.tare.core.rounds;

import static java.util.Objects.requireNonNullElse;

import dev.tare.core.model.Rule;
import dev.tare.core.stats.SignBound;
import java.time.Duration;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** The time and rounds that one group may spend. */
final class Budget {
    private final Plan plan;
    private final LongSupplier clock;
    private int fewestRounds;
    private final long opened;
    private final @Nullable Duration share;
    private long roundsBegan;

    /** The share is this group's part of a hard limit. Warm-ups count against that, but not against a budget. */
    Budget(Plan plan, Rule rule, LongSupplier clock, @Nullable Duration share) {
        this.plan = plan;
        this.clock = clock;
        this.share = share;
        require(rule);
        this.opened = clock.getAsLong();
        this.roundsBegan = opened;
    }

    /** Stretches the budget to the rounds that this rule needs for any interval at all. */
    void require(Rule rule) {
        int toTell = Math.max(Stopping.FEWEST_ROUNDS, SignBound.of(rule).minimumCount(rule.alphaEach()));
        fewestRounds =
                Math.min(Math.max(toTell, plan.minRounds()), requireNonNullElse(plan.maxRounds(), Integer.MAX_VALUE));
    }

    void beginRounds() {
        roundsBegan = clock.getAsLong();
    }

    Duration spent() {
        return Duration.ofNanos(clock.getAsLong() - opened);
    }

    int fewestRounds() {
        return fewestRounds;
    }

    boolean allowsAnother(int rounds) {
        if (plan.maxRounds() != null && rounds >= plan.maxRounds()) {
            return false;
        }
        if (share != null) {
            // A round that cannot finish would only have to be cut short.
            return rounds == 0 || spent().toNanos() + nanosInRounds() / rounds <= share.toNanos();
        }
        return rounds < fewestRounds || nanosInRounds() < plan.budget().toNanos();
    }

    /** How long the fewest rounds will take, if that is well beyond the budget. */
    Optional<Duration> overrun(int rounds) {
        Duration estimate = Duration.ofNanos(nanosInRounds() / rounds).multipliedBy(fewestRounds);
        return share == null
                        && !plan.isFixed()
                        && estimate.compareTo(plan.budget().multipliedBy(2)) > 0
                ? Optional.of(estimate)
                : Optional.empty();
    }

    double fractionSpent(int rounds) {
        double ofTime = share != null
                ? (double) spent().toNanos() / Math.max(1, share.toNanos())
                : Math.min((double) nanosInRounds() / plan.budget().toNanos(), (double) rounds / fewestRounds);
        return Math.min(1, Math.max(ofTime, plan.maxRounds() == null ? 0 : (double) rounds / plan.maxRounds()));
    }

    private long nanosInRounds() {
        return clock.getAsLong() - roundsBegan;
    }
}

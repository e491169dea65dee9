package dev.tare.core.rounds;

import dev.tare.core.judge.AlphaSharing;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Round;
import dev.tare.core.model.Rule;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** What the groups of one measurement share. */
final class SchedulerState {
    final Plan plan;

    final Observer observer;
    final LongSupplier clock;
    final Random random;
    final int groups;
    private final AlphaSharing sharing = new AlphaSharing();
    final List<Round> rounds = new ArrayList<>();
    final Set<Caveat> caveats = new LinkedHashSet<>();

    /** Shared more widely as harnesses show how many benchmarks they have. */
    Rule rule;

    /** Spent by finished groups, leaving out their fixtures. */
    Duration spent = Duration.ZERO;

    /** The length of rounds that were dropped for a suspension, which counts against no budget or limit. */
    long lostNanos;

    SchedulerState(Plan plan, Observer observer, LongSupplier clock, long seed, List<Group> groups) {
        this.plan = plan;

        this.observer = observer;
        this.clock = () -> clock.getAsLong() - lostNanos;
        // Random's sequence is specified, so a seed replays on any JDK; its first values follow the seed too closely.
        this.random = new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
        this.groups = groups.size();
        groups.stream()
                .filter(group -> group.aim() == RecordedGroup.Aim.VERDICT)
                .forEach(group -> sharing.addGroup(group.runner().size()));
        rule = sharedRule();
    }

    /** What is left of the hard limit, if there is one. */
    @Nullable
    Duration timeLeft() {
        return plan.hardLimit() == null ? null : plan.hardLimit().minus(spent);
    }

    /** Shares alpha more widely, now that a group has shown how many tests it needs. */
    void expect(int tests) {
        sharing.expect(tests);
        rule = sharedRule();
    }

    void note(String text) {
        caveats.add(new Caveat(Caveat.Kind.NOTE, text));
    }

    /** A shard's plan already shares alpha with work that runs elsewhere. */
    private Rule sharedRule() {
        int elsewhere = plan.rule().sharedBy() > 1 ? plan.rule().sharedBy() : 0;
        return plan.rule().shared(Math.max(sharing.sharedBy(plan.rule()), elsewhere), plan.isFixed());
    }
}

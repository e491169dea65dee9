package dev.tare.core.rounds;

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
final class Session {
    final Plan plan;

    final Observer observer;
    final LongSupplier clock;
    final Random random;
    final int groups;
    private final int groupsWithVerdicts;
    final List<Round> rounds = new ArrayList<>();
    final Set<String> caveats = new LinkedHashSet<>();

    /** Shared more widely as harnesses show how many benchmarks they have. */
    Rule rule;

    /** Spent by finished groups, leaving out their fixtures. */
    Duration spent = Duration.ZERO;

    Session(Plan plan, Rule rule, Observer observer, LongSupplier clock, long seed, List<Group> groups) {
        this.plan = plan;
        this.rule = rule;
        this.observer = observer;
        this.clock = clock;
        // Random's sequence is specified, so a seed replays on any JDK; its first values follow the seed too closely.
        this.random = new Random((seed * 0x9E3779B97F4A7C15L) >>> 16);
        this.groups = groups.size();
        this.groupsWithVerdicts = (int) groups.stream()
                .filter(group -> group.aim() == Group.Aim.VERDICT)
                .count();
    }

    /** What is left of the hard limit, if there is one. */
    @Nullable
    Duration timeLeft() {
        return plan.hardLimit() == null ? null : plan.hardLimit().minus(spent);
    }

    /** Groups still to come are taken to make as many comparisons as this one. */
    void share(int comparisonsOfOneGroup) {
        rule = rule.shared(Math.max(rule.sharedBy(), comparisonsOfOneGroup * groupsWithVerdicts), rule.fixedCount());
    }
}

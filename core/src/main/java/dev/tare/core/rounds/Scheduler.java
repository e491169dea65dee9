package dev.tare.core.rounds;

import dev.tare.core.model.Invariants;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.Rule;
import dev.tare.core.model.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;

/** Measures groups of subjects in shuffled rounds and judges them. */
public final class Scheduler {
    private final Plan plan;
    private final long seed;
    private final LongSupplier clock;
    private final Observer observer;

    /** The clock gives nanoseconds from any origin. The seed decides every order. */
    public Scheduler(Plan plan, long seed, LongSupplier clock, Observer observer) {
        this.plan = plan;
        this.seed = seed;
        this.clock = clock;
        this.observer = observer;
    }

    /** The findings have the benchmarks of each subject, in the order given. */
    public Findings measure(List<Group> groups) {
        int sharedBy = groups.stream()
                .filter(group -> group.aim() == Group.Aim.VERDICT)
                .mapToInt(group -> group.subjects().size() - 1)
                .sum();
        if (plan.rule().sharedBy() > 1) { // with work that runs elsewhere
            sharedBy = Math.max(sharedBy, plan.rule().sharedBy());
        }
        Session session =
                new Session(plan, plan.rule().shared(sharedBy, plan.isFixed()), observer, clock, seed, groups);
        List<String> variants = new ArrayList<>();
        List<List<SubjectSamples>> samplesByGroup = new ArrayList<>();
        boolean fellShort = false;
        for (Group group : groups) {
            List<SubjectSamples> subjects = new ArrayList<>();
            for (Subject subject : group.subjects()) {
                subjects.add(new SubjectSamples(variants.size(), subject, plan.isForked()));
                variants.add(subject.identity().variant());
            }
            fellShort |= measure(session, samplesByGroup.size(), subjects, group);
            samplesByGroup.add(subjects);
        }

        if (observer.isCancelled()) {
            session.caveats.add("Interrupted: only the rounds that had finished are counted.");
        } else if (fellShort) {
            session.caveats.add("The time limit ended the measurement before the number of runs asked for.");
        }
        // A count that was cut short is no longer one that was set beforehand.
        Rule rule = session.rule.shared(session.rule.sharedBy(), plan.isFixed() && !fellShort);
        Ruling ruling = new Ruling(rule, session);
        for (int i = 0; i < groups.size(); i++) {
            ruling.add(samplesByGroup.get(i), groups.get(i).aim());
        }
        session.caveats.addAll(Invariants.changes(ruling.benchmarks));
        return new Findings(
                rule,
                new Measurement(seed, plan.warmups(), variants, session.rounds, session.spent.toNanos() / 1e9),
                List.of(),
                ruling.benchmarks,
                ruling.comparisons,
                ruling.gates(),
                List.of(),
                null,
                List.copyOf(session.caveats));
    }

    /** Returns whether the group fell short of the rounds asked for. */
    private boolean measure(Session session, int number, List<SubjectSamples> subjects, Group group) {
        Group.Fixture fixture = group.fixture();
        boolean fellShort = false;
        Duration left = session.timeLeft();
        if (!observer.isCancelled() && (left == null || left.compareTo(Duration.ZERO) > 0)) {
            try {
                fixture.setUp()
                        .ifPresent(reason ->
                                subjects.forEach(subject -> subject.drop(new Outcome.Out(Status.FAILED, reason))));
                GroupRun groupRun = new GroupRun(session, number, group, subjects);
                groupRun.run();
                fellShort = groupRun.fellShort();
            } finally {
                fixture.tearDown().ifPresent(session.caveats::add);
            }
        }
        String why = observer.isCancelled()
                ? "interrupted before a round had finished"
                : plan.hardLimit() != null ? "no round finished within the time limit" : "no run gave a sample";
        for (SubjectSamples subject : subjects) {
            if (!subject.hasSamples()) {
                subject.drop(new Outcome.Out(Status.FAILED, why));
            }
        }
        return fellShort;
    }
}

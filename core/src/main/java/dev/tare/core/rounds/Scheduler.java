package dev.tare.core.rounds;

import dev.tare.core.judge.Judge;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Caveat;
import dev.tare.core.model.Measurement;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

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

    /** The judged result, whose environment is still unknown. It has the benchmarks of each subject, in the order given. */
    public Result measure(List<Group> groups) {
        SchedulerState state = new SchedulerState(plan, observer, clock, seed, groups);
        List<String> variants = new ArrayList<>();
        List<Benchmark> benchmarks = new ArrayList<>();
        List<RecordedGroup> recorded = new ArrayList<>();
        boolean fellShort = false;
        for (Group group : groups) {
            List<SubjectSamples> subjects = IntStream.range(0, group.runner().size())
                    .mapToObj(i -> new SubjectSamples(
                            variants.size() + i, () -> group.runner().identity(i)))
                    .toList();
            subjects.forEach(subject -> variants.add(subject.variant()));
            fellShort |= measure(state, recorded.size(), subjects, group);
            recorded.add(SubjectSamples.record(group.aim(), subjects, benchmarks));
        }
        if (observer.isCancelled() || fellShort) {
            state.caveats.add(new Caveat(
                    Caveat.Kind.CUT_SHORT,
                    observer.isCancelled()
                            ? "Interrupted: only the rounds that had finished are counted."
                            : "The time limit ended the measurement before the number of runs asked for."));
        }
        Measurement measurement =
                new Measurement(seed, plan.warmups(), variants, recorded, state.rounds, state.spent.toNanos() / 1e9);
        // A count that was cut short is no longer one that was set beforehand.
        return Judge.judge(Result.EMPTY
                .withRule(state.rule.shared(state.rule.sharedBy(), plan.isFixed() && !fellShort))
                .withSamples(measurement, benchmarks)
                .withCaveats(List.copyOf(state.caveats)));
    }

    /** Returns whether the group fell short of the rounds asked for. */
    private boolean measure(SchedulerState state, int number, List<SubjectSamples> subjects, Group group) {
        Group.Fixture fixture = group.fixture();
        boolean fellShort = false;
        Duration left = state.timeLeft();
        if (!observer.isCancelled() && (left == null || left.compareTo(Duration.ZERO) > 0)) {
            try {
                fixture.setUp()
                        .ifPresent(reason ->
                                subjects.forEach(subject -> subject.drop(new Outcome.Dropped(Status.FAILED, reason))));
                GroupRun groupRun = new GroupRun(state, number, group, subjects);
                groupRun.run();
                fellShort = groupRun.fellShort();
            } finally {
                fixture.tearDown().ifPresent(state::note);
            }
        }
        String why = observer.isCancelled()
                ? "interrupted before a round had finished"
                : plan.hardLimit() != null ? "no round finished within the time limit" : "no run gave a sample";
        for (SubjectSamples subject : subjects) {
            if (!subject.hasSamples()) {
                subject.drop(new Outcome.Dropped(Status.FAILED, why));
            }
        }
        List<SubjectSamples> working =
                subjects.stream().filter(SubjectSamples::isOk).toList();
        if (group.aim() == RecordedGroup.Aim.VERDICT) {
            working.stream().skip(1).forEach(candidate -> candidate.expect(working.get(0)));
        }
        return fellShort;
    }
}

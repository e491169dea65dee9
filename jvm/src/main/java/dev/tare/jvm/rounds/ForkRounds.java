package dev.tare.jvm.rounds;

import dev.tare.core.model.Identity;
import dev.tare.core.model.RecordedGroup;
import dev.tare.core.rounds.CurrentRound;
import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.RoundRunner;
import dev.tare.core.rounds.Turn;
import dev.tare.jvm.forks.MeasurementEnded;
import dev.tare.jvm.forks.UntimedTasks;
import dev.tare.process.launch.Spawner;
import java.util.List;
import java.util.Optional;

/** Runs the rounds of one group of subjects. No fork lives from one round to the next. */
public abstract class ForkRounds<T extends ForkSubject> implements RoundRunner, Group.Fixture {
    /** A fork's mean averages many calls and their pauses, so this few rounds can give a verdict. */
    public static final int FEWEST_ROUNDS = 10;

    public final List<T> subjects;
    public final JvmContext context;
    private final int weight;

    /** The weight estimates the group's work for the progress display. One cell of a matrix in one fork weighs 1. */
    public ForkRounds(List<T> subjects, JvmContext context, int weight) {
        this.weight = weight;
        context.progress().expect(weight);
        this.subjects = subjects;
        this.context = context;
    }

    /** Sets each subject's outcome. The warm-up round does the work that is needed only once, such as the pilots. */
    protected abstract void round(List<T> order, Turn turn);

    /** What can be profiled: each list is one benchmark on all of its sides. */
    public abstract List<List<ProfileTarget>> profileTargets();

    @Override
    public final int size() {
        return subjects.size();
    }

    @Override
    public final Identity identity(int subject) {
        return subjects.get(subject).identity();
    }

    @Override
    public final void run(CurrentRound round) {
        round.turn(round.order().getFirst(), round.kind()).ifPresent(turn -> {
            run(round.order().stream().map(subjects::get).toList(), turn);
            round.order().forEach(subject -> round.record(subject, round.kind(), subjects.get(subject).outcome));
        });
    }

    private void run(List<T> running, Turn turn) {
        context.forks().limit(turn.limit());
        try {
            round(running, turn);
        } catch (MeasurementEnded halt) {
            running.forEach(member -> member.outcome = new Outcome.Stopped());
        } finally {
            UntimedTasks.forEach(running, running.size(), member -> member.session.close());
            context.forks().limit(null);
        }
    }

    /** Runs each of the subject's benchmarks once, in a fork that the spawner starts. Returns whether that worked. */
    public boolean observe(T member, Turn turn, Spawner spawner) {
        context.forks().spawner = spawner;
        try {
            run(List.of(member), turn);
        } finally {
            context.forks().spawner = Spawner.DIRECT;
        }
        boolean stopped = member.outcome instanceof Outcome.Stopped;
        if (stopped) { // the next round will notice the interruption too, and record it
            member.outcome = new Outcome.Skipped();
        }
        return !stopped && member.session.failure == null;
    }

    /** Whether this turn only calls each benchmark, and times nothing. */
    protected boolean callsOnce(Turn turn) {
        return context.settings().smoke() || turn.kind() == Turn.Kind.OBSERVED;
    }

    @Override
    public Optional<String> tearDown() {
        context.progress().finish(weight);
        return Optional.empty();
    }

    public Group group(RecordedGroup.Aim aim, int rounds) {
        return new Group(this, this, aim, rounds);
    }
}

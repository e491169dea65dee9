package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Status;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Numbers;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.forks.UntimedTasks;
import dev.tare.jvm.rounds.ConcurrentForks;
import dev.tare.jvm.rounds.ForkRounds;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.rounds.ProfileTarget;
import dev.tare.jvm.warmup.WarmupProfile;
import dev.tare.jvm.warmup.WarmupRule;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The rounds of one JMH benchmark on several sides, or of several methods on one. */
public final class JmhRounds extends ForkRounds<JmhSubject> {
    /** The least seconds to measure a fork. Forks differ more than iterations do, so many short forks are best. */
    private static final double MEASURED = 0.2;

    /** A fork is measured for this many garbage collections, so that its mean includes their cost. */
    private static final int COLLECTIONS = 3;

    /** In seconds. Collections that take longer than this to happen are too rare to matter. */
    private static final double LONGEST_WAIT_FOR_COLLECTIONS = 1.5;

    private static final int WEIGHT = 100;

    private final WarmupCalibration calibration;
    private final AllocationCounter counting;
    private WarmupRule warmup = WarmupRule.atLeast(0);
    private double measured = MEASURED;

    public JmhRounds(List<JmhSubject> subjects, JvmContext context) {
        super(subjects, context, WEIGHT);
        calibration = new WarmupCalibration(context, WEIGHT);
        counting = new AllocationCounter(context);
    }

    @Override
    protected void round(List<JmhSubject> order, Turn turn) {
        List<JmhSubject> present = order.stream()
                .filter(subject -> !(subject.outcome instanceof Outcome.Dropped))
                .toList();
        context.progress().begin(subjects.getFirst().identity().fullName(), 0);
        if (callsOnce(turn)) {
            ConcurrentForks.together(present, 1, subject -> {
                subject.open();
                subject.session.measure(new IterationSpec(Duration.ZERO, 1), true);
                subject.session.close();
            });
        } else if (turn.kind() == Turn.Kind.WARMUP) {
            prepare(present);
        } else {
            time(present, new Random(turn.salt()));
        }
        Map<JmhSubject, List<Outcome.Reading>> readings = new HashMap<>();
        boolean timed = turn.kind() == Turn.Kind.TIMED && !context.settings().smoke();
        working(present).forEach(subject -> readings.put(subject, timed ? subject.readings() : List.of()));
        if (timed) {
            counting.report(working(present), atOnce(), warmup, readings);
        }
        for (JmhSubject subject : present) {
            ForkFailure failure = subject.session.failure;
            subject.outcome = failure != null
                    ? new Outcome.Dropped(Status.FAILED, failure.reason())
                    : new Outcome.Sample(requireNonNull(readings.get(subject)), null);
        }
    }

    @Override
    public Optional<String> tearDown() {
        subjects.forEach(calibration::checkDrift);
        return super.tearDown();
    }

    @Override
    public List<List<ProfileTarget>> profileTargets() {
        return List.of(subjects.stream()
                .filter(subject -> subject.outcome instanceof Outcome.Sample)
                .map(subject -> new ProfileTarget(
                        subject.identity(),
                        subject.session,
                        subject.opening,
                        () -> subject.warm(WarmupRule.atLeast(Math.max(1, warmup.least()))),
                        subject.benchmark.measuring(),
                        subject::iterationsFor))
                .toList());
    }

    /** Runs the pilots and counts allocations. Drops tare's heap flags if the heap is cramped or never used. */
    private void prepare(List<JmhSubject> subjects) {
        calibration.calibrate(subjects, atOnce());
        if (working(subjects).stream()
                .anyMatch(subject ->
                        !subject.session.added.isEmpty() && subject.pilot != null && subject.pilot.cramped())) {
            subjects.forEach(subject -> subject.setAddedFlags(List.of()));
            calibration.calibrate(working(subjects), atOnce());
        }
        calibration.inspect(working(subjects));
        chooseDurations(working(subjects));
        counting.begin(working(subjects), atOnce(), warmup);
        if (counting.foundNone(working(subjects))) {
            subjects.forEach(subject -> subject.setAddedFlags(List.of()));
        }
    }

    /** All subjects get the longest times that any needs, since unequal treatment would look like a real difference. */
    private void chooseDurations(List<JmhSubject> subjects) {
        List<WarmupProfile> pilots = subjects.stream()
                .flatMap(subject -> Stream.ofNullable(subject.pilot))
                .toList();
        warmup = WarmupRule.atLeast(
                pilots.stream().mapToDouble(WarmupProfile::warmup).max().orElse(0));
        double forCollections = pilots.stream()
                .mapToDouble(pilot -> COLLECTIONS / pilot.collectionsPerSecond())
                .filter(seconds -> seconds <= LONGEST_WAIT_FOR_COLLECTIONS)
                .max()
                .orElse(0);
        measured = Math.max(Math.max(MEASURED, warmup.least() / 10), forCollections);
        subjects.forEach(subject -> subject.note(Identity.WARMUP, describeWarmup(subject.benchmark)));
    }

    private String describeWarmup(JmhCase benchmark) {
        if (benchmark.isSingleShot()) {
            return Numbers.count(benchmark.warmupShots(), "shot") + ", as declared";
        }
        String length =
                ", in iterations of " + Numbers.plain(benchmark.measuring().seconds()) + " s";
        return WarmupRule.inWords(warmup.least()) + (benchmark.iterationFixtures() ? length : "");
    }

    private void time(List<JmhSubject> order, Random random) {
        boolean apart =
                calibration.mustRunApart() || order.stream().anyMatch(subject -> subject.benchmark.isSingleShot());
        for (List<JmhSubject> alive : apart ? order.stream().map(List::of).toList() : List.of(order)) {
            ConcurrentForks.together(alive, atOnce(), subject -> {
                subject.open();
                subject.warm(warmup);
            });
            ConcurrentForks.inTurns(
                    alive,
                    subject -> subject.iterationsFor(measured),
                    subject -> subject.benchmark.measuring(),
                    random);
            ConcurrentForks.together(alive, alive.size(), subject -> subject.session.close());
        }
    }

    private int atOnce() {
        int threads = subjects.stream()
                .mapToInt(subject -> subject.benchmark.declared().threads())
                .max()
                .orElse(1);
        return calibration.mustRunApart() ? 1 : UntimedTasks.CORES / threads;
    }

    private static List<JmhSubject> working(List<JmhSubject> subjects) {
        return subjects.stream()
                .filter(subject -> subject.session.failure == null)
                .toList();
    }
}

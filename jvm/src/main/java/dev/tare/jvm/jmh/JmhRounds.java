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
    /** Many short forks beat a few long ones, since forks differ more than their turns do. In seconds, as below. */
    private static final double MEASURED = 0.2;

    /** A fork's mean must hold its share of collections, so it runs until it has seen this many. */
    private static final int COLLECTIONS = 3;

    /** Collections that are rarer than this allows for cost next to nothing. */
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
                .filter(subject -> !(subject.outcome instanceof Outcome.Out))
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
                    ? new Outcome.Out(Status.FAILED, failure.reason())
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
                        subject::turns))
                .toList());
    }

    /** A small, steady heap is kept only for benchmarks that allocate, and that fit in it with ease. */
    private void prepare(List<JmhSubject> subjects) {
        calibration.calibrate(subjects, atOnce());
        if (working(subjects).stream()
                .anyMatch(subject ->
                        !subject.session.added.isEmpty() && subject.pilot != null && subject.pilot.cramped())) {
            subjects.forEach(subject -> subject.add(List.of()));
            calibration.calibrate(working(subjects), atOnce());
        }
        calibration.inspect(working(subjects));
        settle(working(subjects));
        counting.begin(working(subjects), atOnce(), warmup);
        if (counting.foundNone(working(subjects))) {
            subjects.forEach(subject -> subject.add(List.of()));
        }
    }

    /**
     * All get the longest that any needs: a difference in treatment would last through every round, and read as real.
     */
    private void settle(List<JmhSubject> subjects) {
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
            return Numbers.count(benchmark.declared().warmup(benchmark.mode()).count(), "shot") + ", as declared";
        }
        return WarmupRule.inWords(warmup.least())
                + (benchmark.iterationFixtures()
                        ? ", in iterations of "
                                + Numbers.plain(benchmark.measuring().seconds()) + " s"
                        : "");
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
                    alive, subject -> subject.turns(measured), subject -> subject.benchmark.measuring(), random);
            ConcurrentForks.together(alive, alive.size(), subject -> subject.session.close());
        }
    }

    private int atOnce() {
        return calibration.mustRunApart()
                ? 1
                : UntimedTasks.CORES
                        / subjects.stream()
                                .mapToInt(
                                        subject -> subject.benchmark.declared().threads())
                                .max()
                                .orElse(1);
    }

    private static List<JmhSubject> working(List<JmhSubject> subjects) {
        return subjects.stream()
                .filter(subject -> subject.session.failure == null)
                .toList();
    }
}

package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Sorted;
import dev.tare.core.stats.SignBound;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.fork.protocol.ForkRequest;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.forks.Iteration;
import dev.tare.jvm.forks.IterationSpec;
import dev.tare.jvm.rounds.ConcurrentForks;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.warmup.WarmupProfile;
import dev.tare.jvm.warmup.WarmupRule;
import java.time.Duration;
import java.util.List;

/** Runs a pilot fork of each subject to learn how long it must warm up, and notes suspicious behaviour. */
final class WarmupCalibration {
    /** The least seconds that a pilot runs, so that code which stays on a plateau for a while is seen to leave it. */
    private static final double HORIZON = 3;

    /** A longer {@code @Warmup} extends the pilot up to this many seconds. Long declarations are often only a habit. */
    private static final double LONGEST_DECLARED = 10;

    /** The part of a hard time limit that a pilot may take. */
    private static final double SHARE_OF_LIMIT = 0.15;

    /** No empty method takes this many seconds, so a slower call need not be compared with an empty method. */
    private static final double SURELY_NOT_EMPTY = 5e-9;

    /** A call within this factor of an empty method counts as empty. A loop's place in memory can double its time. */
    private static final double AS_GOOD_AS_EMPTY = 2.1;

    private static final double NOTABLE_DRIFT = 0.03;
    private static final double DRIFT_ALPHA = 0.01;

    private final JvmContext context;
    private final int weight;

    private boolean apart;

    /** The weight is the group's share of the work. */
    WarmupCalibration(JvmContext context, int weight) {
        this.context = context;
        this.weight = weight;
    }

    /** Whether two of the group's forks cannot be alive at once, as when they want the same port. */
    boolean mustRunApart() {
        return apart;
    }

    void calibrate(List<JmhSubject> all, int atOnce) {
        List<JmhSubject> subjects = all.stream()
                .filter(subject -> !subject.benchmark.isSingleShot())
                .toList();
        if (apart) {
            ConcurrentForks.together(subjects, 1, subject -> {
                subject.open();
                runPilot(subject);
            });
            return;
        }
        ConcurrentForks.together(subjects, atOnce, JmhSubject::open);
        // Setups run one after another, so that the first subject gets any resource that they cannot share.
        ConcurrentForks.together(
                subjects,
                1,
                subject -> subject.session.runUntil(subject.benchmark.warming(), iterations -> !iterations.isEmpty()));
        List<JmhSubject> refused = subjects.stream()
                .skip(1)
                .filter(subject -> subject.session.failure != null && !subject.session.failure.is(FailureCause.HUNG))
                .toList();
        ConcurrentForks.together(subjects, atOnce, this::runPilot);
        refused.forEach(this::tryAlone);
    }

    void inspect(List<JmhSubject> subjects) {
        ConcurrentForks.together(
                subjects.stream().filter(subject -> subject.pilot != null).toList(), 1, this::inspect);
    }

    /** A slow change that looked like noise in the pilot shows when most forks drift the same way. */
    void checkDrift(JmhSubject subject) {
        double[] drifts =
                subject.drifts.stream().mapToDouble(Double::doubleValue).toArray();
        Interval drift = drifts.length == 0 ? null : SignBound.ANYTIME.interval(Sorted.of(drifts), DRIFT_ALPHA);
        if (drift != null && (drift.low() > NOTABLE_DRIFT || drift.high() < -NOTABLE_DRIFT)) {
            flagUnsettled(subject);
        }
    }

    private void runPilot(JmhSubject subject) throws ForkFailure {
        double wanted = Math.max(HORIZON, Math.min(LONGEST_DECLARED, subject.benchmark.declaredWarmup()));
        Duration limit = context.progress().shareOf(context.settings().maxTime(), weight);
        double longest = limit == null
                ? WarmupProfile.LONGEST
                : Math.min(WarmupProfile.LONGEST, SHARE_OF_LIMIT * limit.toNanos() / 1e9);
        subject.pilot = WarmupProfile.of(subject.session.runUntil(
                subject.benchmark.warming(), iterations -> WarmupProfile.hasSeenEnough(iterations, wanted, longest)));
        subject.session.measure(subject.benchmark.measuring(), true);
        subject.session.close();
    }

    private void tryAlone(JmhSubject subject) {
        String reason = requireNonNull(subject.session.failure).firstLine();
        subject.session.failure = null;
        subject.session.attempt(() -> {
            subject.open();
            runPilot(subject);
            apart = true;
            context.note(subject.identity().fullName() + " cannot run beside its rival (" + reason
                    + "), so their forks ran one after another instead of taking turns.");
        });
    }

    private void inspect(JmhSubject subject) throws ForkFailure {
        WarmupProfile pilot = requireNonNull(subject.pilot);
        if (!pilot.settled()) {
            flagUnsettled(subject);
        }
        int operations = subject.benchmark
                .declared()
                .entry()
                .getOperationsPerInvocation()
                .orElse(1);
        double call = pilot.best() * operations / subject.benchmark.warming().batch();
        if (call < SURELY_NOT_EMPTY && subject.benchmark.declared().threads() == 1) {
            ForkSession session = subject.session;
            session.start(List.of());
            session.open(new ForkRequest.OpenEmptyBenchmark());
            IterationSpec spec = new IterationSpec(IterationSpec.WARMING, 1);
            double empty = Iteration.sorted(session.runUntil(spec, WarmupRule.atLeast(0.25)::isOver))
                    .min();
            session.close();
            if (call <= AS_GOOD_AS_EMPTY * empty) {
                context.note(
                        subject.identity().qualifiedName()
                                + " is no slower than an empty method, so its work was probably optimised away. Take its input from a field of a @State, and return its result.");
            }
        }
    }

    private void flagUnsettled(JmhSubject subject) {
        context.note(
                subject.identity().qualifiedName()
                        + " never settled: its time was still changing after the warm-up, so its figure depends on how long it runs.");
    }
}

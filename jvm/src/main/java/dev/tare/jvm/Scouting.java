package dev.tare.jvm;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Sorted;
import dev.tare.core.stats.SignBound;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Runs the pilots of a duel, and says what is odd about its benchmarks. */
final class Scouting {
    /** How long a pilot runs at least, in seconds, so that code which waits on a plateau is seen to leave it. */
    private static final double HORIZON = 3;

    /** A declared warm-up is a sign that more is needed, though often it is only a habit. */
    private static final double LONGEST_DECLARED = 10;

    /** The part of a hard time limit that a pilot may take. */
    private static final double SHARE_OF_LIMIT = 0.15;

    /** No empty method takes as long as this, so slower calls need not be held against one. */
    private static final double SURELY_NOT_EMPTY = 5e-9;

    /** Where a loop lies in memory can double the time of one that does nothing. */
    private static final double AS_GOOD_AS_EMPTY = 2.1;

    private static final double NOTABLE_DRIFT = 0.03;
    private static final double DRIFT_ALPHA = 0.01;

    private final Venue venue;
    private final int weight;
    private final Set<Contender> flagged = new HashSet<>();
    private boolean apart;

    /** The weight is the duel's. */
    Scouting(Venue venue, int weight) {
        this.venue = venue;
        this.weight = weight;
    }

    /** Whether two of its forks cannot be alive at once, as when they want the same port. */
    boolean mustRunApart() {
        return apart;
    }

    void scout(List<Contender> all, int atOnce) {
        List<Contender> contenders = all.stream()
                .filter(contender -> !contender.benchmark.isSingleShot())
                .toList();
        if (apart) {
            Lockstep.together(contenders, 1, contender -> {
                contender.open();
                fly(contender);
            });
            return;
        }
        Lockstep.together(contenders, atOnce, Contender::open);
        // Setups run one after another, so that the first gets whatever they cannot share.
        Lockstep.together(
                contenders,
                1,
                contender -> contender.lane.runUntil(contender.benchmark.warming(), laps -> !laps.isEmpty()));
        List<Contender> refused = contenders.stream()
                .skip(1)
                .filter(contender ->
                        contender.lane.failure != null && contender.lane.failure.how != ForkFailure.Cause.HUNG)
                .toList();
        Lockstep.together(contenders, atOnce, this::fly);
        refused.forEach(this::tryAlone);
    }

    void inspect(List<Contender> contenders) {
        Lockstep.together(
                contenders.stream().filter(contender -> contender.pilot != null).toList(), 1, this::inspect);
    }

    /** Across forks, a change that the pilot took for noise can show as a steady one. */
    void checkDrift(Contender contender) {
        Interval drift = contender.drifts.isEmpty()
                ? null
                : SignBound.ANYTIME.interval(
                        Sorted.of(contender.drifts.stream()
                                .mapToDouble(Double::doubleValue)
                                .toArray()),
                        DRIFT_ALPHA);
        if (drift != null && (drift.low() > NOTABLE_DRIFT || drift.high() < -NOTABLE_DRIFT)) {
            flagUnsettled(contender);
        }
    }

    private void fly(Contender contender) throws ForkFailure {
        double wanted = Math.max(HORIZON, Math.min(LONGEST_DECLARED, contender.benchmark.declaredWarmup()));
        Duration limit = venue.pace().shareOf(venue.settings().maxTime(), weight);
        double longest =
                limit == null ? Pilot.LONGEST : Math.min(Pilot.LONGEST, SHARE_OF_LIMIT * limit.toNanos() / 1e9);
        contender.pilot = Pilot.of(contender.lane.runUntil(
                contender.benchmark.warming(), laps -> Pilot.hasSeenEnough(laps, wanted, longest)));
        contender.lane.measure(contender.benchmark.measuring(), true);
        contender.lane.close();
    }

    private void tryAlone(Contender contender) {
        String reason = requireNonNull(contender.lane.failure).firstLine();
        contender.lane.failure = null;
        contender.lane.attempt(() -> {
            contender.open();
            fly(contender);
            apart = true;
            venue.caveats()
                    .add(contender.identity().fullName() + " cannot run beside its rival (" + reason
                            + "), so their forks ran one after another instead of taking turns.");
        });
    }

    private void inspect(Contender contender) throws ForkFailure {
        Pilot pilot = requireNonNull(contender.pilot);
        if (!pilot.settled()) {
            flagUnsettled(contender);
        }
        double call = pilot.best()
                * contender
                        .benchmark
                        .declared()
                        .entry()
                        .getOperationsPerInvocation()
                        .orElse(1)
                / contender.benchmark.warming().batch();
        if (call < SURELY_NOT_EMPTY && contender.benchmark.declared().threads() == 1) {
            Lane lane = contender.lane;
            lane.start(List.of());
            lane.open(new Message(Kind.OPEN_EMPTY).with(Key.TIMEOUT, Lane.NEVER.toNanos()));
            double empty = Lap.sorted(lane.runUntil(new Stride(Stride.WARMING_TURN, 1), Warmup.atLeast(0.25)::isOver))
                    .min();
            lane.close();
            if (call <= AS_GOOD_AS_EMPTY * empty) {
                venue.caveats()
                        .add(
                                contender.identity().qualifiedName()
                                        + " is no slower than an empty method, so its work was probably optimised away. Take its input from a field of a @State, and return its result.");
            }
        }
    }

    private void flagUnsettled(Contender contender) {
        if (flagged.add(contender)) {
            venue.caveats()
                    .add(
                            contender.identity().qualifiedName()
                                    + " never settled: its time was still changing after the warm-up, so its figure depends on how long it runs.");
        }
    }
}

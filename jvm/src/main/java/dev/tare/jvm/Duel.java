package dev.tare.jvm;

import static java.util.Objects.requireNonNull;

import dev.tare.core.model.Identity;
import dev.tare.core.model.Status;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Numbers;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;

/** The rounds of one JMH benchmark on several sides, or of several methods on one. */
final class Duel extends Stage<Contender> {
    /** Many short forks beat a few long ones, since forks differ more than their turns do. In seconds, as below. */
    private static final double MEASURED = 0.2;

    /** A fork's mean must hold its share of collections, so it runs until it has seen this many. */
    private static final int COLLECTIONS = 3;

    /** Collections that are rarer than this allows for cost next to nothing. */
    private static final double LONGEST_WAIT_FOR_COLLECTIONS = 1.5;

    private static final int WEIGHT = 100;

    private final Scouting scouting;
    private final Counting counting;
    private Warmup warmup = Warmup.atLeast(0);
    private double measured = MEASURED;

    Duel(List<Contender> contenders, Venue venue) {
        super(contenders, venue, WEIGHT);
        scouting = new Scouting(venue, WEIGHT);
        counting = new Counting(venue);
    }

    @Override
    void round(List<Contender> order, Turn turn) {
        List<Contender> present = order.stream()
                .filter(contender -> !(contender.outcome instanceof Outcome.Out))
                .toList();
        venue.pace().begin(entrants.getFirst().identity().fullName(), 0);
        if (callsOnce(turn)) {
            Lockstep.together(present, 1, contender -> {
                contender.open();
                contender.lane.measure(new Stride(Duration.ZERO, 1), true);
                contender.lane.close();
            });
        } else if (turn.kind() == Turn.Kind.WARMUP) {
            prepare(present);
        } else {
            time(present, new Random(turn.salt()));
        }
        Map<Contender, List<Outcome.Reading>> readings = new HashMap<>();
        boolean timed = turn.kind() == Turn.Kind.TIMED && !venue.settings().smoke();
        working(present).forEach(contender -> readings.put(contender, timed ? contender.readings() : List.of()));
        if (timed) {
            counting.report(working(present), atOnce(), warmup, readings);
        }
        for (Contender contender : present) {
            ForkFailure failure = contender.lane.failure;
            contender.outcome = failure != null
                    ? new Outcome.Out(Status.FAILED, failure.reason())
                    : new Outcome.Sample(requireNonNull(readings.get(contender)), null);
        }
    }

    @Override
    public Optional<String> tearDown() {
        entrants.forEach(scouting::checkDrift);
        return super.tearDown();
    }

    @Override
    List<List<Specimen>> specimens() {
        return List.of(entrants.stream()
                .filter(contender -> contender.outcome instanceof Outcome.Sample)
                .map(contender -> new Specimen(
                        contender.identity(),
                        contender.lane,
                        contender.opening,
                        () -> contender.warm(Warmup.atLeast(Math.max(1, warmup.least()))),
                        contender.benchmark.measuring(),
                        contender::turns))
                .toList());
    }

    /** A small, steady heap is kept only for benchmarks that allocate, and that fit in it with ease. */
    private void prepare(List<Contender> contenders) {
        scouting.scout(contenders, atOnce());
        if (working(contenders).stream()
                .anyMatch(contender ->
                        !contender.lane.added.isEmpty() && contender.pilot != null && contender.pilot.cramped())) {
            contenders.forEach(contender -> contender.add(List.of()));
            scouting.scout(working(contenders), atOnce());
        }
        scouting.inspect(working(contenders));
        settle(working(contenders));
        counting.begin(working(contenders), atOnce(), warmup);
        if (counting.foundNone(working(contenders))) {
            contenders.forEach(contender -> contender.add(List.of()));
        }
    }

    /**
     * All get the longest that any needs: a difference in treatment would last through every round, and read as real.
     */
    private void settle(List<Contender> contenders) {
        List<Pilot> pilots = contenders.stream()
                .flatMap(contender -> Stream.ofNullable(contender.pilot))
                .toList();
        warmup = Warmup.atLeast(pilots.stream().mapToDouble(Pilot::warmup).max().orElse(0));
        double forCollections = pilots.stream()
                .mapToDouble(pilot -> COLLECTIONS / pilot.collectionsPerSecond())
                .filter(seconds -> seconds <= LONGEST_WAIT_FOR_COLLECTIONS)
                .max()
                .orElse(0);
        measured = Math.max(Math.max(MEASURED, warmup.least() / 10), forCollections);
        contenders.forEach(contender -> contender.note(Identity.WARMUP, describeWarmup(contender.benchmark)));
    }

    private String describeWarmup(Case benchmark) {
        if (benchmark.isSingleShot()) {
            return Numbers.count(benchmark.declared().warmup(benchmark.mode()).count(), "shot") + ", as declared";
        }
        return Warmup.inWords(warmup.least())
                + (benchmark.iterationFixtures()
                        ? ", in iterations of "
                                + Numbers.plain(benchmark.measuring().seconds()) + " s"
                        : "");
    }

    private void time(List<Contender> order, Random random) {
        boolean apart =
                scouting.mustRunApart() || order.stream().anyMatch(contender -> contender.benchmark.isSingleShot());
        for (List<Contender> alive : apart ? order.stream().map(List::of).toList() : List.of(order)) {
            Lockstep.together(alive, atOnce(), contender -> {
                contender.open();
                contender.warm(warmup);
            });
            Lockstep.inTurns(
                    alive,
                    contender -> contender.turns(measured),
                    contender -> contender.benchmark.measuring(),
                    random);
            Lockstep.together(alive, alive.size(), contender -> contender.lane.close());
        }
    }

    private int atOnce() {
        return scouting.mustRunApart()
                ? 1
                : Together.CORES
                        / entrants.stream()
                                .mapToInt(contender ->
                                        contender.benchmark.declared().threads())
                                .max()
                                .orElse(1);
    }

    private static List<Contender> working(List<Contender> contenders) {
        return contenders.stream()
                .filter(contender -> contender.lane.failure == null)
                .toList();
    }
}

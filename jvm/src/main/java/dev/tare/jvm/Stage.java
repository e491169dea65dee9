package dev.tare.jvm;

import dev.tare.core.rounds.Group;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Subject;
import dev.tare.core.rounds.Turn;
import dev.tare.process.launch.Spawner;
import java.util.List;
import java.util.Optional;

/** Runs the rounds of one group of entrants. No fork lives from one round to the next. */
abstract class Stage<T extends Entrant> implements Group.Fixture {
    final List<T> entrants;
    final Venue venue;
    private final int weight;

    /** The weight is the work that it may take, in units of one cell of a matrix in one fork. */
    Stage(List<T> entrants, Venue venue, int weight) {
        this.weight = weight;
        venue.pace().expect(weight);
        this.entrants = entrants;
        this.venue = venue;
    }

    /** Sets each one's outcome. A warm-up round is for what need not be repeated. */
    abstract void round(List<T> order, Turn turn);

    /** What can be profiled: each list is one benchmark on all of its sides. */
    abstract List<List<Specimen>> specimens();

    @Override
    public final void beginRound(List<Subject> order, Turn turn) {
        List<T> running = order.stream()
                .map(subject -> entrants.get(entrants.indexOf(subject)))
                .toList();
        venue.forks().limit(turn.limit());
        try {
            round(running, turn);
        } catch (Halt halt) {
            running.forEach(entrant -> entrant.outcome = new Outcome.Stopped());
        } finally {
            Together.map(running, running.size(), entrant -> {
                entrant.lane.close();
                return entrant;
            });
            venue.forks().limit(null);
        }
    }

    /** Runs each of the entrant's benchmarks once, in a fork that the spawner starts. Returns whether that worked. */
    boolean observe(Entrant entrant, Turn turn, Spawner spawner) {
        venue.forks().spawner = spawner;
        try {
            beginRound(List.of(entrant), turn);
        } finally {
            venue.forks().spawner = Spawner.DIRECT;
        }
        boolean stopped = entrant.outcome instanceof Outcome.Stopped;
        if (stopped) { // the next round will find that out for itself
            entrant.outcome = new Outcome.Skipped();
        }
        return !stopped && entrant.lane.failure == null;
    }

    /** Whether this turn only calls each benchmark, and times nothing. */
    boolean callsOnce(Turn turn) {
        return venue.settings().smoke() || turn.kind() == Turn.Kind.OBSERVED;
    }

    @Override
    public Optional<String> tearDown() {
        venue.pace().finish(weight);
        return Optional.empty();
    }

    Group group(Group.Aim aim, int rounds) {
        return new Group(List.copyOf(entrants), this, aim, rounds);
    }
}

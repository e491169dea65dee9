package dev.tare.jvm;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.tare.core.model.Status;
import dev.tare.core.rounds.Outcome;
import dev.tare.core.rounds.Turn;
import dev.tare.core.text.Numbers;
import dev.tare.fork.Key;
import dev.tare.fork.Message;
import dev.tare.fork.Message.Kind;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentSkipListSet;
import java.util.stream.Stream;

/**
 * The rounds of some workloads of one contract. In each, every implementation has a fresh fork, and together they walk
 * the workloads in a new order.
 */
final class Walk extends Stage<Racer> {
    /** With ten samples from each and one more from the first, the number of samples is odd and at least 31. */
    static final int FORKS = 3;

    private static final int SAMPLES = 10;
    private static final Stride PROFILING = new Stride(Duration.ofMillis(500), 1);
    private static final Stride WARMING = new Stride(Duration.ofMillis(5), 1);

    /**
     * There is no time for a pilot of each cell. A fork's first workload warms up the implementation, and later ones
     * what is their own.
     */
    private static final Warmup FIRST = new Warmup(0.4, 0.6, 5, Warmup.ENOUGH_CALLS);

    private static final Warmup LATER = new Warmup(0.04, 0.25, 3, Warmup.ENOUGH_CALLS);
    private static final Warmup FOR_VERDICT = new Warmup(1, 1.5, 8, Warmup.ENOUGH_CALLS);
    private static final Warmup BEFORE_COUNTING = new Warmup(0.02, 0.15, 1, Warmup.ENOUGH_CALLS);
    private static final int MOST_NAMED = 5;

    private final Sheet sheet;
    private final List<Message> workloads;
    private final Stride stride;
    private final Warmup first;

    private final Set<String> unsettled = new ConcurrentSkipListSet<>();
    private final Set<String> uneven = new ConcurrentSkipListSet<>();
    private final Map<String, Double> firstMedians = new ConcurrentHashMap<>();
    private final Map<String, String> inputs = new ConcurrentHashMap<>();

    /** A walk for a verdict has more time for each sample and for warming up. */
    Walk(Sheet sheet, List<Message> workloads, List<Racer> racers, boolean forVerdict, Venue venue) {
        int passes = venue.settings().smoke()
                ? 1
                : 1 + requireNonNullElse(venue.settings().count(), forVerdict ? 3 * Programme.FEWEST_ROUNDS : FORKS);
        super(
                racers,
                venue,
                passes
                        * workloads.stream()
                                .mapToInt(workload -> starters(racers, workload).size())
                                .sum());
        this.sheet = sheet;
        this.workloads = workloads;
        stride = new Stride(forVerdict ? Stride.TURN : Stride.WARMING_TURN, 1);
        first = forVerdict ? FOR_VERDICT : FIRST;
        racers.forEach(racer -> racer.noteWarmup(Warmup.inWords(workloads.size() > 1 ? LATER.least() : first.least())));
    }

    @Override
    void round(List<Racer> order, Turn turn) {
        boolean counting = turn.kind() == Turn.Kind.WARMUP;
        boolean observed = turn.kind() == Turn.Kind.OBSERVED;
        if (counting || venue.settings().smoke()) {
            checkRejections(order);
        }
        Random random = new Random(turn.salt());
        List<Message> shuffled = new ArrayList<>(workloads);
        Collections.shuffle(shuffled, random);
        for (Message workload : shuffled) {
            List<Racer> racers = starters(order, workload);
            venue.pace().begin(sheet.nameOf(workload), observed ? 0 : racers.size());
            if (counting) {
                count(racers, workload);
            } else if (callsOnce(turn)) {
                Lockstep.together(racers, Together.CORES, racer -> {
                    open(racer, workload);
                    close(racer);
                });
            } else {
                time(racers, workload, SAMPLES + (turn.number() == 0 ? 1 : 0), random);
            }
            racers.forEach(racer -> racer.settleFailure(List.of(workload)));
        }
        order.forEach(racer -> racer.outcome = counting || observed ? new Outcome.Skipped() : racer.report(workloads));
    }

    @Override
    public Optional<String> tearDown() {
        note(unsettled, "The compiler or the heap never settled in %s, whose times may be too long: %s.");
        note(
                uneven,
                workloads.size() == 1
                        ? "In %s, one fork was over twice as slow as another: %s."
                        : "In %s, one fork was over twice as slow as another, as when an earlier workload changes how the code is compiled: %s. Use --bench to measure such a row alone.");
        return super.tearDown();
    }

    @Override
    List<List<Specimen>> specimens() {
        return workloads.stream()
                .map(workload -> starters(entrants, workload).stream()
                        .map(racer -> new Specimen(
                                racer.identity(workload),
                                racer.lane,
                                racer.opening(workload),
                                () -> racer.lane.runUntil(WARMING, first::isOver),
                                PROFILING,
                                seconds -> (int) Math.ceil(seconds / PROFILING.seconds())))
                        .toList())
                .flatMap(
                        row -> sheet.hasRatios() ? Stream.of(row) : row.stream().map(List::of))
                .toList();
    }

    /** In forks of their own, since the exceptions would change how the timed code is compiled. */
    private void checkRejections(List<Racer> order) {
        List<Racer> racers = order.stream()
                .filter(racer -> workloads.stream().anyMatch(racer::runs))
                .toList();
        Lockstep.together(racers, Together.CORES, racer -> {
            racer.lane.start(List.of());
            racer.lane.ask(racer.request(Kind.REJECTIONS));
        });
        for (Racer racer : racers) {
            if (racer.lane.failure != null || !venue.settings().smoke()) {
                racer.lane.close();
            }
            racer.settleFailure(workloads);
        }
    }

    /** One count each can show that they allocate the same, but not that they differ. */
    private void count(List<Racer> racers, Message workload) {
        Map<Racer, Allocated> counts = new ConcurrentHashMap<>();
        Lockstep.together(
                racers,
                Together.CORES,
                racer -> count(racer, workload).ifPresent(allocated -> counts.put(racer, allocated)));
        boolean exact = counts.size() > 1 && Allocated.areAlike(List.copyOf(counts.values()));
        counts.forEach((racer, allocated) -> racer.keep(workload, allocated, exact));
    }

    /** Counting slows everything, so only a wrong result excludes here. */
    private Optional<Allocated> count(Racer racer, Message workload) throws ForkFailure {
        try {
            boolean fresh = !racer.lane.isRunning();
            if (fresh) {
                racer.lane.startCounting(venue.forks().scratchFile());
            }
            open(racer, workload);
            racer.lane.runUntil(WARMING, (fresh ? FIRST : BEFORE_COUNTING)::isOver);
            return Optional.of(racer.lane.count(WARMING));
        } catch (ForkFailure e) {
            if (e.how == ForkFailure.Cause.DISQUALIFIED || e.how == ForkFailure.Cause.INSTRUMENTED) {
                throw e;
            }
            racer.lane.close();
            return Optional.empty();
        }
    }

    private void time(List<Racer> racers, Message workload, int samples, Random random) {
        // One fork's restart must not give it a longer warm-up than its rivals have.
        Warmup warmup = racers.stream().allMatch(racer -> racer.lane.isRunning()) ? LATER : first;
        Lockstep.together(racers, Together.CORES, racer -> {
            open(racer, workload);
            if (!warmup.isWarm(racer.lane.runUntil(WARMING, warmup::isOver))) {
                unsettled.add(cell(racer, workload));
            }
        });
        Lockstep.inTurns(racers, racer -> samples, racer -> stride, random);
        Lockstep.together(racers, Together.CORES, racer -> {
            close(racer);
            racer.keepTimes(workload);
            double median = Lap.sorted(racer.lane.measured).median();
            if (Math.abs(Math.log(median / firstMedians.computeIfAbsent(cell(racer, workload), first -> median)))
                    > Math.log(2)) {
                uneven.add(cell(racer, workload));
            }
        });
    }

    private void open(Racer racer, Message workload) throws ForkFailure {
        if (!racer.lane.isRunning()) {
            racer.lane.start(List.of());
        }
        String input = racer.open(workload);
        if (!input.equals(inputs.computeIfAbsent(workload.text(Key.NAME), name -> input))) {
            racer.drop(
                    workload,
                    Status.FAILED,
                    "its input differs from that of another fork: either the sides have different generators, or one depends on more than its seed");
        }
    }

    private String cell(Racer racer, Message workload) {
        return sheet.nameOf(workload) + " (" + racer.identity().variant() + ")";
    }

    /** The sentence has a place for how many cells there are, and one for their names. */
    private void note(Set<String> cells, String sentence) {
        if (!cells.isEmpty()) {
            venue.caveats()
                    .add(sentence.formatted(
                            Numbers.count(cells.size(), "cell"),
                            cells.stream().limit(MOST_NAMED).collect(joining(", "))
                                    + (cells.size() > MOST_NAMED ? " and more" : "")));
        }
    }

    private static void close(Racer racer) throws ForkFailure {
        racer.lane.ask(new Message(Kind.CLOSE_CELL));
    }

    private static List<Racer> starters(List<Racer> racers, Message workload) {
        return racers.stream().filter(racer -> racer.runs(workload)).toList();
    }
}

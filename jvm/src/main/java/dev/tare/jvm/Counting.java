package dev.tare.jvm;

import static java.util.Objects.requireNonNull;

import dev.tare.core.rounds.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts a duel's allocations, in forks that time nothing. Where the sides agree, one count is enough. Where they do
 * not, it could be the compiler's whim, so each round counts again until the counts repeat or can be tested.
 */
final class Counting {
    /** As many equal samples as the statistics take for exact. */
    private static final int TO_AGREE = 3;

    private static final int MOST = 10;

    private final Venue venue;
    private final Map<Contender, List<Allocated>> counts = new ConcurrentHashMap<>();
    private final Map<Contender, String> uncountable = new ConcurrentHashMap<>();
    private int reported;

    Counting(Venue venue) {
        this.venue = venue;
    }

    void count(List<Contender> contenders, int atOnce, Warmup warmup) {
        Lockstep.together(
                contenders.stream()
                        .filter(contender -> !uncountable.containsKey(contender))
                        .toList(),
                atOnce,
                contender -> {
                    Lane lane = contender.lane;
                    try {
                        lane.startCounting(venue.forks().scratchFile());
                        lane.open(contender.opening);
                        contender.warm(warmup.forCounting(contender.pilot == null ? 0 : contender.pilot.operations()));
                        Allocated allocated = lane.count(contender.benchmark.measuring());
                        counts.computeIfAbsent(contender, first -> new ArrayList<>())
                                .add(allocated);
                    } catch (ForkFailure e) {
                        if (e.how == ForkFailure.Cause.INSTRUMENTED
                                || (contender.pilot == null && e.how == ForkFailure.Cause.HUNG)) {
                            throw e;
                        }
                        uncountable.put(
                                contender,
                                String.valueOf(e.getMessage())
                                        .lines()
                                        .findFirst()
                                        .orElse(""));
                    } finally {
                        lane.close();
                    }
                });
    }

    /** Adds this round's counts, if it has any, to the readings. */
    void report(List<Contender> contenders, int atOnce, Warmup warmup, Map<Contender, List<Outcome.Reading>> readings) {
        List<Contender> counted =
                contenders.stream().filter(counts::containsKey).toList();
        boolean alike = counted.stream()
                .allMatch(
                        one -> of(one).getFirst().isLike(of(counted.getFirst()).getFirst()));
        boolean repeat = counted.stream().allMatch(one -> Set.copyOf(of(one)).size() == 1);
        if (reported > 0 && !alike && reported < (repeat ? TO_AGREE : MOST)) {
            count(counted, atOnce, warmup);
        }
        for (Contender contender : counted) {
            if (of(contender).size() > reported) {
                requireNonNull(readings.get(contender))
                        .addAll(of(contender).get(reported).readings(alike && counted.size() > 1));
            }
        }
        reported++;
        // Said only of a benchmark that works otherwise, whose own failure would say the same.
        contenders.stream()
                .filter(uncountable::containsKey)
                .forEach(contender -> venue.caveats()
                        .add("The allocations of " + contender.identity().qualifiedName() + " could not be counted: "
                                + uncountable.get(contender)));
    }

    private List<Allocated> of(Contender contender) {
        return requireNonNull(counts.get(contender));
    }
}

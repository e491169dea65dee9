package dev.tare.jvm;

import static java.util.Objects.requireNonNull;

import dev.tare.core.rounds.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts a duel's allocations, in forks that time nothing. Where the sides agree, one count is enough. Where they do
 * not, it could be the compiler's whim, so they are counted again; and if that gives other figures, in every round.
 */
final class Counting {
    /** Enough for an interval. */
    private static final int MOST = 10;

    private final Venue venue;
    private final Map<Contender, List<Allocated>> counts = new ConcurrentHashMap<>();
    private final Map<Contender, String> uncountable = new ConcurrentHashMap<>();
    private boolean exact;
    private boolean varying;
    private int reported;

    Counting(Venue venue) {
        this.venue = venue;
    }

    void begin(List<Contender> contenders, int atOnce, Warmup warmup) {
        count(contenders, atOnce, warmup);
        List<Contender> counted =
                contenders.stream().filter(counts::containsKey).toList();
        exact = counted.size() > 1;
        if (!Allocated.areAlike(counted.stream().map(one -> of(one).getFirst()).toList())) {
            count(counted, atOnce, warmup);
            exact = counted.stream().allMatch(one -> Allocated.areAlike(of(one)));
            varying = !exact;
        }
    }

    boolean foundNone(List<Contender> contenders) {
        return contenders.stream()
                .allMatch(one -> counts.containsKey(one) && of(one).stream().allMatch(count -> count.bytes() == 0));
    }

    private void count(List<Contender> contenders, int atOnce, Warmup warmup) {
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
                        contender.warm(warmup.forCounting());
                        Allocated allocated = lane.count(contender.benchmark.measuring());
                        counts.computeIfAbsent(contender, first -> new ArrayList<>())
                                .add(allocated);
                    } catch (ForkFailure e) {
                        if (e.how == ForkFailure.Cause.INSTRUMENTED) {
                            throw e;
                        }
                        uncountable.put(contender, e.firstLine());
                    } finally {
                        lane.close();
                    }
                });
    }

    /** Adds this round's counts, if it has any, to the readings. */
    void report(List<Contender> contenders, int atOnce, Warmup warmup, Map<Contender, List<Outcome.Reading>> readings) {
        List<Contender> counted =
                contenders.stream().filter(counts::containsKey).toList();
        if (varying && reported < MOST) {
            count(counted.stream().filter(one -> of(one).size() == reported).toList(), atOnce, warmup);
        }
        for (Contender contender : counted) {
            if (of(contender).size() > reported) {
                requireNonNull(readings.get(contender))
                        .addAll(of(contender).get(reported).readings(exact));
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

package dev.tare.jvm.jmh;

import static java.util.Objects.requireNonNull;

import dev.tare.core.rounds.Outcome;
import dev.tare.fork.protocol.FailureCause;
import dev.tare.jvm.forks.AllocationCount;
import dev.tare.jvm.forks.ForkFailure;
import dev.tare.jvm.forks.ForkSession;
import dev.tare.jvm.rounds.ConcurrentForks;
import dev.tare.jvm.rounds.JvmContext;
import dev.tare.jvm.warmup.WarmupRule;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Counts the allocations of a group's subjects, in forks that time nothing. If the subjects agree, one count is enough.
 * A difference could be an accident of compilation, so they are then counted again. If the second counts differ from
 * the first, they are counted in every round.
 */
final class AllocationCounter {
    /** The most counts of one subject, which are enough for a confidence interval. */
    private static final int MOST = 10;

    private final JvmContext context;

    private final Map<JmhSubject, String> uncountable = new ConcurrentHashMap<>();
    private boolean exact;
    private boolean varying;
    private int reported;

    AllocationCounter(JvmContext context) {
        this.context = context;
    }

    void begin(List<JmhSubject> subjects, int atOnce, WarmupRule warmup) {
        count(subjects, atOnce, warmup);
        List<JmhSubject> counted =
                subjects.stream().filter(one -> !one.allocations.isEmpty()).toList();
        exact = counted.size() > 1;
        if (!AllocationCount.areAlike(
                counted.stream().map(one -> one.allocations.getFirst()).toList())) {
            count(counted, atOnce, warmup);
            exact = counted.stream().allMatch(one -> AllocationCount.areAlike(one.allocations));
            varying = !exact;
        }
    }

    boolean foundNone(List<JmhSubject> subjects) {
        return subjects.stream()
                .allMatch(one ->
                        !one.allocations.isEmpty() && one.allocations.stream().allMatch(count -> count.bytes() == 0));
    }

    private void count(List<JmhSubject> subjects, int atOnce, WarmupRule warmup) {
        ConcurrentForks.together(subjects, atOnce, subject -> {
            ForkSession session = subject.session;
            try {
                session.startCounting(context.forks().scratchFile());
                session.open(subject.opening);
                subject.warm(warmup.forCounting());
                subject.allocations.add(session.count(subject.benchmark.measuring()));
            } catch (ForkFailure e) {
                if (e.is(FailureCause.INSTRUMENTED)) {
                    throw e;
                }
                uncountable.put(subject, e.firstLine());
            } finally {
                session.close();
            }
        });
    }

    /** Adds this round's counts, if it has any, to the readings. */
    void report(
            List<JmhSubject> subjects, int atOnce, WarmupRule warmup, Map<JmhSubject, List<Outcome.Reading>> readings) {
        if (varying && reported < MOST) {
            Stream<JmhSubject> countable = subjects.stream().filter(one -> !uncountable.containsKey(one));
            count(countable.filter(one -> one.allocations.size() == reported).toList(), atOnce, warmup);
        }
        for (JmhSubject subject : subjects) {
            if (subject.allocations.size() > reported) {
                requireNonNull(readings.get(subject))
                        .addAll(subject.allocations.get(reported).readings(exact));
            }
            // This waits until now, so that a benchmark which fails in any case is not reported twice.
            if (uncountable.containsKey(subject)) {
                context.note("The allocations of " + subject.identity().qualifiedName() + " could not be counted: "
                        + uncountable.get(subject));
            }
        }
        reported++;
    }
}

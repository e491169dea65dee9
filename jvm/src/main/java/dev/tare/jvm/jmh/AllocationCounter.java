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
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Counts the allocations of a group's subjects, in forks that time nothing. If the subjects agree, one count is enough.
 * A difference could be an accident of compilation, so they are then counted again. If the second counts differ from the
 * first, they are counted in every round.
 */
final class AllocationCounter {
    /** The most counts of one subject, which are enough for a confidence interval. */
    private static final int MOST = 10;

    private final JvmContext context;
    private final Map<JmhSubject, List<AllocationCount>> counts = new ConcurrentHashMap<>();
    private final Map<JmhSubject, String> uncountable = new ConcurrentHashMap<>();
    private boolean exact;
    private boolean varying;
    private int reported;

    AllocationCounter(JvmContext context) {
        this.context = context;
    }

    void begin(List<JmhSubject> subjects, int atOnce, WarmupRule warmup) {
        count(subjects, atOnce, warmup);
        List<JmhSubject> counted = subjects.stream().filter(counts::containsKey).toList();
        exact = counted.size() > 1;
        if (!AllocationCount.areAlike(
                counted.stream().map(one -> of(one).getFirst()).toList())) {
            count(counted, atOnce, warmup);
            exact = counted.stream().allMatch(one -> AllocationCount.areAlike(of(one)));
            varying = !exact;
        }
    }

    boolean foundNone(List<JmhSubject> subjects) {
        return subjects.stream()
                .allMatch(one -> counts.containsKey(one) && of(one).stream().allMatch(count -> count.bytes() == 0));
    }

    private void count(List<JmhSubject> subjects, int atOnce, WarmupRule warmup) {
        ConcurrentForks.together(
                subjects.stream()
                        .filter(subject -> !uncountable.containsKey(subject))
                        .toList(),
                atOnce,
                subject -> {
                    ForkSession session = subject.session;
                    try {
                        session.startCounting(context.forks().scratchFile());
                        session.open(subject.opening);
                        subject.warm(warmup.forCounting());
                        AllocationCount allocated = session.count(subject.benchmark.measuring());
                        counts.computeIfAbsent(subject, first -> new ArrayList<>())
                                .add(allocated);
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
        List<JmhSubject> counted = subjects.stream().filter(counts::containsKey).toList();
        if (varying && reported < MOST) {
            count(counted.stream().filter(one -> of(one).size() == reported).toList(), atOnce, warmup);
        }
        for (JmhSubject subject : counted) {
            if (of(subject).size() > reported) {
                requireNonNull(readings.get(subject))
                        .addAll(of(subject).get(reported).readings(exact));
            }
        }
        reported++;
        // Failed benchmarks are not among the subjects, so their failure is not reported twice.
        for (JmhSubject subject : subjects) {
            if (uncountable.containsKey(subject)) {
                context.note("The allocations of " + subject.identity().qualifiedName() + " could not be counted: "
                        + uncountable.get(subject));
            }
        }
    }

    private List<AllocationCount> of(JmhSubject subject) {
        return requireNonNull(counts.get(subject));
    }
}

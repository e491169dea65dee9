package dev.tare.jvm.forks;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import java.util.List;

/** Heap allocations for each operation. */
public record AllocationCount(double bytes, double objects) {
    /** Closer than this, two counts are the same count. */
    private static final double ALIKE = 0.002;

    /** Compiled code that is thrown away in mid-turn leaves a few objects, which no operation owns. */
    private static final int STRAY_OBJECTS = 8;

    private static final int STRAY_BYTES = 512;
    private static final double NEARLY_WHOLE = 0.02;

    /** From the totals of a turn. */
    static AllocationCount of(double bytes, double objects, double operations) {
        return new AllocationCount(
                each(bytes, operations, STRAY_BYTES),
                each(objects, operations, Math.min(STRAY_OBJECTS, NEARLY_WHOLE * operations)));
    }

    public static boolean areAlike(List<AllocationCount> counts) {
        return counts.stream()
                .allMatch(count -> isNear(count.bytes, counts.getFirst().bytes)
                        && isNear(count.objects, counts.getFirst().objects));
    }

    /** Exact ones need no more samples for a verdict. */
    public List<Outcome.Reading> readings(boolean exact) {
        return List.of(
                new Outcome.Reading(Metric.ALLOC_BYTES, new Unit("B", Unit.Better.LOWER, exact), bytes),
                new Outcome.Reading(Metric.ALLOCS, new Unit("allocs", Unit.Better.LOWER, exact), objects));
    }

    private static double each(double total, double operations, double strays) {
        double whole = Math.rint(total / operations);
        return Math.abs(total - whole * operations) <= strays ? whole : total / operations;
    }

    private static boolean isNear(double one, double other) {
        return Math.abs(one - other) <= ALIKE * Math.max(one, other);
    }
}

package dev.tare.jvm.forks;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import java.util.List;

/** The heap allocations of one operation. */
public record AllocationCount(double bytes, double objects) {
    /** Two counts are taken to be equal if they differ by less than this share. */
    private static final double ALIKE = 0.002;

    /** Discarding compiled code during an iteration allocates a few objects, which belong to no operation. */
    private static final int STRAY_OBJECTS = 8;

    private static final int STRAY_BYTES = 512;
    private static final double NEARLY_WHOLE = 0.02;

    /** Divides the totals of an iteration by its operations, and rounds stray objects away. */
    static AllocationCount of(long bytes, long objects, double operations) {
        return new AllocationCount(
                perOperation(bytes, operations, STRAY_BYTES),
                perOperation(objects, operations, Math.min(STRAY_OBJECTS, NEARLY_WHOLE * operations)));
    }

    public static boolean areAlike(List<AllocationCount> counts) {
        return counts.stream()
                .allMatch(count -> isNear(count.bytes, counts.getFirst().bytes)
                        && isNear(count.objects, counts.getFirst().objects));
    }

    /** An exact count gets a verdict without further samples. */
    public List<Outcome.Reading> readings(boolean exact) {
        return List.of(
                new Outcome.Reading(Metric.ALLOC_BYTES, new Unit("B", Unit.Better.LOWER, exact), bytes),
                new Outcome.Reading(Metric.ALLOCS, new Unit("allocs", Unit.Better.LOWER, exact), objects));
    }

    private static double perOperation(long total, double operations, double strays) {
        double whole = Math.rint(total / operations);
        return Math.abs(total - whole * operations) <= strays ? whole : total / operations;
    }

    private static boolean isNear(double one, double other) {
        return Math.abs(one - other) <= ALIKE * Math.max(one, other);
    }
}

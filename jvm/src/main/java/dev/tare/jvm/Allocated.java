package dev.tare.jvm;

import dev.tare.core.model.Metric;
import dev.tare.core.model.Unit;
import dev.tare.core.rounds.Outcome;
import java.util.List;

/** Heap allocations for each operation. */
record Allocated(double bytes, double objects) {
    /** Closer than this, two counts are the same count. */
    private static final double ALIKE = 0.002;

    /** Compiled code that is thrown away in mid-turn leaves a few objects, which no operation owns. */
    static Allocated of(double bytes, double objects) {
        return new Allocated(tidy(bytes), tidy(objects));
    }

    boolean isLike(Allocated other) {
        return isNear(bytes, other.bytes) && isNear(objects, other.objects);
    }

    /** Exact ones need no more samples for a verdict. */
    List<Outcome.Reading> readings(boolean exact) {
        return List.of(
                new Outcome.Reading(Metric.ALLOC_BYTES, new Unit("B", Unit.Better.LOWER, exact), bytes),
                new Outcome.Reading(Metric.ALLOCS, new Unit("allocs", Unit.Better.LOWER, exact), objects));
    }

    private static double tidy(double value) {
        return Math.abs(value - Math.rint(value)) < 0.02 ? Math.rint(value) : Math.rint(value * 100) / 100;
    }

    private static boolean isNear(double one, double other) {
        return Math.abs(one - other) <= ALIKE * Math.max(one, other);
    }
}

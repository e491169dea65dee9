package dev.tare.core.stats;

import dev.tare.core.model.Interval;
import dev.tare.core.model.Unit;
import dev.tare.core.model.Verdict;
import org.jspecify.annotations.Nullable;

/** Where an interval puts the candidate, before asking which way is good. */
enum Direction {
    LOWER,
    HIGHER,
    LEVEL,
    UNKNOWN;

    /** Changes are on a scale where zero is no change, and the tolerance is the most that counts as level. */
    static Direction of(@Nullable Interval change, double tolerance) {
        if (change == null) {
            return UNKNOWN;
        }
        if (change.low() >= -tolerance && change.high() <= tolerance) {
            return LEVEL;
        }
        if (change.contains(0)) {
            return UNKNOWN;
        }
        return change.low() > 0 ? HIGHER : LOWER;
    }

    Verdict verdict(Unit unit) {
        return switch (this) {
            case LEVEL -> Verdict.SAME;
            case UNKNOWN -> Verdict.INCONCLUSIVE;
            case LOWER, HIGHER ->
                unit.better() == Unit.Better.UNKNOWN
                        ? Verdict.INCONCLUSIVE
                        : (this == HIGHER) == (unit.better() == Unit.Better.HIGHER) ? Verdict.BETTER : Verdict.WORSE;
        };
    }
}

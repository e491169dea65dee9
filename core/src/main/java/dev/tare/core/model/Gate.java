package dev.tare.core.model;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;

/**
 * A declared limit on slowdowns, and how the result stands against it.
 *
 * @param limit as a fraction: 0.05 allows 5% more time, or the matching loss of throughput
 * @param applied false where it was declared, but had no baseline to be held against
 * @param metrics those that the user chose for it; empty where it holds each benchmark's main metric
 */
public record Gate(double limit, Statistic statistic, List<Check> checks, boolean applied, List<String> metrics) {
    /** The gate of a rule that has a limit. */
    public static Gate of(Rule rule, List<Check> checks, boolean applied) {
        return new Gate(requireNonNull(rule.limit()), rule.statistic(), checks, applied, rule.metrics());
    }

    public Gate(double limit, Statistic statistic, List<Check> checks) {
        this(limit, statistic, checks, true, List.of());
    }

    /** In order of precedence, lowest first. */
    public enum Standing {
        PASSED,
        UNDECIDED,
        FAILED;

        /** Where an interval stands against what is allowed. Worse is 1 if more is worse, and else −1. */
        public static Standing of(Interval change, double worse, double allowed) {
            double least = Math.min(worse * change.low(), worse * change.high());
            double most = Math.max(worse * change.low(), worse * change.high());
            return least > allowed ? FAILED : most <= allowed ? PASSED : UNDECIDED;
        }
    }

    /** How one benchmark stands, and why. */
    public record Check(String name, Standing standing, String reason) {}

    /** A gate that checked nothing has shown nothing. */
    public Standing standing() {
        return checks.stream()
                .map(Check::standing)
                .max(Comparator.naturalOrder())
                .orElse(Standing.UNDECIDED);
    }
}

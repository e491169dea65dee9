package dev.tare.report;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Gate;
import dev.tare.core.model.Statistic;
import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.stream.Stream;

/** A gate in words. */
public final class GateText {
    private static final int MOST_LISTED = 20;

    private GateText() {}

    public static String headline(Gate gate) {
        String limit = Numbers.percent(gate.limit());
        String name = gate.statistic() == Statistic.P95 ? "Gate on p95 " : "Gate ";
        Gate.Standing standing = gate.standing();
        long count = gate.checks().stream()
                .filter(check -> check.standing() == standing)
                .count();
        String some = count + " of " + Numbers.count(gate.checks().size(), "benchmark");
        return switch (standing) {
            case PASSED -> name + "passed: " + some + " shown to be no more than " + limit + " slower.";
            case FAILED -> name + "failed: " + some + " missing, failed or more than " + limit + " slower.";
            case UNDECIDED ->
                name + "undecided: for " + some + ", the data cannot tell whether the limit of " + limit + " holds.";
        };
    }

    /** The checks that decided a gate which did not pass. */
    public static List<String> details(Gate gate) {
        Gate.Standing standing = gate.standing();
        List<String> all = gate.checks().stream()
                .filter(check -> check.standing() == standing && standing != Gate.Standing.PASSED)
                .map(check -> check.name() + ": " + check.reason())
                .toList();
        return all.size() <= MOST_LISTED
                ? all
                : Stream.concat(
                                all.stream().limit(MOST_LISTED),
                                Stream.of("and " + (all.size() - MOST_LISTED) + " more; --json has them all"))
                        .toList();
    }

    /** With its arithmetic. */
    public static String of(Claim claim) {
        return "Claim " + (claim.holds() ? "holds" : "fails") + ": "
                + Numbers.plain(claim.terms().factor()) + "× as fast on "
                + claim.terms().contract() + "/" + claim.terms().workload() + "; " + claim.reason() + ".";
    }
}

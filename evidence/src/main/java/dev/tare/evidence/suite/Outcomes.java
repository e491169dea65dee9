package dev.tare.evidence.suite;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Result;
import dev.tare.core.model.Suite;
import java.util.List;

/** The exit statuses of a suite's entries, joined and in words. */
public final class Outcomes {
    /** From the best to the worst. Anything else counts as the last. */
    private static final List<Integer> STATUSES = List.of(0, 4, 3, 1);

    private Outcomes() {}

    public static int worst(List<Suite.Entry> entries) {
        return STATUSES.get(entries.stream()
                .mapToInt(entry -> rank(entry.exitStatus()))
                .max()
                .orElse(0));
    }

    public static boolean isFailure(int status) {
        return rank(status) == STATUSES.size() - 1;
    }

    public static String describe(int status) {
        return List.of("measured", "a gate is undecided", "a gate or a claim failed", "something failed")
                .get(rank(status));
    }

    /** The gates and claims of an entry that kept them all are worth a word. */
    public static String describe(Suite.Entry entry) {
        Result result = entry.result();
        boolean gated = !result.gates().isEmpty();
        return switch (entry.exitStatus()) {
            case 0 ->
                "measured" + (gated ? ", gate passed" : "") + (result.claims().isEmpty() ? "" : ", claims hold");
            case 3 -> result.claims().stream().allMatch(Claim::holds) ? "gate failed" : "a claim failed";
            case 4 -> "gate undecided";
            case 130, 143 -> "interrupted";
            default -> "failed";
        };
    }

    private static int rank(int status) {
        return STATUSES.contains(status) ? STATUSES.indexOf(status) : STATUSES.size() - 1;
    }
}

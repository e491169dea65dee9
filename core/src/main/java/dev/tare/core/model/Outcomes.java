package dev.tare.core.model;

import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The exit statuses of a suite's entries, joined and in words. */
public final class Outcomes {
    public static final int GATE_FAILED = 3;
    public static final int UNDECIDED = 4;

    /** From the best to the worst. Anything else counts as the last. */
    private static final List<Integer> STATUSES = List.of(0, UNDECIDED, GATE_FAILED, 1);

    private Outcomes() {}

    public static int worst(List<Suite.Entry> entries) {
        return STATUSES.get(entries.stream()
                .mapToInt(entry -> rank(entry.exitStatus()))
                .max()
                .orElse(0));
    }

    /**
     * The status that an entry should have, given the one that its result shows. More can go wrong than a result shows,
     * and {@code tare time} can be told to allow failures.
     */
    public static int due(Suite.Entry entry, int shown) {
        boolean allowed = entry.result().environment().commandLine().contains("--allow-failures")
                && entry.result().gates().isEmpty();
        return allowed || isFailure(entry.exitStatus()) ? entry.exitStatus() : shown;
    }

    public static boolean isFailure(int status) {
        return rank(status) == STATUSES.size() - 1;
    }

    public static String describe(Suite suite) {
        if (suite.exitStatus() == 0 && !suite.entries().stream().allMatch(Outcomes::isMeasured)) {
            return "something failed, which was allowed";
        }
        return List.of("measured", "a gate is undecided", "a gate or a claim failed", "something failed")
                .get(rank(suite.exitStatus()));
    }

    /** The gates and claims of an entry that kept them all are worth a word. */
    public static String describe(Suite.Entry entry) {
        if (entry.isEmpty()) {
            return "nothing for this shard";
        }
        Result result = entry.result();
        String outcome = switch (entry.exitStatus()) {
            case 0 ->
                isMeasured(entry)
                        ? "measured" + (result.gates().isEmpty() ? "" : ", gate passed")
                                + (result.claims().isEmpty() ? "" : ", claims hold")
                        : "every run failed, which was allowed";
            case GATE_FAILED -> result.claims().stream().allMatch(Claim::holds) ? "gate failed" : "a claim failed";
            case UNDECIDED ->
                "gate undecided"
                        + (result.isGateLeftOut()
                                ? " (" + Numbers.percent(result.gates().get(0).limit()) + ", not applied)"
                                : "");
            default -> entry.wasInterrupted() ? "interrupted" : "failed";
        };
        return outcome + (isAgainstItself(result) ? "; it compared a commit with itself" : "");
    }

    /** Whether its outcome is plain success, which needs no word beside it. */
    public static boolean isPlain(Suite.Entry entry) {
        return entry.exitStatus() == 0 && isMeasured(entry) && !isAgainstItself(entry.result());
    }

    private static boolean isMeasured(Suite.Entry entry) {
        List<Benchmark> all = entry.result().benchmarks();
        return all.stream().anyMatch(Benchmark::isOk) || all.stream().noneMatch(one -> one.status() == Status.FAILED);
    }

    private static boolean isAgainstItself(Result result) {
        List<Source> sides =
                result.sources().stream().filter(Source::isRevision).toList();
        if (sides.size() < 2) {
            return false;
        }
        Map<String, String> candidate = sides.get(sides.size() - 1).facts();
        return !candidate.containsKey(Source.CHANGES)
                && Objects.equals(
                        candidate.get(Source.COMMIT), sides.get(0).facts().get(Source.COMMIT));
    }

    private static int rank(int status) {
        return STATUSES.contains(status) ? STATUSES.indexOf(status) : STATUSES.size() - 1;
    }
}

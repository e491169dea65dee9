package dev.tare.report.view;

import dev.tare.core.judge.ExitStatus;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Result;
import dev.tare.core.model.Source;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import dev.tare.core.text.Numbers;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** How a suite and its entries went, in words. */
public final class SuiteOutcomes {
    private SuiteOutcomes() {}

    public static String describe(Suite suite) {
        if (suite.exitStatus() == 0 && !suite.entries().stream().allMatch(SuiteOutcomes::isMeasured)) {
            return "something failed, which was allowed";
        }
        return switch (suite.exitStatus()) {
            case ExitStatus.MEASURED -> "measured";
            case ExitStatus.GATE_UNDECIDED -> "a gate is undecided";
            case ExitStatus.GATE_FAILED -> "a gate or a claim failed";
            default -> "something failed";
        };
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
            case ExitStatus.GATE_FAILED ->
                result.claims().stream().allMatch(Claim::holds) ? "gate failed" : "a claim failed";
            case ExitStatus.GATE_UNDECIDED ->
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
}

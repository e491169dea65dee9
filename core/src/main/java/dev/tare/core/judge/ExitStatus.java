package dev.tare.core.judge;

import dev.tare.core.experiment.Experiment;
import dev.tare.core.experiment.Settings;
import dev.tare.core.model.Benchmark;
import dev.tare.core.model.Claim;
import dev.tare.core.model.Gate;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import dev.tare.core.model.Suite;
import java.util.Comparator;
import java.util.List;

/** The statuses that scripts can rely on. A signal gives 128 plus its number. */
public final class ExitStatus {
    /** Says nothing about whether the figures are good. */
    public static final int MEASURED = 0;

    /** A run or a check failed. What was measured is still saved. */
    public static final int FAILED = 1;

    /** Nothing was run or overwritten. */
    public static final int USAGE = 2;

    public static final int GATE_FAILED = 3;
    public static final int GATE_UNDECIDED = 4;
    public static final int INTERRUPTED = 130;

    /** From the best to the worst. Any other status counts as the last. */
    private static final List<Integer> RANKING = List.of(MEASURED, GATE_UNDECIDED, GATE_FAILED, FAILED);

    private ExitStatus() {}

    /** The status that a judged result calls for. */
    public static int of(Result result) {
        if (result.suite() != null) {
            return result.suite().exitStatus();
        }
        int gates = result.claims().stream().allMatch(Claim::holds) ? ofGates(result.gates()) : GATE_FAILED;
        Experiment asked = result.environment().experiment();
        boolean mayFail = asked != null && asked.has(Settings.ALLOW_FAILURES);
        return !mayFail && result.benchmarks().stream().anyMatch(benchmark -> isFailure(benchmark, gates))
                ? FAILED
                : gates;
    }

    /** The status that a suite's entry should have. More can go wrong than a result shows, so a recorded failure stands. */
    public static int of(Suite.Entry entry) {
        return normal(entry.exitStatus()) == FAILED ? entry.exitStatus() : of(entry.result());
    }

    public static int ofGates(List<Gate> gates) {
        return switch (gates.stream()
                .map(Gate::standing)
                .max(Comparator.naturalOrder())
                .orElse(Gate.Standing.PASSED)) {
            case PASSED -> MEASURED;
            case FAILED -> GATE_FAILED;
            case UNDECIDED -> GATE_UNDECIDED;
        };
    }

    public static int worst(List<Suite.Entry> entries) {
        return entries.stream()
                .map(entry -> normal(entry.exitStatus()))
                .max(Comparator.comparingInt(RANKING::indexOf))
                .orElse(MEASURED);
    }

    private static int normal(int status) {
        return RANKING.contains(status) ? status : FAILED;
    }

    /**
     * Whether this benchmark calls for status 1. One that a harness reports as failed does not if a gate has failed, which
     * gives 3. In a matrix, a wrong answer counts only if it is from the author's own implementation.
     */
    private static boolean isFailure(Benchmark benchmark, int gates) {
        boolean failed = benchmark.status() == Status.FAILED;
        return switch (benchmark.id().kind()) {
            case COMMAND -> !benchmark.isOk();
            case JMH -> failed;
            case MATRIX ->
                failed
                        || (benchmark.status() == Status.EXCLUDED
                                && MatrixCell.of(benchmark)
                                        .filter(MatrixCell::isOwn)
                                        .isPresent());
            case REPORTED -> failed && gates != GATE_FAILED;
        };
    }
}

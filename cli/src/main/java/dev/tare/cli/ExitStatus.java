package dev.tare.cli;

import dev.tare.core.model.Claim;
import dev.tare.core.model.Gate;
import dev.tare.core.model.MatrixCell;
import dev.tare.core.model.Result;
import dev.tare.core.model.Status;
import java.util.Comparator;
import java.util.List;

/** What scripts can rely on. A signal gives 128 plus its number. */
final class ExitStatus {
    /** Says nothing about whether the figures are good. */
    static final int MEASURED = 0;

    /** A run or a check failed. What was measured is still saved. */
    static final int FAILED = 1;

    /** Nothing was run or overwritten. */
    static final int USAGE = 2;

    static final int GATE_FAILED = 3;
    static final int GATE_UNDECIDED = 4;

    private ExitStatus() {}

    /** A benchmark that a working harness lost or failed is the gate's business, unless tare itself ran the forks. */
    static int of(boolean ok, Result result) {
        boolean commandFailed = result.benchmarks().stream()
                .anyMatch(benchmark -> !benchmark.isOk() && benchmark.id().command() != null);
        boolean benchmarkFailed =
                result.benchmarks().stream().anyMatch(benchmark -> benchmark.status() == Status.FAILED);
        boolean ownExcluded = result.benchmarks().stream()
                .anyMatch(benchmark -> benchmark.status() == Status.EXCLUDED
                        && MatrixCell.of(benchmark).filter(MatrixCell::isOwn).isPresent());
        int gates = result.claims().stream().allMatch(Claim::holds) ? of(result.gates()) : GATE_FAILED;
        return !ok || commandFailed || ownExcluded || (benchmarkFailed && (result.isForked() || gates != GATE_FAILED))
                ? FAILED
                : gates;
    }

    static int of(List<Gate> gates) {
        return switch (gates.stream()
                .map(Gate::standing)
                .max(Comparator.naturalOrder())
                .orElse(Gate.Standing.PASSED)) {
            case PASSED -> MEASURED;
            case FAILED -> GATE_FAILED;
            case UNDECIDED -> GATE_UNDECIDED;
        };
    }
}

package dev.tare.probe;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;

import java.util.LinkedHashMap;
import org.jspecify.annotations.Nullable;

/** A phase did not run to its end, or an invariant does not match its baseline. A slow phase is no failure. */
public final class ScenarioFailure extends AssertionError {
    private static final long serialVersionUID = 1;

    private final transient Report report;

    ScenarioFailure(Report report, @Nullable Throwable cause) {
        super(reasons(report), cause);
        this.report = report;
    }

    /** What was measured, which is saved all the same. */
    public Report report() {
        return report;
    }

    private static String reasons(Report report) {
        return report.result().benchmarks().stream()
                .filter(phase -> !phase.isOk())
                .collect(groupingBy(
                        phase -> String.valueOf(phase.reason()),
                        LinkedHashMap::new,
                        mapping(phase -> "'" + phase.id().name() + "'", joining(", "))))
                .entrySet()
                .stream()
                .map(phases -> phases.getValue() + " failed: " + phases.getKey())
                .collect(joining("\n"));
    }
}
